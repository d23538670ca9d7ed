"""`jeux adventure play` turns its options and its first questions into a quest, new or resumed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from jeux.actions.classes import open_class
from jeux.actions.classes.rounds import round_in_progress
from jeux.actions.play import GUEST, NewQuest, Team, Teammate, begin_game, resume_quest
from jeux.actions.play.games import bank_to_deal, file_of_games
from jeux.actions.play.mornings import with_the_class
from jeux.actions.play.records import check_record_path
from jeux.actions.quests import load_quest, shipped_quests
from jeux.classroom.saved_games import SavedQuest
from jeux.cli.adventure import QuestOption, read_hero
from jeux.cli.adventure.referee import QuestReferee
from jeux.cli.options import (
    BanksOption,
    BatchOption,
    ClassOption,
    DeckOption,
    GameOption,
    GuestsOption,
    JsonOption,
    LangOption,
    ResumeOption,
    SeedOption,
    number_between,
    option,
)
from jeux.cli.play.dialogue import Dialogue, TypoError
from jeux.cli.play.referee import no_game
from jeux.cli.play.setup import ask_for_levels, settle, understood_name, until_set_up
from jeux.cli.players import read_levels
from jeux.cli.screen import Screen
from jeux.cli.usage import UsageError
from jeux.core.messages import msg, plural
from jeux.core.problems import InputError, excerpt
from jeux.games.adventure.rules import MOST_PUPILS
from jeux.games.adventure.setup import hero_called
from jeux.games.adventure.world import HEROES, Power, Role, World
from jeux.games.setup import MINUTES, read_name
from jeux.riddles.bank import Bank


class Dice(StrEnum):
    """Either the players roll the dice and draw the cards, or the computer does."""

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
    printed_round: Annotated[
        int | None,
        option(
            "--round",
            msg("Take the mornings' riddles from this printed round, and the teams from its pupils."),
            "N",
            parser=number_between(1, 10**9),
        ),
    ] = None,
    guests: GuestsOption = None,
    dice: Annotated[
        Dice | None,
        option("--dice", msg("Who rolls and draws: the table, or by default the computer."), "real|virtual"),
    ] = None,
    minutes: Annotated[
        int | None,
        option(
            "--minutes",
            msg("Each morning's time to solve; 6 by default."),
            "1..99",
            parser=number_between(MINUTES[0], MINUTES[-1]),
        ),
    ] = None,
    seed: SeedOption = None,
    record: Annotated[
        Path | None, option("--record", msg("Write the quest as a record, for “jeux adventure replay”."), "FILE")
    ] = None,
    resume: ResumeOption = False,
    number: GameOption = None,
    deck: DeckOption = None,
    batch: BatchOption = None,
    class_name: ClassOption = None,
    banks: BanksOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Sets up a quest or resumes one, then referees it."""
    resume = resume or number is not None
    is_set_up = any(
        [quest, players, heroes, guests, dice, minutes, seed is not None, deck, batch, banks, printed_round]
    )
    if resume and is_set_up:
        cause = msg("A quest that goes on keeps its heroes, its dice and its riddles.")
        raise UsageError(cause, msg("Leave out --resume to start another."))
    if players and heroes:
        cause = msg("Either the pupils take riddle cards, or the teams count their own tokens.")
        raise UsageError(cause, msg("Use --player or --hero, and not both."))
    if printed_round and any([guests, deck, batch, banks, *(":" in typed for typed in heroes or ())]):
        cause = msg("A printed round has its own pupils and riddles.")
        raise UsageError(cause, msg("Leave out --guest, --deck, --batch, --bank and the teams' sizes."))
    with Screen(lang, json) as screen:
        dialogue = Dialogue(json)

        def set_up() -> SavedQuest:
            if not is_set_up and (unfinished := _offer_to_resume(dialogue, class_name)):
                return unfinished
            world = (
                load_quest(quest or 1) if quest or players or heroes or printed_round else _ask_which_quest(dialogue)
            )
            new = NewQuest(
                world,
                [_read_team(world, typed) for typed in heroes or ()],
                [_read_teammate(world, typed) for typed in players or ()],
                real_dice=dice is Dice.REAL,
                minutes=minutes or NewQuest.minutes,
                seed=seed,
                batch=batch,
                deck=deck or 1,
                who=dict.fromkeys(guests or (), GUEST),
                printed_round=printed_round or (None if is_set_up else _offer_the_round(dialogue, class_name)),
            )
            asks_for_dice = not (dice or players or heroes or printed_round)
            return _begin(dialogue, new, class_name, banks or (), asks_for_dice=asks_for_dice)

        if record:
            check_record_path(record, [Path(quest)] if quest else [])
        if game := resume_quest(file_of_games(class_name), number) if resume else until_set_up(dialogue, set_up):
            QuestReferee(game, as_json=json).run(screen, class_name, record)
        else:
            no_game(screen, {"over": False, "won": None})


