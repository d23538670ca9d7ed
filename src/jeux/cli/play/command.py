"""`jeux play` turns its options and its first questions into a token game, new or resumed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

from jeux.actions.banks import require_levels, sound_bank
from jeux.actions.classes import open_class
from jeux.actions.classes.rounds import class_round, round_in_progress
from jeux.actions.play import GUEST, Entrant, NewTokenGame, begin_game, resume_game
from jeux.actions.play.endings import stop_combat, stop_tables
from jeux.actions.play.games import bank_to_deal, begin_combat, file_of_games, find_game
from jeux.actions.play.players import results_of, seat_from_sheet
from jeux.actions.play.records import check_record_path
from jeux.actions.play.tables import table_game, tables_ready
from jeux.actions.sheet_keys import SheetOptions
from jeux.classroom.names import Whose
from jeux.classroom.saved_games import SavedQuest, SavedTokenGame
from jeux.cli.marking.display import describe_review
from jeux.cli.marking.questions import read_marked, settle_reviews, whose_names
from jeux.cli.options import (
    BanksOption,
    BatchOption,
    ClassOption,
    CoopOption,
    DeckOption,
    GameOption,
    GuestsOption,
    JsonOption,
    KnownOnlyOption,
    LangOption,
    NoBatchOption,
    PrintedOption,
    PupilsOption,
    ResumeOption,
    RiddlesOption,
    RoundOption,
    RoundsOption,
    SeedOption,
    number_between,
    option,
)
from jeux.cli.play.combat import TokenReferee, outcome_as_json, show_outcome
from jeux.cli.play.dialogue import Dialogue, TypoError, Undo
from jeux.cli.play.referee import RESUME_QUEST, no_game, with_class
from jeux.cli.play.setup import ask_for_levels, numbered_names, settle, understood_name, until_set_up
from jeux.cli.players import player_and_levels
from jeux.cli.screen import Screen
from jeux.cli.usage import UsageError
from jeux.core.messages import msg, plural
from jeux.core.problems import InputError, Problem
from jeux.games.setup import MINUTES, read_name
from jeux.games.tokens import combat, team
from jeux.games.tokens.setup import ROUNDS, TARGETS
from jeux.marking.verdicts import Verdict
from jeux.riddles.bank import Bank
from jeux.riddles.loading import LoadedBank


def play(
    players: Annotated[
        list[str] | None,
        option(
            "--player", msg("A player and their level, such as Léa:2 or Tom:1+2. Repeat it, clockwise."), "NAME:LEVEL"
        ),
    ] = None,
    oldest: Annotated[
        list[str] | None,
        option("--oldest", msg("The oldest player; the first by default. Repeat it for the next."), "NAME"),
    ] = None,
    guests: GuestsOption = None,
    target: CoopOption = None,
    rounds: RoundsOption = 1,
    minutes: Annotated[
        int,
        option(
            "--minutes",
            msg("The time to solve; 10 by default."),
            "1..99",
            parser=number_between(MINUTES[0], MINUTES[-1]),
        ),
    ] = NewTokenGame.minutes,
    sheets: Annotated[
        list[Path] | None,
        option("--sheet", msg("The players' answers. Its riddles are the ones that were dealt."), "FILE"),
    ] = None,
    riddles: RiddlesOption = None,
    auto: Annotated[bool, option("--auto", msg("Let bots play the combat."))] = False,
    seed: SeedOption = None,
    record: Annotated[
        Path | None, option("--record", msg("Write the combat as a record, for “jeux replay”."), "FILE")
    ] = None,
    resume: ResumeOption = False,
    number: GameOption = None,
    table_number: Annotated[
        int | None,
        option("--table", msg("The combat of this table, in the class's round."), "N", parser=number_between(1, 999)),
    ] = None,
    round_number: RoundOption = None,
    stop: Annotated[
        bool, option("--stop", msg("Stop the round's combats, or that of --table or --game. Their points count."))
    ] = False,
    deck: DeckOption = None,
    batch: BatchOption = None,
    no_batch: NoBatchOption = False,
    printed: PrintedOption = None,
    pupils: PupilsOption = None,
    known_only: KnownOnlyOption = False,
    class_name: ClassOption = None,
    banks: BanksOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Sets up a token game from cards, answer sheets or a round's table, or resumes one, then referees it."""
    resume = resume or number is not None
    is_set_up = bool(players or sheets or oldest or guests or deck or batch or target is not None)
    if (table_number or (round_number and not sheets)) and (is_set_up or resume):
        raise UsageError(msg("A round keeps its own tables and riddles."), msg("Leave out the other options."))
    if stop and (is_set_up or auto or record):
        raise UsageError(msg("--stop ends combats that have begun."), msg("Leave out the other options."))
    if resume and is_set_up:
        raise UsageError(
            msg("A game that goes on keeps its players and its answers."), msg("Leave out --resume to start another.")
        )
    if rounds > 1 and (sheets or (players and target is None)):
        raise UsageError(msg("Only a team pools several rounds, and not from a sheet."), msg("Leave out --rounds."))
    _check_sheet_options(sheets, batch, no_batch=no_batch, needs_a_sheet=bool(pupils or known_only or printed))
    whose = whose_names(pupils or (), known_only=known_only)
    sheet_options = SheetOptions(
        class_name, round_number, "" if no_batch else batch or None, banks or (), riddles or (), printed
    )
    with Screen(lang, json) as screen:
        if stop:
            _stop(screen, class_name, round_number, table_number, _resumed_game(class_name, number) if resume else None)
            return
        entrants = [Entrant(read_name(name), levels) for name, levels in map(player_and_levels, players or ())]
        who = dict.fromkeys(guests or (), GUEST)
        new = NewTokenGame(
            entrants, oldest or (), target, rounds, minutes=minutes, seed=seed, batch=batch, deck=deck or 1, who=who
        )
        dialogue = Dialogue(json)
        if record:
            check_record_path(record, sheets or ())
        if resume:
            game: SavedTokenGame | None = _resumed_game(class_name, number)
        elif sheets:
            game = _game_from_sheets(screen, new, sheets, sheet_options, whose, auto=auto)
        elif is_set_up or not (game := _game_of_table(dialogue, class_name, round_number, table_number)):
            loaded = bank_to_deal(new, sheet_options.banks)
            settled = until_set_up(dialogue, partial(_ask_for_the_rest, dialogue, new, class_name, loaded))
            game = begin_game(settled, class_name, loaded) if settled else None
        if game:
            TokenReferee(dialogue, game, auto=auto).run(screen, class_name, record)
        else:
            no_game(screen, outcome_as_json(None))


