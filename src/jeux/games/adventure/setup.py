"""The teacher makes these choices before a quest, and they are checked here (A6, A105, A106)."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from typing import NamedTuple, Self

from jeux.core.french import fold
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.games.adventure.days import RIDDLE_SECONDS
from jeux.games.adventure.match import CARDS_A_MORNING, Player, Setup
from jeux.games.adventure.rules import MOST_PUPILS, Team, check_teams
from jeux.games.adventure.world import Power, World
from jeux.games.deal import Levels
from jeux.games.setup import NewGame, Remedy
from jeux.riddles.bank import Card


class Teammate(NamedTuple):
    """A teammate is a pupil who plays a hero, and takes each morning's cards from each of their `levels` in turn."""

    name: str
    hero: Power
    levels: tuple[int, ...] = ()


@dataclass(frozen=True)
class NewQuest(NewGame):
    """A new quest holds the choices for one that has not begun.

    With no `players`, the `teams` count their own tokens. Otherwise the players take riddle cards, those who name the
    same hero are a team, and `teams` only gives the heroes' order. With `real_dice`, the table rolls and draws.
    `piles_may_run_out` says that the teacher accepts other levels, or used cards, once a pile is empty: the
    quest then equals its own remedy, which is how `check_piles` knows not to ask again. With the number of a class's
    `printed_round`, the players take no cards: their sheets give the tokens.
    """

    world: World
    teams: Sequence[Team] = ()
    players: Sequence[Teammate] = ()
    real_dice: bool = False
    piles_may_run_out: bool = False
    printed_round: int | None = None
    minutes: int = field(default=RIDDLE_SECONDS // 60, kw_only=True)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def hands(self) -> list[Levels]:
        return [tuple(sorted(islice(cycle(dict.fromkeys(each.levels)), CARDS_A_MORNING))) for each in self.players]

    @property
    def deals(self) -> int:
        return self.world.quest.days

    @property
    def takes_cards(self) -> bool:
        return bool(self.players) and not self.printed_round

    @property
    def seated_teams(self) -> tuple[Team, ...]:
        """Lists the heroes clockwise, each with its number of pupils."""
        if not self.players:
            return tuple(self.teams)
        heroes = [player.hero for player in self.players]
        powers = dict.fromkeys([*(team.power for team in self.teams), *heroes])
        return tuple(Team(power, heroes.count(power)) for power in powers)

    def setup(self, names: Sequence[str], cards: tuple[Card, ...], seed: int) -> Setup:
        """Returns what the rules start from. `names` are the players', as their class writes them."""
        teams = self.seated_teams
        powers = [team.power for team in teams]
        players = tuple(
            Player(name, powers.index(player.hero), hand)
            for name, player, hand in zip(names, self.players, self.hands, strict=True)
        )
        seconds = 60 * self.minutes
        return Setup(self.world, teams, players, cards * self.copies, self.real_dice, seconds, seed, self.printed_round)

    def _check_rules(self) -> None:
        for power, pupils in self.seated_teams:
            if not 1 <= pupils <= MOST_PUPILS:
                cause = msg(
                    "Each hero takes from 1 to {most} pupils, and {name} has {count}.",
                    most=MOST_PUPILS,
                    name=self.world.roles[power].name,
                    count=pupils,
                )
                raise InputError(Problem(cause, msg("Change that team, or leave that hero out.")))
        check_teams(self.seated_teams)

    def _remedies(self, piles: Counter[int]) -> dict[Remedy, Self]:
        """Offers to let the piles run out, provided that all of them together can serve one morning."""
        if sum(map(len, self.hands)) > piles.total():
            return {}
        has_one_level = len({*piles, *(level for hand in self.hands for level in hand)}) == 1
        return {Remedy.RESHUFFLE if has_one_level else Remedy.NEAREST: replace(self, piles_may_run_out=True)}


def hero_called(world: World, typed: str) -> Power | None:
    """Finds a hero by power, title or name, whatever the accents, the case and the article."""
    wanted = _bare(typed)
    known = (role for role in world.roles.values() if wanted in map(_bare, (role.power, role.title, role.name)))
    return next((role.power for role in known if wanted), None)


def _bare(words: str) -> str:
    return re.sub("^(l|le|la|the) ", "", fold(words))
