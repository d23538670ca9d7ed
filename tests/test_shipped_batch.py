"""The shipped riddles in a batch: what was printed stays true. `tools/try_batches.py` lays out whole batches."""

import csv
from pathlib import Path

import pytest

from jeux.marking.judging import judge
from jeux.printing.documents.card_game.riddle_cards import riddle_cards
from jeux.printing.options import PrintOptions
from jeux.printing.previews import overflows
from jeux.proof import Status
from jeux.riddles.bank import LEVELS, Card
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import open_bank
from jeux.riddles.proving import conclusion_of
from shipped import shipped_bank

PRINTED_KEYS = Path(__file__).with_name("printed-keys.tsv")


@pytest.fixture(scope="module")
def drawn():
    """Each draw has the key that its proof found."""
    return in_batch(open_bank(["builtin"]), "A")


@pytest.fixture(scope="module")
def pairs(drawn):
    return list(zip(shipped_bank().riddles, drawn.bank.riddles, strict=True))


@pytest.fixture(scope="module")
def sample(drawn):
    """Has the longest riddle of each level, of each kind of figure and of each kind of answer."""
    riddles = sorted(drawn.bank.riddles, key=lambda riddle: len(riddle.text))
    longest = {
        trait: riddle
        for riddle in riddles
        for trait in (("level", riddle.level), ("answer", riddle.kind), riddle.figure and riddle.figure.kind)
    }
    return list({riddle.number: riddle for riddle in longest.values()}.values())


def test_a_batch_changes_most_keys_and_is_marked_right(drawn, pairs):
    assert (drawn.problems, drawn.warnings) == ((), ())
    assert sum(old.answer.items != fresh.answer.items for old, fresh in pairs) >= 0.75 * len(pairs)
    assert all(judge(f"R : {fresh.answer}", fresh.answer).is_right for _, fresh in pairs)


def test_each_riddle_keeps_its_number_its_key_and_its_draw(pairs):
    """Printed cards rest on these keys. A new riddle adds a row, and only a key that was wrong changes one."""
    with PRINTED_KEYS.open(encoding="utf-8", newline="") as file:
        printed = {int(row["riddle"]): (row["base"], row["A"]) for row in csv.DictReader(file, delimiter="\t")}
    assert {old.number: (old.answer.written, fresh.answer.written) for old, fresh in pairs} == printed


def test_each_kind_of_drawn_riddle_is_proved_as_it_is_written(sample):
    assert {riddle.number: conclusion_of(riddle).status for riddle in sample} == dict.fromkeys(
        (riddle.number for riddle in sample), Status.PROVED
    )


@pytest.mark.parametrize("level", LEVELS)
def test_each_kind_of_drawn_riddle_fits_on_its_card(sample, level):
    cards = riddle_cards([Card(riddle, None) for riddle in sample if riddle.level == level], level, PrintOptions())
    assert (cards.problems, overflows(cards)) == ((), ())
