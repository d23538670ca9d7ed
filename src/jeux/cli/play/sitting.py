"""A sitting of either game: what is checked before the first question, and what is said after the last."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from jeux.actions.banks import require_levels, sound_bank
from jeux.classroom.class_file import ClassFile, class_path
from jeux.cli.play.referee import Game, Referee
from jeux.cli.screen import Screen
from jeux.core.disk import refuse_to_overwrite_among, require_ending
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.riddles.bank_files import ENDINGS
from jeux.riddles.batches import batch_code
from jeux.riddles.loading import LoadedBank

RESUME_QUEST = "jeux adventure play --resume --game {number}"


def check_record_path(path: Path, sheets: Sequence[Path]) -> None:
    require_ending(path, ENDINGS)
    refuse_to_overwrite_among(path, sheets)


def bank_to_deal(banks: Sequence[str | Path], batch: str | None) -> LoadedBank:
    """What is wrong with either is refused now, and not after all the questions."""
    loaded = sound_bank(banks)
    require_levels(loaded.bank)
    if batch:
        batch_code(batch)
    return loaded


def sit_through(
    screen: Screen,
    referee: Referee[Game] | None,
    class_name: str | None,
    result: Callable[[Game | None], Mapping[str, object]],
    keep_record: Callable[[Game], None],
) -> None:
    """For either game. `result` is its JSON. There is no referee if the players left before it was set up."""
    if referee is None:
        screen.tell(msg("No game was started."))
        screen.finish(result(None))
        return
    voice, game = referee.voice, referee.game
    voice.tell(
        msg(
            "Game {number}. At any question, < goes back one move, and Ctrl-C leaves: all is saved.", number=game.number
        )
    )
    referee.run()
    game.reload()  # Ctrl-C may have come between the disk and the memory
    if not game.state.over:
        command = with_class(referee.resume_command(), game.file, class_name)
        voice.tell()
        voice.tell(msg("The game is saved. To go on: {command}", command=command))
    problems: Sequence[Problem] = ()
    try:
        keep_record(game)
    except InputError as error:
        problems = error.problems
    screen.finish({"game": game.number, **result(game)}, problems)


def with_class(command: str, file: ClassFile, class_name: str | None) -> str:
    class_name = class_name or (str(file.path) if file.path != class_path() else None)
    return command + (f' --class "{class_name}"' if class_name else "")
