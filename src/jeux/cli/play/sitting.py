"""One sitting: from the options to a game, and from the game's end to its result."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from jeux.actions.banks import require_levels, sound_bank
from jeux.actions.games import file_of_games, game_to_resume
from jeux.actions.mark import mark_sheets
from jeux.actions.play import Table, begin_game, results_of, resume_game, save_record
from jeux.bank.batches import batch_code
from jeux.bank.loading import LoadedBank
from jeux.bank.sources import ENDINGS
from jeux.classroom.class_file import ClassFile, class_path
from jeux.classroom.games import QUEST_KIND
from jeux.classroom.quests import SavedQuest
from jeux.classroom.token_games import SavedGame
from jeux.cli.marking.reviews import describe_review, settle_reviews
from jeux.cli.outcome import outcome_as_json
from jeux.cli.play.match_referee import MatchReferee
from jeux.cli.play.referee import Game, Referee
from jeux.cli.play.seating import ask_for_table, by_age
from jeux.cli.play.voice import Voice
from jeux.cli.players import player_and_levels
from jeux.cli.screen import Screen
from jeux.files.writing import refuse_to_overwrite_among, require_ending
from jeux.game.match import Seat
from jeux.marking.verdicts import Verdict
from jeux.messages import msg
from jeux.problems import InputError, Problem

RESUME_QUEST = "jeux adventure play --resume --game {number}"


def read_players(players: Sequence[str]) -> tuple[Seat, ...]:
    named = map(player_and_levels, players)
    return tuple(Seat(name, place, levels) for place, (name, levels) in enumerate(named, 1))


def check_record_path(path: Path, sheets: Sequence[Path]) -> None:
    require_ending(path, ENDINGS)
    refuse_to_overwrite_among(path, sheets)


def bank_to_deal(banks: Sequence[str], batch: str | None) -> LoadedBank:
    """What is wrong with either is refused now, and not after all the questions."""
    loaded = sound_bank(banks)
    require_levels(loaded.bank)
    if batch:
        batch_code(batch)
    return loaded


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
    loaded, voice = bank_to_deal(banks, None if sheets else table.batch), Voice(screen.as_json)
    if not sheets:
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


def game_to_go_on_with(class_name: str | None, number: int | None) -> SavedGame:
    """Where a quest was meant, it says which command to use."""
    file = file_of_games(class_name)
    try:
        return resume_game(file, number)
    except InputError:
        if not (quest := game_to_resume(SavedQuest, file, QUEST_KIND, number)):
            raise
    cause = msg("Game {number} is a quest.", number=quest.number)
    if not number:
        cause = msg("There is no unfinished game of tokens, but game {number} is a quest.", number=quest.number)
    command = _with_class(RESUME_QUEST.format(number=quest.number), file, class_name)
    raise file.problem(cause, msg("To go on with it: {command}", command=command))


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
        command = _with_class(referee.resume_command.format(number=game.number), game.file, class_name)
        voice.tell()
        voice.tell(msg("The game is saved. To go on: {command}", command=command))
    problems: Sequence[Problem] = ()
    try:
        keep_record(game)
    except InputError as error:
        problems = error.problems
    screen.finish({"game": game.number, **result(game)}, problems)


def _with_class(command: str, file: ClassFile, class_name: str | None) -> str:
    class_name = class_name or (str(file.path) if file.path != class_path() else None)
    return command + (f' --class "{class_name}"' if class_name else "")


def sit_through_match(
    screen: Screen, game: SavedGame | None, record: Path | None, *, auto: bool, class_name: str | None
) -> None:
    sit_through(
        screen,
        MatchReferee(Voice(screen.as_json), game, auto=auto) if game else None,
        class_name,
        lambda played: outcome_as_json(played.state.combat if played else None),
        lambda played: save_record(record, played) if record and played.state.combat else None,
    )
