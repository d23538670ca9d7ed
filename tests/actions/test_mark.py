"""Marking from a Python program."""

import pytest
from rounds import form, keys_of, signs, stored_round, varying_bank

from classes import a_class
from jeux.actions.mark import mark_sheets, settle
from jeux.classroom.names import UnsureNamesError, Whose
from support import succeed

BANK = ["bank.yaml"]


@pytest.fixture
def file():
    varying_bank()
    return a_class()


def test_a_round_is_stored_only_when_its_class_is_named(file):
    sheet = form({"Léa": [*keys_of(stored_round(file))[:3], "1"]})
    marking = mark_sheets([str(sheet)], banks=BANK)
    assert [(pupil.name, pupil.score, pupil.given) for pupil in marking.pupils] == [("Léa Roy", 3, 4)]
    assert (marking.keys.round.number, marking.number, signs(file, "Léa")) == (1, None, "....")
    assert (mark_sheets([sheet], class_name="6B", banks=BANK).number, signs(file, "Léa")) == (1, "+++-")


def test_a_question_is_an_error_that_an_argument_answers(file):
    sheet = form({"Tomtom": keys_of(stored_round(file))})
    with pytest.raises(UnsureNamesError):
        mark_sheets([sheet], class_name="6B", round_number=1, banks=BANK)
    mark_sheets([sheet], class_name="6B", round_number=1, banks=BANK, whose=Whose({"Tomtom": "Tom Diallo"}))
    assert signs(file, "Tom") == "++++"


@pytest.mark.parametrize("is_a_round", [True, False])
def test_a_settled_review_is_stored_with_the_results(file, is_a_round):
    first, *others = keys_of(stored_round(file)) if is_a_round else ["10"] * 4
    marking = mark_sheets([form({"Léa": [f"environ {first}", *others]})], class_name="6B", banks=BANK)
    settled = settle(marking, {marking.pupils[0].answers[0].case: True})
    assert (marking.pupils[0].score, settled.pupils[0].score) == (3, 4)
    assert succeed("class", "report")["total"]["right"] == 4
