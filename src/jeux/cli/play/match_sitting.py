"""A sitting of the token game: from the options to a game, new or resumed, and on to its referee."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from jeux.actions.classes import find_class_path
from jeux.actions.games import file_of_games, game_to_resume
from jeux.actions.play import Table, begin_game, named_as_on_sheet, results_of, resume_game, save_record
from jeux.actions.players import GUEST, UnsurePlayersError, class_names
from jeux.actions.sheet_keys import SheetOptions
from jeux.classroom.class_file import ClassFile
from jeux.classroom.games import QUEST_KIND
from jeux.classroom.names import Whose
from jeux.classroom.quests import SavedQuest
from jeux.classroom.token_games import SavedGame
from jeux.cli.marking.display import describe_review
from jeux.cli.marking.questions import read_marked, settle_reviews
from jeux.cli.outcome import outcome_as_json
from jeux.cli.play.guests import ask_who_they_are
from jeux.cli.play.match_referee import MatchReferee
from jeux.cli.play.seating import ask_for_table, by_age
from jeux.cli.play.sitting import RESUME_QUEST, bank_to_deal, sit_through, with_class
from jeux.cli.play.voice import Voice
from jeux.cli.players import player_and_levels
from jeux.cli.screen import Screen
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.games.tokens.match import Seat
from jeux.marking.verdicts import Verdict


def read_players(players: Sequence[str]) -> tuple[Seat, ...]:
    named = map(player_and_levels, players)
    return tuple(Seat(name, place, levels) for place, (name, levels) in enumerate(named, 1))


def game_with_cards(voice: Voice, told: SheetOptions, table: Table, oldest: Sequence[str]) -> SavedGame | None:
    """None if the players leave before it is set up."""
    loaded, file = bank_to_deal(told.banks, table.batch), ClassFile(find_class_path(told.class_name))
    try:
        table = _with_who(voice, file, ask_for_table(voice, table, loaded.bank), told)
    except (EOFError, KeyboardInterrupt):
        return None
    return begin_game(file, loaded, replace(table, seats=by_age(table.seats, oldest)) if oldest else table)


def game_from_sheets(
    screen: Screen,
    sheets: Sequence[Path],
    told: SheetOptions,
    whose: Whose,
    table: Table,
    oldest: Sequence[str],
    *,
    auto: bool,
) -> SavedGame | None:
    """A round's sheet is played in that round's class. None if the players leave before it is set up."""
    loaded, voice = bank_to_deal(told.banks, None), Voice(screen.as_json)
    marking = read_marked(screen, sheets, told, whose)
    screen.warn(marking.warnings)
    file = marking.keys.file or ClassFile(find_class_path(told.class_name))
    table = replace(table, who={**whose.names, **table.who})
    names = [pupil.name for pupil in marking.pupils if table.seats or whose.names.get(pupil.name) != GUEST]
    if whose.known_only and not table.seats:
        names = _only_sure(file, names, table, told)
    seats = table.seats or [Seat(name, place) for place, name in enumerate(names, 1)]
    table = replace(table, seats=named_as_on_sheet(by_age(seats, oldest), marking.pupils))
    table.check()
    results = results_of(table.seats, marking.pupils)
    try:
        table = table if marking.keys.round else _with_who(voice, file, table, told)
    except (EOFError, KeyboardInterrupt):
        return None
    results = settle_reviews(voice, results) if screen.interactive and not auto else results
    for pupil in results:
        for answer in pupil.judged(Verdict.REVIEW):
            cause = msg("{name}, {review}", name=pupil.name, review=describe_review(screen, answer))
            screen.warn([Problem(cause, msg("It earns no token."))])
    if marking.keys.round:
        screen.tell(msg("These answers are to {keys}. Only “jeux mark” stores them there.", keys=marking.keys.name))
    return begin_game(file, loaded, table, results, are_a_rounds=bool(marking.keys.round))


def _only_sure(file: ClassFile, names: list[str], table: Table, told: SheetOptions) -> list[str]:
    try:
        class_names(file, names, table.who, is_class_named=bool(told.class_name))
    except UnsurePlayersError as error:
        return [name for name in names if name not in error.names]
    return names


def _with_who(voice: Voice, file: ClassFile, table: Table, told: SheetOptions) -> Table:
    names = [seat.name for seat in table.seats]
    return replace(table, who=ask_who_they_are(voice, file, names, table.who, is_class_named=bool(told.class_name)))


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
    command = with_class(RESUME_QUEST.format(number=quest.number), file, class_name)
    raise file.problem(cause, msg("To go on with it: {command}", command=command))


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
