"""Before either game: who a player is, when the name is not plainly one pupil's."""

from collections.abc import Mapping, Sequence

from jeux.actions.players import GUEST, UnsurePlayersError, class_names
from jeux.classroom.class_file import ClassFile
from jeux.classroom.names import called
from jeux.cli.play.voice import SlipError, Undo, Voice
from jeux.core.french import same_name
from jeux.core.messages import msg
from jeux.core.problems import excerpt

_A_GUEST = msg("a guest, who does not join the class")


def ask_who_they_are(
    voice: Voice, file: ClassFile, names: Sequence[str], who: Mapping[str, str], *, is_class_named: bool
) -> dict[str, str]:
    """Returns `who` with the answers that it lacked. With no terminal, the question is a refusal."""
    answers = dict(who)
    while True:
        try:
            seated = class_names(file, names, answers, is_class_named=is_class_named)
            break
        except UnsurePlayersError as error:
            if not voice.interactive:
                raise
            name, likely = next(iter(error.names.items()))
            try:
                answers[name] = _ask_who(voice, name, likely, error.pupils)
            except Undo:
                answers = dict(who)
    for name, pupil in zip(names, seated, strict=True):
        if same_name(name) != same_name(pupil):
            voice.tell(msg("“{name}” is {pupil}.", name=name, pupil=pupil))
    return answers


def _ask_who(voice: Voice, name: str, likely: Sequence[str], pupils: Sequence[str]) -> str:
    numbered = {str(number): pupil for number, pupil in enumerate(likely, 1)} | {"0": GUEST}

    def read(typed: str) -> str:
        found = [numbered[typed]] if typed in numbered else [pupils[n] for n in called(typed, dict(enumerate(pupils)))]
        if len(found) != 1:
            raise SlipError(msg("Choose among: {choices}.", choices=(*(found or pupils), "0")))
        return found[0]

    voice.tell(msg("Who is “{name}”?", name=excerpt(name)), bold=True)
    for number, pupil in numbered.items():
        voice.tell(f"  {number}. {pupil or voice.words(_A_GUEST)}")
    return voice.until_understood(msg("A number, or a pupil's name:"), read)
