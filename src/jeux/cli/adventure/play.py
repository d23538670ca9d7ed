"""The options of `jeux adventure play`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from jeux.cli.adventure.options import QuestOption
from jeux.cli.options import (
    BanksOption,
    BatchOption,
    ClassOption,
    GameOption,
    GuestsOption,
    JsonOption,
    LangOption,
    ResumeOption,
    SeedOption,
    number_between,
    option,
)
from jeux.cli.screen import Screen
from jeux.cli.usage import UsageError
from jeux.core.messages import msg


class Dice(StrEnum):
    REAL = "real"
    VIRTUAL = "virtual"


def play(
    quest: QuestOption = None,
    players: Annotated[
        list[str] | None,
        option(
            "--player",
            msg("A pupil who takes riddle cards, such as Léa:archer:2. Repeat it, clockwise."),
            "NAME:HERO[:LEVEL]",
        ),
    ] = None,
    heroes: Annotated[
        list[str] | None,
        option(
            "--hero",
            msg("A team that counts its own tokens, such as archer:6 for six pupils. Repeat it, clockwise."),
            "HERO[:PUPILS]",
        ),
    ] = None,
    guests: GuestsOption = None,
    dice: Annotated[
        Dice | None,
        option("--dice", msg("Who rolls and draws: the table, or by default the computer."), "real|virtual"),
    ] = None,
    minutes: Annotated[
        int | None,
        option("--minutes", msg("Each morning's time to solve; 6 by default."), "1..99", parser=number_between(1, 99)),
    ] = None,
    seed: SeedOption = None,
    record: Annotated[
        Path | None, option("--record", msg("Write the quest as a record, for “jeux adventure replay”."), "FILE")
    ] = None,
    resume: ResumeOption = False,
    number: GameOption = None,
    batch: BatchOption = None,
    class_name: ClassOption = None,
    banks: BanksOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    from jeux.actions.adventure.play import resume_quest
    from jeux.actions.adventure.records import save_quest_record
    from jeux.actions.games import file_of_games
    from jeux.cli.adventure.as_json import quest_as_json
    from jeux.cli.adventure.gathering import Wishes, gather
    from jeux.cli.adventure.referee import QuestReferee
    from jeux.cli.play.sitting import check_record_path, sit_through
    from jeux.cli.play.voice import Voice

    real_dice = None if dice is None else dice is Dice.REAL
    wishes = Wishes(
        quest,
        tuple(players or ()),
        tuple(heroes or ()),
        real_dice,
        minutes,
        seed,
        batch,
        tuple(banks or ()),
        tuple(guests or ()),
    )
    resume = resume or number is not None
    if resume and wishes != Wishes():
        cause = msg("A quest that goes on keeps its heroes, its dice and its riddles.")
        raise UsageError(cause, msg("Leave out --resume to start another."))
    if players and heroes:
        cause = msg("Either the pupils take riddle cards, or the teams count their own tokens.")
        raise UsageError(cause, msg("Use --player or --hero, and not both."))
    with Screen(lang, json) as screen:
        if record:
            check_record_path(record, [Path(str(quest))] if quest else [])
        saved = resume_quest(file_of_games(class_name), number) if resume else gather(Voice(json), wishes, class_name)
        sit_through(
            screen,
            QuestReferee(saved, as_json=json) if saved else None,
            class_name,
            quest_as_json,
            lambda played: save_quest_record(record, played) if record else None,
        )
