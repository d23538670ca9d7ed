"""The options of `jeux play`."""

from pathlib import Path
from typing import Annotated

from jeux.cli.marking.questions import whose_names
from jeux.cli.options import (
    BanksOption,
    BatchOption,
    ClassOption,
    CoopOption,
    GameOption,
    GuestsOption,
    JsonOption,
    KnownOnlyOption,
    LangOption,
    NoBatchOption,
    PupilsOption,
    ResumeOption,
    RiddlesOption,
    RoundOption,
    RoundsOption,
    SeedOption,
    number_between,
    option,
)
from jeux.cli.screen import Screen
from jeux.cli.usage import UsageError
from jeux.core.messages import msg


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
        int, option("--minutes", msg("The time to solve; 10 by default."), "1..99", parser=number_between(1, 99))
    ] = 10,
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
    batch: BatchOption = None,
    no_batch: NoBatchOption = False,
    pupils: PupilsOption = None,
    known_only: KnownOnlyOption = False,
    class_name: ClassOption = None,
    banks: BanksOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    from jeux.actions.play import Table
    from jeux.actions.players import GUEST
    from jeux.actions.sheet_keys import SheetOptions
    from jeux.classroom.token_games import SavedGame
    from jeux.cli.play.match_sitting import (
        game_from_sheets,
        game_to_go_on_with,
        game_with_cards,
        read_players,
        sit_through_match,
    )
    from jeux.cli.play.sitting import check_record_path
    from jeux.cli.play.tables import game_of_table
    from jeux.cli.play.voice import Voice

    resume = resume or number is not None
    is_set_up = bool(players or sheets or oldest or guests or batch or target is not None)
    if (table_number or (round_number and not sheets)) and (is_set_up or resume):
        raise UsageError(msg("A round keeps its own tables and riddles."), msg("Leave out the other options."))
    if resume and is_set_up:
        raise UsageError(
            msg("A game that goes on keeps its players and its answers."), msg("Leave out --resume to start another.")
        )
    if rounds > 1 and (sheets or (players and target is None)):
        raise UsageError(msg("Only a team pools several rounds, and not from a sheet."), msg("Leave out --rounds."))
    if (no_batch or pupils or known_only) and not sheets:
        raise UsageError(msg("--no-batch, --pupil and --known-only go with --sheet."), msg("Leave them out."))
    if batch and no_batch:
        raise UsageError(msg("Two options contradict each other."), msg("Give one of them."))
    whose = whose_names(pupils or (), known_only=known_only)
    told = SheetOptions(class_name, round_number, "" if no_batch else batch or None, banks or (), riddles or ())
    with Screen(lang, json) as screen:
        seats, who = read_players(players or ()), dict.fromkeys(guests or (), GUEST)
        table = Table(seats, target, rounds, seconds=60 * minutes, seed=seed, batch=batch, who=who)
        if record:
            check_record_path(record, sheets or ())
        if resume:
            game: SavedGame | None = game_to_go_on_with(class_name, number)
        elif sheets:
            game = game_from_sheets(screen, sheets, told, whose, table, oldest or (), auto=auto)
        elif is_set_up or not (game := game_of_table(class_name, round_number, table_number, Voice(json))):
            game = game_with_cards(Voice(json), told, table, oldest or ())
        sit_through_match(screen, game, record, auto=auto, class_name=class_name)