def _check_sheet_options(sheets: list[Path] | None, batch: str | None, *, no_batch: bool, needs_a_sheet: bool) -> None:
    if (no_batch or needs_a_sheet) and not sheets:
        raise UsageError(
            msg("--no-batch, --printed, --pupil and --known-only go with --sheet."), msg("Leave them out.")
        )
    if batch and no_batch:
        raise UsageError(msg("Two options contradict each other."), msg("Give one of them."))


def _stop(
    screen: Screen, class_name: str | None, number: int | None, table: int | None, game: SavedTokenGame | None
) -> None:
    """Stops that game's combat, or that table's, or else all of the round's, and tells their scores."""
    if game:
        games: dict[int | None, SavedTokenGame] = {None: game}
    else:
        file = open_class(class_name)
        held = class_round(file, number)
        tables = [table] if table else stop_tables(file, held.number)
        games = {each: SavedTokenGame(file, held.games[each]) for each in tables if each in held.games}
    if not games or ((game or table) and any(each.state.over or not each.state.combat for each in games.values())):
        raise InputError(Problem(msg("There is no combat to stop."), msg("“jeux games” lists them.")))
    stopped = []
    for place, each in games.items():
        if game or table:
            stop_combat(each)
        assert each.state.combat
        heading = msg("Game {number}", number=each.number)
        screen.say(msg("{game}, table {table}", game=heading, table=place) if place else heading, bold=True)
        show_outcome(screen, each.state.combat, screen.say)
        stopped.append({"game": each.number, "table": place, **outcome_as_json(each.state.combat)})
    said = plural("{count} combat is stopped.", "{count} combats are stopped.", len(stopped))
    screen.say(msg("{said} To go on with one: “jeux play --game N”, then <.", said=said))
    screen.finish({"stopped": stopped})


def _resumed_game(class_name: str | None, number: int | None) -> SavedTokenGame:
    """Finds the game to go on with. Where a quest was meant, the refusal says which command to use."""
    file = file_of_games(class_name)
    try:
        return resume_game(file, number)
    except InputError:
        if not (quest := find_game(file, SavedQuest, number)):
            raise
    cause = msg("Game {number} is a quest.", number=quest.number)
    if not number:
        cause = msg("There is no unfinished game of tokens, but game {number} is a quest.", number=quest.number)
    command = with_class(RESUME_QUEST.format(number=quest.number), file, class_name)
    raise file.problem(cause, msg("To go on with it: {command}", command=command))