def _begin(
    dialogue: Dialogue, new: NewQuest, class_name: str | Path | None, banks: Sequence[str], *, asks_for_dice: bool
) -> SavedQuest:
    """Asks for whatever the options left out, and begins the quest. A faulty bank or batch is refused first."""
    loaded = bank_to_deal(new, banks) if banks or new.batch or new.deck > 1 else None
    if new.printed_round:
        class_name = open_class(class_name).path
        new = settle(dialogue, with_the_class(new, class_name), class_name, None)
    new = new if new.seated_teams else _ask_who_plays(dialogue, new)
    new.check()
    if new.takes_cards:
        loaded = loaded or bank_to_deal(new)
        new = settle(dialogue, _with_levels(dialogue, new, loaded.bank), class_name, loaded)
    if asks_for_dice:
        question = msg("Do you roll real dice, and draw real cards? (o/N)")
        new = replace(new, real_dice=dialogue.yes(question, default=False))
    return begin_game(new, class_name, loaded)


def _read_teammate(world: World, typed: str) -> Teammate:
    """Reads the value of `--player`. A pupil whose level is not given has none yet."""
    name, hero, level, *rest = [*(part.strip() for part in typed.split(":")), None, None]
    levels = () if level is None else read_levels(level)
    if not name or not hero or read_levels(hero) or levels is None or len(rest) > 2:
        cause = msg("“{words}” is not a pupil with a hero.", words=excerpt(typed))
        raise UsageError(cause, msg("Write Léa:archer, or with a level Léa:archer:2 or Léa:archer:1+2."))
    return Teammate(read_name(name), read_hero(world, hero), levels)


def _read_team(world: World, typed: str) -> Team:
    """Reads the value of `--hero`."""
    hero, colon, count = typed.partition(":")
    if not (pupils := _read_count(count.strip()) if colon else 1):
        cause = msg("“{words}” is not a hero with a number of pupils.", words=excerpt(typed))
        raise UsageError(cause, msg("Write archer, or archer:6 for a team of six; {most} at most.", most=MOST_PUPILS))
    return Team(read_hero(world, hero), pupils)


def _read_count(typed: str) -> int | None:
    return int(typed) if re.fullmatch("[0-9]{1,3}", typed) and 0 < int(typed) <= MOST_PUPILS else None


def _offer_to_resume(dialogue: Dialogue, class_name: str | None) -> SavedQuest | None:
    try:
        quest = resume_quest(file_of_games(class_name))
    except InputError:
        return None
    adventure = quest.state.adventure
    question = msg(
        "Go on with “{title}”, at day {day}, with {names}? (O/n)",
        title=adventure.world.quest.title,
        day=adventure.day,
        names=tuple(each.name for each in quest.state.setup.players or adventure.heroes),
    )
    return quest if dialogue.yes(question) else None


def _offer_the_round(dialogue: Dialogue, class_name: str | None) -> int | None:
    """Offers the class's latest printed round, at a terminal, and returns its number if it is taken."""
    if not (dialogue.interactive and (found := round_in_progress(class_name))):
        return None
    number = found[1].number
    question = msg("Does the whole class play, with its sheets of round {number}? (o/N)", number=number)
    return number if dialogue.yes(question, default=False) else None


