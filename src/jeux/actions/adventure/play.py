"""Begin, find and list quests."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import cycle, islice

from jeux.actions.banks import all_cards, true_keys
from jeux.actions.games import game_to_resume, numbers_of, refuse_namesakes
from jeux.actions.players import class_names
from jeux.classroom.class_file import ClassFile
from jeux.classroom.games import QUEST_KIND
from jeux.classroom.quests import SavedQuest
from jeux.core.messages import msg
from jeux.core.problems import FaultError, InputError, Problem
from jeux.games.adventure.days import RIDDLE_SECONDS
from jeux.games.adventure.match import CARDS_A_MORNING, Player, Setup
from jeux.games.adventure.rules import Team, check_teams
from jeux.games.adventure.world import Power, World
from jeux.games.deal import Levels
from jeux.riddles.loading import LoadedBank

__all__ = ["Party", "Teammate", "begin_quest", "past_quests", "resume_quest"]


@dataclass(frozen=True)
class Teammate:
    """They draw their cards from each of their `levels` in turn."""

    name: str
    hero: Power
    levels: tuple[int, ...] = (1,)

    @property
    def hand(self) -> Levels:
        """Of a morning."""
        return tuple(sorted(islice(cycle(dict.fromkeys(self.levels)), CARDS_A_MORNING)))


@dataclass(frozen=True)
class Party:
    """`teams` sit clockwise. The `pupils` take riddle cards; with none, each team counts its own tokens.

    `copies` is how many times each pile of cards was printed. In a class that has a list, `who` says of each unsure
    name which pupil it means, or that it is a guest's.
    """

    teams: tuple[Team, ...]
    pupils: tuple[Teammate, ...] = ()
    real_dice: bool = False
    copies: int = 1
    seconds: int = RIDDLE_SECONDS
    seed: int | None = None
    batch: str | None = None
    who: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, pupils: tuple[Teammate, ...]) -> "Party":
        """Those who name the same hero are a team."""
        heroes = [pupil.hero for pupil in pupils]
        return cls(tuple(Team(power, heroes.count(power)) for power in dict.fromkeys(heroes)), pupils)

    def check(self) -> None:
        try:
            check_teams(self.teams)
        except FaultError as error:
            raise InputError(*(Problem(fault.cause, fault.fix) for fault in error.faults)) from None
        refuse_namesakes([pupil.name for pupil in self.pupils])


def begin_quest(file: ClassFile, world: World, party: Party, loaded: LoadedBank | None = None) -> SavedQuest:
    """`loaded` gives the riddle cards, if the party names its pupils."""
    party.check()
    powers = [team.power for team in party.teams]
    named = zip(class_names(file, [pupil.name for pupil in party.pupils], party.who), party.pupils, strict=True)
    players = tuple(Player(name, powers.index(pupil.hero), pupil.hand) for name, pupil in named)
    cards = all_cards(true_keys(loaded, party.batch)) if loaded and players else ()
    seed = secrets.randbits(48) if party.seed is None else party.seed
    setup = Setup(world, party.teams, players, cards * party.copies, party.real_dice, party.seconds, seed)
    return SavedQuest.begin(file, setup)


def past_quests(file: ClassFile) -> list[SavedQuest]:
    """The oldest first."""
    return [SavedQuest(file, number) for number in numbers_of(file, QUEST_KIND)]


def resume_quest(file: ClassFile, number: int | None = None) -> SavedQuest:
    """That quest, or else the latest one that is not over."""
    if quest := game_to_resume(SavedQuest, file, QUEST_KIND, number):
        return quest
    cause = msg("Game {number} is no quest.", number=number) if number else msg("There is no unfinished quest.")
    raise file.problem(cause, msg("“jeux games” lists them, and “jeux adventure play” starts one."))
