"""Bots play a quest many times, to show whether it is balanced."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from jeux.core.skills import Tokens
from jeux.games.adventure import rules
from jeux.games.adventure.bots.turns import Bots
from jeux.games.adventure.moves import Chance, Earn, Move, Roll, Spend
from jeux.games.adventure.rules import Team
from jeux.games.adventure.state import Adventure, Ask
from jeux.games.adventure.story import objectives, progress
from jeux.games.adventure.world import Power, World

RIDDLES_A_MORNING = 5

_NO_DECISION = Chance | Earn | Spend


@dataclass(frozen=True)
class Simulation:
    """A simulation says which quests to play. Without `heroes`, so many `players` are drawn anew for each quest.

    One pupil plays each hero, tries so many `riddles` a morning, and solves each with the chance `success`.
    """

    players: int = 3
    success: float = 0.6
    games: int = 150
    seed: int = 0
    heroes: tuple[Power, ...] = ()
    riddles: int = RIDDLES_A_MORNING


@dataclass(frozen=True)
class Unmet:
    """This objective was still unmet when time ran out, in that share of all the quests."""

    objective: str
    rate: float


@dataclass(frozen=True)
class Outcome:
    """An outcome is what a simulation found.

    A quest is lost by the `castle`, or at the end of the `story` track or of its `days`: `losses` has each share. The
    means are of one quest. Its decisions leave out the dice, the draws and the mornings.
    """

    games: int
    win_rate: float
    losses: dict[str, float]
    unmet: tuple[Unmet, ...]
    mean_days: float
    mean_decisions: float
    mean_rounds: float
    mean_driven_off: float


class Totals(NamedTuple):
    """These totals count some of a simulation's games. `unmet` is by the objective's text."""

    counts: Counter[str]
    unmet: Counter[str]


def play_games(world: World, rewards: Sequence[Tokens], simulation: Simulation, games: range) -> Totals:
    """Plays those games of a simulation. Each has its own dice, so processes can share them in any order.

    `rewards` are those of the riddles that pupils may draw.
    """
    bots, total = Bots(), Totals(Counter(), Counter())
    for game in games:
        chance, decisions, rounds = Random(f"{simulation.seed} {game}"), 0, 0
        adventure = rules.start(
            world, [Team(power) for power in simulation.heroes or _drawn(world, simulation, chance)]
        )
        for move, after in play_out(adventure, bots, rewards, simulation, chance):
            decisions += not isinstance(move, _NO_DECISION)
            rounds += isinstance(move, Roll) and adventure.question.kind is Ask.CREATURE_DICE
            adventure = after
        ending = _ending(adventure)
        total.counts.update({ending: 1, "days played": adventure.day, "driven off": len(adventure.driven_off)})
        total.counts.update(decisions=decisions, rounds=rounds)
        for objective in objectives(adventure):
            total.unmet[objective.text] += ending != "castle" and progress(adventure, objective) < objective.count
    return total


def outcome(simulation: Simulation, *totals: Totals) -> Outcome:
    """Adds up totals that hold each of the simulation's games once."""
    counts, unmet = Totals(Counter(), Counter())
    for each in totals:
        counts.update(each.counts)
        unmet.update(each.unmet)
    return Outcome(
        games=simulation.games,
        win_rate=counts["won"] / simulation.games,
        losses={cause: counts[cause] / simulation.games for cause in ("castle", "story", "days")},
        unmet=tuple(Unmet(text, count / simulation.games) for text, count in unmet.items()),
        mean_days=counts["days played"] / simulation.games,
        mean_decisions=counts["decisions"] / simulation.games,
        mean_rounds=counts["rounds"] / simulation.games,
        mean_driven_off=counts["driven off"] / simulation.games,
    )


def play_out(
    adventure: Adventure, bots: Bots, rewards: Sequence[Tokens], simulation: Simulation, chance: Random
) -> Iterator[tuple[Move, Adventure]]:
    """Plays to the end of the quest, and yields each move with the position that it leads to."""
    move: Move
    while not adventure.over:
        task = adventure.question
        if task.kind in rules.BY_CHANCE:
            move = rules.by_chance(adventure, chance)
        elif task.kind is Ask.EARNINGS:
            solved = (chance.choice(rewards) for _ in range(simulation.riddles) if chance.random() < simulation.success)
            move = Earn(task.seat, sum(solved, Tokens()))
        else:
            move = bots.choose(adventure)
        adventure = rules.apply(adventure, move)
        yield move, adventure


def _drawn(world: World, simulation: Simulation, chance: Random) -> list[Power]:
    return chance.sample(sorted(world.roles), simulation.players)


def _ending(adventure: Adventure) -> str:
    """Returns "won", or the cause of the loss.

    Heroes wake, at hour 0, only once a sunrise has run its course: that tells the end of the days from the castle's
    fall on the last night.
    """
    if adventure.won:
        return "won"
    if adventure.step >= adventure.world.quest.steps:
        return "story"
    is_past_the_last_day = adventure.day >= adventure.world.quest.days and not any(
        hero.hours or hero.resting for hero in adventure.heroes
    )
    return "days" if is_past_the_last_day else "castle"