def _ask_which_quest(dialogue: Dialogue) -> World:
    worlds = shipped_quests()
    for number, world in enumerate(worlds, 1):
        days = plural("{count} day of riddles", "{count} days of riddles", world.quest.days)
        dialogue.tell(f"  {number}. {world.quest.title} ({dialogue.words(days)})")
    return worlds[(dialogue.number(msg("Which quest (Enter: 1)?"), 1, len(worlds)) or 1) - 1]


def _ask_who_plays(dialogue: Dialogue, new: NewQuest) -> NewQuest:
    """Asks for the heroes and their teams. The first team's answer decides between cards and counted tokens."""
    first, *others = (new.world.roles[power] for power in _ask_for_heroes(dialogue, new.world))
    dialogue.tell(msg("Give each team's first names, with commas: they will take riddle cards."))
    dialogue.tell(msg("If the teams count their own tokens, give only the number of pupils."))
    question = msg("Who plays {name} (Enter: 1 pupil, without cards)?", name=first.name)
    answer = dialogue.until_understood(
        question, lambda typed: _pupils(typed, first, ()) if typed[:1].isalpha() else _team(typed, first)
    )
    if isinstance(answer, Team):
        return replace(new, teams=[answer, *(_ask_for_team(dialogue, role) for role in others)])
    for role in others:
        answer += _ask_for_pupils(dialogue, role, answer)
    return replace(new, players=answer)


def _ask_for_heroes(dialogue: Dialogue, world: World) -> list[Power]:
    numbered = {str(number): power for number, power in enumerate(world.roles, 1)}

    def read(typed: str) -> list[Power]:
        words = re.findall(r"[0-9]|[^\s,;+0-9]+", typed) or list(numbered)
        powers = [power for word in words if (power := numbered.get(word) or hero_called(world, word))]
        if len(set(powers)) != len(words) or len(powers) not in HEROES:
            raise TypoError(msg("Type two to four different heroes, such as 1 3."))
        return powers

    for number, power in numbered.items():
        dialogue.tell(f"  {number}. {world.roles[power].name}, {world.roles[power].title}")
    return dialogue.until_understood(msg("Which heroes, clockwise (Enter: all of them)?"), read)


def _ask_for_team(dialogue: Dialogue, role: Role) -> Team:
    question = msg("How many pupils play {name} (Enter: 1)?", name=role.name)
    return dialogue.until_understood(question, lambda typed: _team(typed, role))


def _team(typed: str, role: Role) -> Team:
    if not (count := _read_count(typed or "1")):
        raise TypoError(msg("Type the number of pupils in this team, such as 6."))
    return Team(role.power, count)


def _ask_for_pupils(dialogue: Dialogue, role: Role, seated: tuple[Teammate, ...]) -> tuple[Teammate, ...]:
    return dialogue.until_understood(
        msg("Who plays {name}?", name=role.name), lambda typed: _pupils(typed, role, seated)
    )


def _pupils(typed: str, role: Role, seated: tuple[Teammate, ...]) -> tuple[Teammate, ...]:
    """Reads a team such as `Léa, Tom:2 et Zoé`."""
    pupils: list[Teammate] = []
    for part in re.split(r"[,;]|\set\s", typed.strip(" ,;")):
        name, colon, level = (each.strip() for each in part.partition(":"))
        levels = read_levels(level) if colon else ()
        if not name[:1].isalpha() or levels is None:
            raise TypoError(msg("Type first names, such as Léa, Tom. A level may follow a name: Tom:2."))
        taken = [pupil.name for pupil in (*seated, *pupils)]
        pupils.append(Teammate(understood_name(name, taken), role.power, levels))
    return tuple(pupils)


def _with_levels(dialogue: Dialogue, new: NewQuest, bank: Bank) -> NewQuest:
    """Asks one question, for all the pupils who have no level yet."""
    names = tuple(pupil.name for pupil in new.players if not pupil.levels)
    levels = ask_for_levels(dialogue, names, bank, usual=1) if names else ()
    return replace(new, players=[pupil._replace(levels=pupil.levels or levels) for pupil in new.players])
