"""`jeux send` and `jeux receive` pass riddles between teachers, in one file with their pictures."""

from pathlib import Path
from typing import Annotated

from jeux.actions.exchange import USUAL_NAME, receive_riddles, send_riddles
from jeux.cli.options import JsonOption, LangOption, RiddleNumbers, argument, option
from jeux.cli.screen import Screen
from jeux.core.messages import msg, plural


def send(
    file: Annotated[Path, argument("[FILE]", msg("The .enigmes file to create."))] = Path(USUAL_NAME),
    numbers: Annotated[
        RiddleNumbers | None,
        option("--riddles", msg("Only these riddles, such as 901-903."), "NUMBERS", parser=RiddleNumbers.parse),
    ] = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Writes the teacher's own riddles in one file."""
    with Screen(lang, json) as screen:
        parcel = send_riddles(file, numbers or ())
        screen.warn(parcel.warnings)
        screen.say(
            plural(
                "Wrote {file}, with {count} riddle. A colleague adds it on the page Écrire, or with “jeux receive”.",
                "Wrote {file}, with {count} riddles. A colleague adds it on the page Écrire, or with “jeux receive”.",
                len(parcel.numbers),
                file=str(file),
            )
        )
        screen.finish({"file": str(file), "riddles": parcel.numbers})


def receive(
    file: Annotated[Path, argument("FILE", msg("A file that “jeux send” or the page Écrire wrote, or a YAML bank."))],
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Adds a colleague's riddles to the teacher's own."""
    with Screen(lang, json) as screen:
        received = receive_riddles(file)
        for line in received.summary():
            screen.say(line)
        parts = {"added": received.added, "known": received.known}
        screen.finish({key: [{"sent": old, "number": new} for old, new in parts[key].items()] for key in parts})
