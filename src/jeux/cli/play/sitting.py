"""One sitting at `jeux play`: from the options to a game, and from the game's end to its result."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from jeux.actions.check import empty_levels
from jeux.actions.mark import mark_sheets, sound_bank
from jeux.actions.play import Table, begin_game, results_of, save_record
from jeux.bank.batches import batch_code
from jeux.bank.sources import ENDINGS
from jeux.classroom.class_file import ClassFile, class_path
from jeux.classroom.token_games import SavedGame
from jeux.cli.marking.reviews import describe_review, settle_reviews
from jeux.cli.outcome import outcome_as_json
from jeux.cli.play.referee import Referee
from jeux.cli.play.seating import ask_for_table, by_age
from jeux.cli.play.voice import Voice
from jeux.cli.players import player_and_levels
from jeux.cli.screen import Screen
from jeux.files.writing import refuse_to_overwrite_among, require_ending
from jeux.game.match import Seat
from jeux.marking.verdicts import Verdict
from jeux.messages import msg
from jeux.problems import InputError, Problem


def read_players(players: Sequence[str]) -> tuple[Seat, ...]:
    named = map(player_and_levels, players)
    return tuple(Seat(name, place, levels) for place, (name, levels) in enumerate(named, 1))


def check_record_path(path: Path, sheets: Sequence[Path]) -> None:
    require_ending(path, ENDINGS)
    refuse_to_overwrite_among(path, sheets)


def new_game(
    screen: Screen,
    file: ClassFile,
    table: Table,
    oldest: Sequence[str],
    banks: Sequence[str],
    sheets: Sequence[Path],
    riddles: Sequence[int],
    *,
    auto: bool,
) -> SavedGame | None:
    """None if the players leave before it is set up."""
    loaded, voice = sound_bank(banks), Voice(screen.as_json)
    if problems := empty_levels(loaded.bank, ()):
        raise InputError(*problems)
    if not sheets:
        if table.batch:
            batch_code(table.batch)  # refused now, not after all the questions
        try:
            table = ask_for_table(voice, table, loaded.bank)
        except (EOFError, KeyboardInterrupt):
            return None
        return begin_game(file, loaded, replace(table, seats=by_age(table.seats, oldest)) if oldest else table)
    marking = mark_sheets(sheets, banks=banks, riddles=riddles, batch=table.batch)
    screen.warn(marking.warnings)
    seats = table.seats or [Seat(pupil.name, place) for place, pupil in enumerate(marking.pupils, 1)]
    table = replace(table, seats=by_age(seats, oldest))
    table.check()
    results = results_of(table.seats, marking.pupils)
    results = settle_reviews(voice, results) if screen.interactive and not auto else results
    for pupil in results:
        for answer in pupil.judged(Verdict.REVIEW):
            cause = msg("{name}, {review}", name=pupil.name, review=describe_review(screen, answer))
            screen.warn([Problem(cause, msg("It earns no token."))])
    return begin_game(file, loaded, table, results)


def sit_through(
    screen: Screen, game: SavedGame | None, record: Path | None, *, auto: bool, class_name: str | None
) -> None:
    if game is None:
        screen.tell(msg("No game was started."))
        screen.finish(outcome_as_json(None))
        return
    voice = Voice(screen.as_json)
    voice.tell(
        msg(
            "Game {number}. At any question, < goes back one move, and Ctrl-C leaves: all is saved.", number=game.number
        )
    )
    Referee(voice, game, auto=auto).run()
    game.reload()  # Ctrl-C may have come between the disk and the memory
    if not game.state.over:
        class_name = class_name or (str(game.file.path) if game.file.path != class_path() else None)
        command = "jeux play --resume" + (f' --class "{class_name}"' if class_name else "")
        voice.tell()
        voice.tell(msg("The game is saved. To go on: {command}", command=command))
    problems: Sequence[Problem] = ()
    try:
        if record and game.state.combat:
            save_record(record, game)
    except InputError as error:
        problems = error.problems
    screen.finish({"game": game.number, **outcome_as_json(game.state.combat)}, problems)
