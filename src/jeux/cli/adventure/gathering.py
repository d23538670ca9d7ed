"""Before a quest: which one, who plays which hero, with which dice, and whether the piles are large enough."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from jeux.actions.adventure.play import Party, Teammate, begin_quest, resume_quest
from jeux.actions.classes import find_class_path
from jeux.actions.games import file_of_games
from jeux.actions.play import pile_sizes
from jeux.actions.players import GUEST
from jeux.actions.quests import load_quest, shipped_quests
from jeux.classroom.class_file import ClassFile
from jeux.classroom.quests import SavedQuest
from jeux.cli.adventure.teams import hero_called, read_count, read_party
from jeux.cli.play.guests import ask_who_they_are
from jeux.cli.play.seating import ask_for_copies, ask_for_levels, tell_shortages
from jeux.cli.play.sitting import bank_to_deal
from jeux.cli.play.voice import SlipError, Undo, Voice
from jeux.cli.players import read_levels
from jeux.core.french import LONGEST_NAME, same_name
from jeux.core.messages import msg, plural
from jeux.core.problems import InputError, excerpt
from jeux.games.adventure.rules import Team
from jeux.games.adventure.world import HEROES, Power, Role, World
from jeux.games.deal import shortages
from jeux.riddles.bank import Bank


class Wishes(NamedTuple):
    """What the options say."""

    quest: str | None = None
    players: tuple[str, ...] = ()
    heroes: tuple[str, ...] = ()
    real_dice: bool | None = None
    minutes: int | None = None
    seed: int | None = None
    batch: str | None = None
    banks: tuple[str, ...] = ()
    guests: tuple[str, ...] = ()


def gather(voice: Voice, wishes: Wishes, class_name: str | None) -> SavedQuest | None:
    """Asks for whatever `wishes` lack, and `<` starts again. None if the players leave before it is set up."""
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            try:
                unfinished = _offer_to_resume(voice, class_name) if wishes == Wishes() else None
                return unfinished or _begin(voice, wishes, class_name)
            except Undo:
                voice.tell(msg("Let us start again."))
    return None


def _offer_to_resume(voice: Voice, class_name: str | None) -> SavedQuest | None:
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
    return quest if voice.yes(question) else None


def _begin(voice: Voice, wishes: Wishes, class_name: str | None) -> SavedQuest:
    is_named = bool(wishes.players or wishes.heroes)
    loaded = bank_to_deal(wishes.banks, wishes.batch) if wishes.banks or wishes.batch else None
    world = load_quest(wishes.quest or 1) if wishes.quest or is_named else _ask_which_quest(voice)
    party = read_party(world, wishes.players, wishes.heroes) if is_named else _ask_who_plays(voice, world)
    party.check()
    file, names = ClassFile(find_class_path(class_name)), [pupil.name for pupil in party.pupils]
    who = ask_who_they_are(voice, file, names, dict.fromkeys(wishes.guests, GUEST), is_class_named=bool(class_name))
    party = replace(party, who=who)
    if party.pupils:
        loaded = loaded or bank_to_deal((), None)
        party = _fit_to_the_piles(voice, _with_levels(voice, party, loaded.bank), loaded.bank, world.quest.days)
    real_dice = wishes.real_dice
    if real_dice is None:
        real_dice = not is_named and voice.yes(msg("Do you roll real dice, and draw real cards? (o/N)"), default=False)
    seconds = 60 * wishes.minutes if wishes.minutes else party.seconds
    party = replace(party, real_dice=real_dice, seconds=seconds, seed=wishes.seed, batch=wishes.batch)
    return begin_quest(file, world, party, loaded)


def _ask_which_quest(voice: Voice) -> World:
    worlds = shipped_quests()
    for number, world in enumerate(worlds, 1):
        days = plural("{count} day of riddles", "{count} days of riddles", world.quest.days)
        voice.tell(f"  {number}. {world.quest.title} ({voice.words(days)})")
    return worlds[(voice.number(msg("Which quest (Enter: 1)?"), 1, len(worlds)) or 1) - 1]


def _ask_who_plays(voice: Voice, world: World) -> Party:
    """The first team's answer decides between cards and counted tokens."""
    first, *others = (world.roles[power] for power in _ask_for_heroes(voice, world))
    voice.tell(msg("Give each team's first names, with commas: they will take riddle cards."))
    voice.tell(msg("If the teams count their own tokens, give only the number of pupils."))
    question = msg("Who plays {name} (Enter: 1 pupil, without cards)?", name=first.name)
    answer = voice.until_understood(
        question, lambda typed: _pupils(typed, first, ()) if typed[:1].isalpha() else _team(typed, first)
    )
    if isinstance(answer, Team):
        return Party((answer, *(_ask_for_team(voice, role) for role in others)))
    for role in others:
        answer += _ask_for_pupils(voice, role, answer)
    return Party.of(answer)


