"""What is asked of the shipped riddles and creatures."""

from collections import Counter

import pytest

from jeux.actions.check import check_bank
from jeux.actions.quests import shipped_quests
from jeux.core.skills import Skill
from jeux.marking.judging import judge
from jeux.printing.documents.card_game.riddle_cards import riddle_cards
from jeux.printing.options import Paper, PrintOptions
from jeux.printing.previews import overflows
from jeux.printing.print_job import print_documents
from jeux.proof import Status
from jeux.riddles.draws import draw

pytestmark = pytest.mark.usefixtures("warm_cache")


@pytest.fixture(scope="module")
def checked():
    return check_bank(strict=True)


def test_every_key_is_proved_with_no_warning(checked):
    assert (checked.problems, checked.warnings) == ((), ())
    assert set(checked.statuses.values()) == {Status.PROVED}


def test_each_level_is_full_and_varied(checked):
    assert checked.bank.levels == (1, 2, 3, 4)
    for level in checked.bank.levels:
        riddles = checked.bank.of_level(level)
        families = Counter(riddle.family for riddle in riddles)
        assert [riddle.number for riddle in riddles] == list(range(100 * level + 1, 100 * level + 49))
        assert len(families) >= 16
        assert max(families.values()) <= 4
        assert len({riddle.strand for riddle in riddles}) == 7
        assert sum(riddle.figure is not None for riddle in riddles) >= 12
        assert all(card.front.family != card.back.family for card in checked.bank.cards(level))


def test_each_riddle_is_complete(checked):
    for riddle in checked.bank.riddles:
        assert all((riddle.title, riddle.picture, riddle.family, riddle.hint, riddle.explanation)), riddle.number
    assert len({riddle.title for riddle in checked.bank.riddles}) == len(checked.bank.riddles)


def test_the_creatures_differ_and_many_are_small(checked):
    creatures = checked.bank.creatures
    assert len({c.name for c in creatures}) == len({c.picture for c in creatures}) == 24
    sizes = sorted(creature.needs.total for creature in creatures)
    assert (sizes[0], sizes[-1]) == (2, 10)
    assert sizes[12] <= 4


def test_no_skill_is_favoured(checked):
    for handfuls in ([r.reward for r in checked.bank.riddles], [c.needs for c in checked.bank.creatures]):
        totals = [sum(tokens[skill] for tokens in handfuls) for skill in Skill]
        assert max(totals) <= 1.15 * min(totals)


def test_a_batch_is_proved_changes_most_keys_and_is_marked_right(checked):
    drawn = check_bank(batch="A", strict=True)
    assert (drawn.problems, set(drawn.statuses.values())) == ((), {Status.PROVED})
    pairs = list(zip(checked.bank.riddles, drawn.bank.riddles, strict=True))
    assert sum(base.answer.items != fresh.answer.items for base, fresh in pairs) >= 0.75 * len(pairs)
    assert all(judge(f"R : {fresh.answer}", fresh.answer).is_right for _, fresh in pairs)


def test_the_gargoyles_stand_in_a_circle_whatever_their_number(checked):
    (gargoyles,) = (riddle for riddle in checked.bank.riddles if riddle.number == 443)
    versions = [gargoyles, *(draw(gargoyles, f"T{rank}") for rank in range(12))]
    keys = {each.text.split()[0]: str(each.answer).split()[0] for each in versions}
    assert keys == {"6": "18", "7": "29", "8": "47", "9": "76"}


def test_every_card_prints(checked):
    cards = [riddle_cards(checked.bank.cards(level), level, PrintOptions()) for level in checked.bank.levels]
    assert [each.sheets.count for each in print_documents(cards, Paper.A4)] == [6] * 4


@pytest.mark.parametrize(("code", "large_print"), [(None, True), ("A", False)])
def test_every_card_fits_in_large_print_and_in_a_batch(checked, code, large_print):
    bank, options = (check_bank(batch=code) if code else checked).bank, PrintOptions(large_print=large_print)
    for level in bank.levels:
        cards = riddle_cards(bank.cards(level), level, options)
        assert (cards.problems, overflows(cards), cards.sheets.count) == ((), (), 12 if large_print else 6)


def test_no_two_figures_of_a_quest_share_a_picture():
    for world in shipped_quests():
        figures = [*world.species.values(), *world.allies.values(), *world.roles.values()]
        assert len({figure.picture for figure in figures}) == len(figures)
