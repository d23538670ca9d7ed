"""This script has bots fight a class's combats, to compare the dealt sheets with longer ones and a plain shuffle."""

from collections.abc import Sequence
from random import Random
from statistics import mean
from typing import NamedTuple

from jeux.classroom.choosing import WEEKS_IN_A_YEAR, Chooser, Wishes
from jeux.classroom.dealing import CREATURES_IN_A_ROW, row_of_creatures
from jeux.classroom.hands import Group
from jeux.classroom.past import ClassPast, Meeting
from jeux.core.skills import Tokens
from jeux.games.tokens.bots import choose
from jeux.games.tokens.combat import Foe, Player, TurnUp, apply, start
from jeux.riddles.bank import Creature
from jeux.riddles.loading import open_bank

TABLES, PUPILS, SUCCESS = 1080, 4, 0.6


class Outcome(NamedTuple):
    """So many pupils end with no point, a table beats so many creatures, and a pupil has so many points."""

    shutout_rate: float
    creatures_beaten: float
    points: float


def simulate_sheets(tables: Sequence[tuple[Sequence[Tokens], Sequence[Creature]]], chance: Random) -> Outcome:
    """Plays each table, given as the rewards of its pupils' sheet and its row of creatures."""
    scores, beaten = [], []
    for rewards, row in tables:
        earned = (sum((each for each in rewards if chance.random() < SUCCESS), Tokens()) for _ in range(PUPILS))
        players = [Player(str(seat), seat + 1, tokens) for seat, tokens in enumerate(earned)]
        combat = start(players, [Foe(each.number, each.name, each.points, each.needs) for each in row])
        while not combat.over:
            combat = apply(combat, choose(combat, chance) if combat.up else TurnUp(combat.pile[0].number))
        scores += combat.points.values()
        beaten.append(sum(map(len, combat.trophies)))
    return Outcome(scores.count(0) / len(scores), mean(beaten), mean(scores))


def main() -> None:
    opened, chance = open_bank(), Random(1)
    bank, creatures = opened.known, opened.bank.creatures
    long = [
        [bank[100 * level + 1 + 8 * rank + place].reward for place in range(7 + rank % 2)]
        for level in (1, 2)
        for rank in range(6)
    ]
    dealt = []
    for group in (Group(1, 8), Group(1, 10), Group(2, 12)):
        meetings: list[Meeting] = []
        for week in range(WEEKS_IN_A_YEAR):
            choice = Chooser(bank, group, ClassPast(week, meetings).of([1]), Wishes(), "A7BC").deal(6, 2)
            meetings += [Meeting(number, bank[number].family, "", week + 1, {1: None}) for number in choice.all]
            dealt.append([bank[number].reward for number in choice.riddles])

    def shuffled(rewards: Sequence[Tokens]) -> Sequence[Creature]:
        row = chance.sample(creatures, CREATURES_IN_A_ROW)
        first = min(row, key=lambda each: each.needs.total)
        return sorted(row, key=lambda each: each is not first)

    def suited(rewards: Sequence[Tokens]) -> Sequence[Creature]:
        return row_of_creatures(creatures, [sum(rewards, Tokens())], chance)

    for name, sheets, row_for in (("7 or 8 riddles", long, shuffled), ("6", dealt, shuffled), ("6", dealt, suited)):
        outcome = simulate_sheets([(each, row_for(each)) for each in sheets * (TABLES // len(sheets))], chance)
        tokens = mean(sum(each, Tokens()).total for each in sheets)
        print(f"{name}, {row_for.__name__} row: {tokens:.1f} tokens; {outcome}")


if __name__ == "__main__":
    main()