def _ask_for_heroes(voice: Voice, world: World) -> list[Power]:
    numbered = {str(number): power for number, power in enumerate(world.roles, 1)}

    def read(typed: str) -> list[Power]:
        words = re.findall(r"[0-9]|[^\s,;+0-9]+", typed) or list(numbered)
        powers = [power for word in words if (power := numbered.get(word) or hero_called(world, word))]
        if len(set(powers)) != len(words) or len(powers) not in HEROES:
            raise SlipError(msg("Type two to four different heroes, such as 1 3."))
        return powers

    for number, power in numbered.items():
        voice.tell(f"  {number}. {world.roles[power].name}, {world.roles[power].title}")
    return voice.until_understood(msg("Which heroes, clockwise (Enter: all of them)?"), read)


def _ask_for_team(voice: Voice, role: Role) -> Team:
    question = msg("How many pupils play {name} (Enter: 1)?", name=role.name)
    return voice.until_understood(question, lambda typed: _team(typed, role))


def _team(typed: str, role: Role) -> Team:
    if not (count := read_count(typed or "1")):
        raise SlipError(msg("Type the number of pupils in this team, such as 6."))
    return Team(role.power, count)


def _ask_for_pupils(voice: Voice, role: Role, seated: tuple[Teammate, ...]) -> tuple[Teammate, ...]:
    return voice.until_understood(msg("Who plays {name}?", name=role.name), lambda typed: _pupils(typed, role, seated))


def _pupils(typed: str, role: Role, seated: tuple[Teammate, ...]) -> tuple[Teammate, ...]:
    """`Léa, Tom:2 et Zoé`."""
    pupils = []
    for part in re.split(r"[,;]|\set\s", typed.strip(" ,;")):
        name, colon, level = (each.strip() for each in part.partition(":"))
        levels = read_levels(level) if colon else ()
        if not name[:1].isalpha() or len(name) > LONGEST_NAME or levels is None:
            raise SlipError(msg("Type first names, such as Léa, Tom. A level may follow a name: Tom:2."))
        pupils.append(Teammate(excerpt(name, LONGEST_NAME), role.power, levels))
    if len({same_name(pupil.name) for pupil in (*seated, *pupils)}) < len(seated) + len(pupils):
        raise SlipError(msg("That name is taken. Add an initial."))
    return tuple(pupils)


def _with_levels(voice: Voice, party: Party, bank: Bank) -> Party:
    """One question, for all those who have none yet."""
    names = tuple(pupil.name for pupil in party.pupils if not pupil.levels)
    levels = ask_for_levels(voice, names, bank, usual=1) if names else ()
    return replace(party, pupils=tuple(replace(pupil, levels=pupil.levels or levels) for pupil in party.pupils))


def _fit_to_the_piles(voice: Voice, party: Party, bank: Bank, days: int) -> Party:
    """When a pile is too small for all the mornings, say so and offer other levels, or a second print."""
    hands, piles = [pupil.hand for pupil in party.pupils], pile_sizes(bank)
    if not (short := shortages(hands, piles, days)):
        return party
    tell_shortages(voice, short, piles)
    question = msg("When a pile runs out, take cards of the nearest level? (O/n)")
    if len(piles) == 1:
        question = msg("When the pile runs out, shuffle the used cards back? (O/n)")
    if sum(map(len, hands)) <= piles.total() and voice.yes(question):
        return party
    return replace(party, copies=ask_for_copies(voice, short, piles, party.copies))
