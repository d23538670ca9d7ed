"""What is asked of the shipped riddles and creatures."""

from collections import Counter
from pathlib import Path

import pytest

from jeux.actions.check import check_bank
from jeux.actions.quests import shipped_quests
from jeux.core.skills import Skill
from jeux.printing.documents.card_game.riddle_cards import riddle_cards
from jeux.printing.options import PrintOptions
from jeux.printing.previews import overflows
from jeux.proof import Status, calculate
from jeux.riddles.bank import Bank, Selection
from jeux.riddles.catalogue import wordings
from jeux.riddles.draws import draw
from jeux.riddles.loading import open_bank
from jeux.riddles.named_numbers import as_list
from jeux.riddles.proving import key_of

DECKS = [(level, deck) for level, count in {1: 7, 2: 4, 3: 2, 4: 1}.items() for deck in range(1, count + 1)]


def deck_of(bank, level, deck):
    return Bank(tuple(filter(Selection([level], deck=deck).holds, bank.riddles)))


@pytest.fixture(scope="module")
def checked():
    return check_bank(strict=True)


def test_every_key_is_proved_with_no_warning(checked):
    assert (checked.problems, checked.warnings) == ((), ())
    assert set(checked.statuses.values()) == {Status.PROVED}


def test_the_catalogue_tells_what_the_files_say(checked):
    summaries = sorted(open_bank().unread)
    assert [each.number for each in summaries] == list(checked.bank.by_number)
    for summary, riddle in zip(summaries, checked.bank.riddles, strict=True):
        assert summary[:-1] == tuple(getattr(riddle, name) for name in summary._fields[:-1])
        assert (summary.source.file, summary.source.line()) == (riddle.source.file, riddle.source.line())


def test_a_search_sees_each_riddles_title_and_figure(checked):
    written = wordings({Path(riddle.source.file) for riddle in checked.bank.riddles})
    assert [r.number for r in checked.bank.riddles if written[r.number].has_picture != r.has_picture] == []
    assert all(each.title.strip() and each.text.count(" ") > 3 for each in written.values())


@pytest.mark.parametrize(("level", "deck"), DECKS)
def test_each_deck_is_full_varied_and_pays_like_the_first(checked, level, deck):
    first, bank = (deck_of(checked.bank, level, each) for each in (1, deck))
    riddles, start = bank.riddles, 100 * level if deck == 1 else 1000 * level + 100 * deck
    assert [riddle.number for riddle in riddles] == list(range(start + 1, start + 49))
    assert Counter(riddle.reward for riddle in riddles) == Counter(riddle.reward for riddle in first.riddles)
    assert min(Counter(riddle.difficulty for riddle in riddles)[step] for step in (1, 2, 3)) >= 10
    assert len({riddle.family for riddle in riddles}) >= 16
    assert len({riddle.strand for riddle in riddles}) == 7
    assert sum(riddle.has_picture for riddle in riddles) >= 12
    assert all(card.front.family != card.back.family for card in bank.cards(level))


def test_the_decks_are_the_whole_bank_and_no_family_is_large(checked):
    assert len(checked.bank.riddles) == 48 * len(DECKS)
    assert max(Counter((riddle.level, riddle.family) for riddle in checked.bank.riddles).values()) <= 4
    assert all(riddle.ages[1] - riddle.ages[0] <= 3 for riddle in checked.bank.riddles)


@pytest.mark.parametrize("age", [8, 10, 12])
def test_each_age_has_a_year_of_riddles(checked, age):
    riddles = list(filter(Selection(ages=[age]).holds, checked.bank.riddles))
    topics = Counter(topic for riddle in riddles for topic in riddle.topics)
    assert len(riddles) >= 180
    assert len({riddle.family for riddle in riddles}) >= 50
    assert sum(count >= 12 for count in topics.values()) >= 12
    assert min(Counter(riddle.difficulty for riddle in riddles)[step] for step in (1, 2, 3)) >= 0.2 * len(riddles)
    assert sum(riddle.has_picture for riddle in riddles) >= len(riddles) / 2
    assert 0.12 <= sum(bool(riddle.answer.choices) for riddle in riddles) / len(riddles) <= 0.3
    assert age > 8 or sum(riddle.ages[1] >= 10 for riddle in riddles) <= len(riddles) / 2


def test_no_letter_is_favoured(checked):
    letters = Counter(riddle.answer.written for riddle in checked.bank.riddles if riddle.answer.choices)
    assert max(letters.values()) <= 0.3 * letters.total()


def test_each_riddle_is_complete(checked):
    for riddle in checked.bank.riddles:
        assert all((riddle.title, riddle.picture, riddle.family, riddle.hint, riddle.explanation)), riddle.number
    assert len({riddle.title for riddle in checked.bank.riddles}) == len(checked.bank.riddles)


def test_the_base_numbers_meet_the_conditions_of_a_draw(checked):
    """Those conditions keep a tempting wrong method from giving the key, and the base is what prints by default."""
    for riddle in filter(lambda riddle: riddle.recipe, checked.bank.riddles):
        values = {**riddle.proof.constants, "answer": key_of(riddle)}
        assert all(calculate(each, values) for each in as_list(riddle.recipe.get("keep", ()))), riddle.number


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


def test_the_gargoyles_stand_in_a_circle_whatever_their_number(checked):
    (gargoyles,) = (riddle for riddle in checked.bank.riddles if riddle.number == 443)
    versions = [gargoyles, *(draw(gargoyles, f"T{rank}") for rank in range(12))]
    keys = {each.text.split()[0]: str(each.answer).split()[0] for each in versions}
    assert keys == {"6": "18", "7": "29", "8": "47", "9": "76"}


@pytest.mark.parametrize(("level", "deck"), DECKS)
def test_every_card_fits_in_large_print(checked, level, deck):
    cards = riddle_cards(deck_of(checked.bank, level, deck).cards(level), level, PrintOptions(large_print=True), deck)
    assert (cards.problems, overflows(cards), cards.sheets.count) == ((), (), 12)


def test_no_two_figures_of_a_quest_share_a_picture():
    for world in shipped_quests():
        figures = [*world.species.values(), *world.allies.values(), *world.roles.values()]
        assert len({figure.picture for figure in figures}) == len(figures)
