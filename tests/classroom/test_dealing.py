"""A round's sheets are worth the same, and its row of creatures suits them."""

from random import Random

import pytest
from combat_balance import simulate_sheets

from jeux.classroom.choosing import Chooser, Wishes
from jeux.classroom.dealing import row_of_creatures
from jeux.classroom.hands import Group
from jeux.classroom.past import ClassPast
from jeux.classroom.worth import evened, short_form, worth
from jeux.core.skills import Tokens
from jeux.riddles.loading import load_bank, open_bank
from support import riddle, write_bank


def sheet(*rewards):
    entries = (riddle(number, reward={"strength": reward}) for number, reward in enumerate(rewards, 1))
    return load_bank([write_bank(*entries)]).bank.riddles


def rewards(riddles):
    return [each.reward.total for each in riddles]


def test_sheets_within_two_tokens_keep_their_rewards():
    sheets = [sheet(1, 2, 3, 4), sheet(1, 1, 3, 3)]
    assert evened(sheets, [True, True]) == sheets


@pytest.mark.parametrize(
    ("first", "second", "changes"), [((1, 1, 1, 1), (2, 3, 3, 3), 5), ((6,) * 6, (1,) * 6, 28), ((1,) * 7, (2,), 3)]
)
def test_other_sheets_change_by_as_few_tokens_as_can_be(first, second, changes):
    one, other = evened([sheet(*first), sheet(*second)], [False, False])
    assert abs(worth(one) - worth(other)) == 2
    assert abs(worth(one) - sum(first)) + abs(worth(other) - sum(second)) == changes
    assert all(1 <= reward <= 6 for reward in rewards(one + other))


def test_a_short_sheet_has_the_easiest_riddles_and_pays_as_much_in_every_skill():
    short = short_form(sheet(4, 1, 3, 2, 3, 1))
    assert ([each.number for each in short], worth(short)) == ([2, 4, 6], 14)
    assert min(sum((each.reward for each in short), Tokens()).by_skill().values()) >= 4


def test_a_rich_sheet_is_lowered_only_for_a_pupil_with_a_short_one():
    rich = sheet(*[5] * 6)
    (kept,), (lowered,) = evened([rich], [False]), evened([rich], [True])
    assert (worth(kept), worth(lowered), worth(short_form(lowered))) == (30, 20, 18)


def test_the_combat_is_as_lively_with_six_riddles_as_with_seventeen_tokens():
    opened, chance = open_bank(), Random(1)
    tables = []
    for code in range(20):
        choice = Chooser(opened.known, Group(1, 10), ClassPast().of([]), Wishes(), str(code)).deal(6, 0)
        paid = [opened.known[number].reward for number in choice.riddles]
        tables += [(paid, row_of_creatures(opened.bank.creatures, [sum(paid, Tokens())], chance)) for _ in range(10)]
    assert all(len(set(row)) == 12 and row[0].needs.total == 2 for _, row in tables)
    outcome = simulate_sheets(tables, chance)
    assert (outcome.shutout_rate <= 0.24, 6.5 <= outcome.creatures_beaten <= 9) == (True, True)