def _game_from_sheets(
    screen: Screen, new: NewTokenGame, sheets: Sequence[Path], sheet_options: SheetOptions, whose: Whose, *, auto: bool
) -> SavedTokenGame | None:
    """Begins at the combat; a round's sheet is played in that round's class. Returns None if the players leave."""
    require_levels(loaded := sound_bank(sheet_options.banks))
    dialogue = Dialogue(screen.as_json)
    marking = read_marked(screen, sheets, sheet_options, whose)
    screen.warn(marking.warnings)
    class_name = marking.keys.file.path if marking.keys.file else sheet_options.class_name
    new = seat_from_sheet(new, class_name, marking.pupils, whose)
    results = results_of(new.names, marking.pupils)
    if not (settled := until_set_up(dialogue, partial(settle, dialogue, new, class_name, None))):
        return None
    results = settle_reviews(dialogue, results) if screen.interactive and not auto else results
    for pupil in results:
        for answer in pupil.judged(Verdict.REVIEW):
            cause = msg("{name}, {review}", name=pupil.name, review=describe_review(screen, answer))
            screen.warn([Problem(cause, msg("It earns no token."))])
    if marking.keys.round:
        screen.tell(msg("These answers are to {keys}. Only “jeux mark” stores them there.", keys=marking.keys.name))
    return begin_combat(settled, class_name, loaded, results, are_a_rounds=bool(marking.keys.round))


def _game_of_table(
    dialogue: Dialogue, class_name: str | None, number: int | None, table: int | None
) -> SavedTokenGame | None:
    """Returns the game of a round's table. Without a `table`, it offers those that are ready; None if none is taken."""
    if table or number:
        file = open_class(class_name)
        held = class_round(file, number)
    elif found := round_in_progress(class_name):
        file, held = found
    else:
        return None
    if not table and (ready := held.tables if number else tables_ready(held)):
        dialogue.tell(msg("Round {number} of {name}:", number=held.number, name=held.class_name), bold=True)
        for rank, sheets in ready.items():
            dialogue.tell(f"  {rank}. {', '.join(sheet.pupil.name for sheet in sheets)}")
        try:
            table = dialogue.number(msg("Which table plays (Enter: other players)?"), 1, max(held.tables))
        except (EOFError, Undo):
            return None
    return table_game(file, held.number, table) if table else None


def _ask_for_the_rest(
    dialogue: Dialogue, new: NewTokenGame, class_name: str | None, loaded: LoadedBank
) -> NewTokenGame:
    """Asks for whatever the options left out of a game with cards."""
    new = new if new.players else _ask_who_plays(dialogue, new)
    new.check()
    new = _with_levels(dialogue, new, loaded.bank)
    return settle(dialogue, new, class_name, loaded)


def _ask_who_plays(dialogue: Dialogue, new: NewTokenGame) -> NewTokenGame:
    dialogue.tell(msg("Give the players' names clockwise, one on each line."))
    names = _ask_names(dialogue, combat.PLAYERS[-1] if new.target is None else team.PLAYERS[-1])
    new = replace(new, players=list(map(Entrant, names)))
    if new.target is not None:
        return new
    together = msg("Play as one team, instead of each for themselves? (o/N)")
    if len(names) > 1 and not (len(names) in team.PLAYERS and dialogue.yes(together, default=False)):
        oldest = _ask_oldest(dialogue, names)
        return replace(new, oldest=new.oldest or oldest)
    target = dialogue.number(msg("The score to beat: 35, 55, 75 or another (Enter: 35):"), TARGETS[0], TARGETS[-1])
    suggested = team.SUGGESTED_ROUNDS[len(names)]
    question = msg("How many rounds of riddles (Enter: {count})?", count=suggested)
    rounds = dialogue.number(question, ROUNDS[0], ROUNDS[-1]) or suggested
    return replace(new, target=team.TARGETS[0] if target is None else target, rounds=rounds)


def _ask_names(dialogue: Dialogue, most: int) -> list[str]:
    names: list[str] = []
    while len(names) < most:
        question = msg("Player {number} (Enter if that is everyone):", number=len(names) + 1)
        name = dialogue.until_understood(
            question, lambda typed: "" if names and not typed else understood_name(typed, names)
        )
        if not name:
            break
        names.append(name)
    return names


def _ask_oldest(dialogue: Dialogue, names: list[str]) -> list[str]:
    def read(typed: str) -> list[str]:
        if not re.fullmatch(rf"[1-{len(names)}\s,]*", typed):
            raise TypoError(msg("Type the players' numbers, such as 2 1."))
        return [names[int(digit) - 1] for digit in re.findall("[1-9]", typed)]

    dialogue.tell(numbered_names(names))
    return dialogue.until_understood(msg("Their numbers, from the oldest to the youngest (Enter: this order):"), read)


def _with_levels(dialogue: Dialogue, new: NewTokenGame, bank: Bank) -> NewTokenGame:
    """Asks for the level of each player who has none yet."""
    if len(bank.levels) > 1 and not all(new.hands):
        dialogue.tell(msg("For a first game: level 1 from 8 to 11 years old, level 2 or 3 from 12."))
    players = [Entrant(name, levels or ask_for_levels(dialogue, name, bank, usual=2)) for name, levels in new.players]
    return replace(new, players=players)
