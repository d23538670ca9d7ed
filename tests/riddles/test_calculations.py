"""Calculations as teachers type them in the form."""

import pytest

from jeux.proof import Status, prove
from jeux.riddles.bank import Source
from jeux.riddles.entries import read_riddle
from jeux.riddles.form import RiddleForm, entry_of, form_of
from jeux.riddles.proving import key_of, wrap_of


def typed(answer, **fields):
    return entry_of(RiddleForm.of({"text": "Combien ?", "answer": answer, "proof": "calculation", **fields}), 901)


def status(entry):
    riddle, _ = read_riddle(entry, Source("", {}))
    return prove(riddle.proof, key_of(riddle), wrap=wrap_of(riddle.answer)).status


@pytest.mark.parametrize(
    ("calculation", "answer"),
    [
        *((each, "42") for each in ("7*6 = 42", "7 x 6", "7x6", "7 X 6=42", "7 × 6 =", "=7*6", "42 = 7 x 6", "7·6")),
        *((each, "42") for each in ("7 x 6 = ?", "7 fois 6", "84 : 2", "84:2", "84 ÷ 2 = 42.", "84 divisé par 2")),
        *((each, "42") for each in ("Total = 7 x 6", "7 x 6 = 40 + 2 = 42", "7 x 6 = 42 billes", "7(4 + 2)")),
        *((each, "42") for each in ("[3 + 4] x (8 – 2)", "7 cm x 6 cm = 42 cm²", "7 boîtes x 6 œufs", "6² + 6")),
        *((each, "42") for each in ("√36 x 7", "50 % de 84", "84 x 50 %", "3/4 de 56", "7 x 5 = 35 ; 35 + 7 = 42")),
        *((each, "42") for each in ("max(42,5)", "if(1 = 1, 42, 0)", "ceil(83 : 2)", "(142 mod 100) x 1")),
        ("1,5 x 3 = 4,5", "4,5"),
        ("2,50 € + 1,25 €", "3,75"),
        ("1 200 + 12 500", "13 700"),
        ("1/2 : 1/4", "2"),
        ("1/2 ÷ 1/4 = 2", "2"),
        ("1 1/2 + 1/4 = 7/4", "7/4"),
        ("3 - 5 = -2", "-2"),
        ("80 % - 60 % = 20 %", "20"),
        ("1/4 = 25 %", "25"),
        ("15 : 60 x 100 = 25 %", "25"),
        ("17 : 5 = 3 reste 2", "3"),
        ("17 : 5 = 3 (reste 2)", "2"),
        ("17 ÷ 5 = 3 r 2", "4"),
    ],
)
def test_it_proves_the_right_key_and_no_other(calculation, answer):
    entry, faults = typed(answer, calculation=calculation)
    assert faults == []
    assert status(entry) is Status.PROVED
    assert form_of(entry) is not None
    assert status(typed("1", calculation=calculation)[0]) is Status.WRONG


@pytest.mark.parametrize(
    ("kind", "calculation", "answer"),
    [
        ("time", "14 h 30 + 45 min = 15 h 15", "15 h 15"),
        ("time", "8:15 + 0:45", "9 h"),
        ("time", "22h + 5h = 3h", "3 h"),
        ("duration", "3 x 25 min = 1 h 15", "1 h 15"),
        ("list", "7 x 6 = 42 ; 1,5 x 2", "42 ; 3"),
    ],
)
def test_other_kinds_of_key(kind, calculation, answer):
    assert status(typed(answer, kind=kind, calculation=calculation)[0]) is Status.PROVED


@pytest.mark.parametrize(
    ("calculation", "said"),
    [
        ("7 x 6 = 43", "“7 x 6” makes 42, not “43”."),
        ("7 x 6 = 42 + 3 = 45", "“7 x 6” makes 42, not “42 + 3”."),
        ("17 : 5 = 3 reste 1", "This division makes 3, remainder 2."),
        ("2 m + 30 cm", "This calculation mixes units."),
    ],
)
def test_a_slip_in_the_calculation_is_not_blamed_on_the_key(calculation, said):
    (fault,) = typed("42", calculation=calculation)[1]
    assert (str(fault.cause), fault.where) == (said, ("proof", "find"))


@pytest.mark.parametrize(
    ("unknowns", "conditions", "target"),
    [
        ("lou: 1..99\nines: 1..99", "ines = 3 x lou\nines + 6 = 2(lou + 6)", "lou"),
        ("x: réel", "2x + 0,5 = 12,5", "x"),
        ("m: 1..99", "3m : 2 = 18", "m : 2"),
    ],
)
def test_conditions_too(unknowns, conditions, target):
    entry, _ = typed("6", proof="unknowns", unknowns=unknowns, conditions=conditions, target=target)
    assert status(entry) is Status.PROVED
