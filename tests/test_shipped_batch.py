"""The shipped riddles in a batch: what was printed stays true, and every card fits."""

import csv
from pathlib import Path

import pytest

from jeux.actions.check import check_bank
from jeux.marking.judging import judge
from jeux.printing.documents.card_game.riddle_cards import riddle_cards
from jeux.printing.options import PrintOptions
from jeux.printing.previews import overflows
from jeux.proof import Status
from shipped import shipped_bank

PRINTED_KEYS = Path(__file__).with_name("printed-keys.tsv")


@pytest.fixture(scope="module")
def base():
    return shipped_bank()


@pytest.fixture(scope="module")
def drawn():
    return check_bank(batch="A", strict=True)


def test_a_batch_is_proved_changes_most_keys_and_is_marked_right(base, drawn):
    assert (drawn.problems, drawn.warnings, set(drawn.statuses.values())) == ((), (), {Status.PROVED})
    pairs = list(zip(base.riddles, drawn.bank.riddles, strict=True))
    assert sum(old.answer.items != fresh.answer.items for old, fresh in pairs) >= 0.75 * len(pairs)
    assert all(judge(f"R : {fresh.answer}", fresh.answer).is_right for _, fresh in pairs)


def test_each_riddle_keeps_its_number_its_key_and_its_draw(base, drawn):
    """Printed cards rest on these keys. A new riddle adds a row, and only a key that was wrong changes one."""
    with PRINTED_KEYS.open(encoding="utf-8", newline="") as file:
        printed = {int(row["riddle"]): (row["base"], row["A"]) for row in csv.DictReader(file, delimiter="\t")}
    pairs = zip(base.riddles, drawn.bank.riddles, strict=True)
    assert {old.number: (old.answer.written, fresh.answer.written) for old, fresh in pairs} == printed


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_every_card_fits_in_a_batch(drawn, level):
    cards = riddle_cards(drawn.bank.cards(level), level, PrintOptions())
    assert (cards.problems, overflows(cards)) == ((), ())
