"""The digits of a form follow the numbers that vary, and the teacher is asked when they could mean two things."""

from dataclasses import replace
from fractions import Fraction
from itertools import islice

import pytest

from jeux.core.yaml_files import read_yaml
from jeux.riddles.bank import Source
from jeux.riddles.bank_files import BUILTIN, bank_files
from jeux.riddles.draws import valid_draws
from jeux.riddles.entries import read_riddle
from jeux.riddles.form import NumberRow, RiddleForm, entry_of, form_of

BOXES = RiddleForm(
    text="Léa a {n1} boîtes de 3 billes, et 4 autres billes. Combien en a-t-elle ?",
    numbers=(NumberRow("n1", "13", "5", "20"),),
    answer="43",
    proof="calculation",
    calculation="13 x 3 + 4 = 43",
    hint="Compte d’abord les 13 boîtes.",
    explanation="13 boîtes x 3 = 39 billes. Puis 39 + 4 = 43.",
)


def draws(form, base=None):
    """Returns each draw with the value of n1."""
    entry, faults = entry_of(form, 901, base)
    assert faults == []
    assert entry_of(form_of(entry), 901, entry) == (entry, [])
    assert entry_of(replace(form_of(entry), answer=f"{form.answer} "), 901, entry)[0].get("let") == entry["let"]
    found = list(islice(valid_draws(read_riddle(entry, Source("", {}))[0], "test"), 8))
    assert len(found) > 2
    return [(draw.recipe["let"]["n1"], draw) for draw in found]


def plain(text):
    return " ".join(text.split())


def options(form):
    (doubt,) = entry_of(form, 901)[1]
    return [text for _, text in doubt.options]


def test_the_calculation_the_hint_and_the_explanation_follow():
    for value, draw in draws(BOXES):
        n = int(value)
        assert draw.answer.written == str(3 * n + 4)
        assert plain(draw.hint) == f"Compte d’abord les {n} boîtes."
        assert plain(draw.explanation).endswith(f"3 = {3 * n} billes. Puis {3 * n} + 4 = {3 * n + 4}.")


def test_a_second_number_is_followed_after_the_riddle_was_saved():
    base = entry_of(BOXES, 901)[0]
    form = form_of(base)
    assert "auto" not in str(form)
    rows = (*form.numbers, NumberRow("n2", "3", "2", "9"))
    for value, draw in draws(replace(form, text=form.text.replace("de 3", "de {n2}"), numbers=rows), base):
        inside = int(value) * int(draw.recipe["let"]["n2"])
        assert plain(draw.explanation).endswith(f"Puis {inside} + 4 = {inside + 4}.")


@pytest.mark.parametrize(
    "proof",
    [
        {"calculation": "(13 - 5) : 4"},
        {"proof": "unknowns", "unknowns": "part: réel", "conditions": "4 x part + 5 = 13", "target": "part"},
    ],
)
def test_a_key_stays_whole_and_positive(proof):
    form = replace(BOXES, text="{n1} billes, moins 5, pour 4 amis ?", answer="2", hint="", explanation="", **proof)
    found = draws(replace(form, numbers=(NumberRow("n1", "13", "1", "22"),)))
    assert {value for value, _ in found} == {"9", "13", "17", "21"}


@pytest.mark.parametrize(
    ("text", "row", "calculation", "key", "expected"),
    [
        ("{n1} % de 80 ?", ("25", "5", "50", "5"), "25 % de 80", {"answer": "20"}, lambda n: str(n * 4 // 5)),
        ("{n1} % de 80 ?", ("25", "5", "50", "5"), "{n1} % de 80", {"answer": "20"}, lambda n: str(n * 4 // 5)),
        ("Le double de {n1} ?", ("7", "3", "9"), "7x2", {"answer": "14"}, lambda n: str(2 * n)),
        ("8 h 15, et {n1} min ?", ("20", "5", "40"), "8 h 15 + 20 min", {"answer": "8 h 35", "kind": "time"},
         lambda n: f"8 h {15 + n}"),
        ("Développe 4(x + {n1}).", ("3", "2", "9"), "4(x + 3)", {"answer": "4x + {4 x n1}", "kind": "expression"},
         lambda n: f"4x + {4 * n}"),
    ],
)  # fmt: skip
def test_other_calculations(text, row, calculation, key, expected):
    form = RiddleForm(text=text, numbers=(NumberRow("n1", *row),), proof="calculation", calculation=calculation, **key)
    for value, draw in draws(form):
        assert plain(draw.answer.written) == expected(int(value))


def test_a_result_that_is_the_key_is_written_as_the_key_is():
    form = replace(BOXES, text="Simplifie {n1}/24.", numbers=(NumberRow("n1", "18", "2", "22"),), answer="3/4", hint="")
    for value, draw in draws(replace(form, calculation="18/24", explanation="18/24 = 3/4", lowest_terms="true")):
        assert plain(draw.explanation) == f"{value}/24 = {Fraction(int(value), 24)}"


def test_the_right_choice_follows():
    form = replace(BOXES, kind="choice", answer="", choice_a="43 billes", choice_b="{20} billes", right="A")
    for value, draw in draws(form):
        assert plain(draw.answer.choices["AB".index(draw.answer.written)]) == f"{3 * int(value) + 4} billes"


def test_a_number_that_could_mean_two_things_is_asked_about():
    halves = RiddleForm(
        text="{n1} sacs de 10 billes. Combien fait la moitié ?",
        numbers=(NumberRow("n1", "2", "2", "9"),),
        answer="10",
        proof="calculation",
        calculation="2 x 10 : 2",
    )
    assert options(halves) == ["{n1} * 10 / 2", "{2} * 10 / 2"]
    assert options(replace(halves, calculation="{n1} * 10 / 2")) == ["{n1} * 10 / {n1}", "{n1} * 10 / {2}"]
    for value, draw in draws(replace(halves, calculation="{n1} * 10 / {2}")):
        assert draw.answer.written == str(5 * int(value))
    assert options(replace(BOXES, calculation="13 + 26 + 4")) == ["13 + {26} + 4"]
    assert options(replace(BOXES, explanation="Déjà 39 billes.")) == ["Déjà {n1 × 3} billes.", "Déjà {39} billes."]
    assert options(replace(BOXES, title="Les 13 boîtes")) == ["Les {n1} boîtes", "Les {13} boîtes"]


@pytest.mark.parametrize(
    "changes",
    [{"proof": "none"}, {"calculation": "{43}"}, {"figure": "new", "description": "Il y a 13 boîtes."}],
)
def test_a_number_that_the_key_or_the_picture_cannot_follow_is_refused(changes):
    assert [fault.where for fault in entry_of(replace(BOXES, **changes), 901)[1]] == [("vary",)]


def test_a_calculation_that_is_typed_again_must_still_use_the_number():
    rows = (NumberRow("n1", "2", "2", "9"),)
    form = RiddleForm(text="Le double de {n1} ?", numbers=rows, answer="4", proof="calculation", calculation="n1 x {2}")
    base = entry_of(form, 901)[0]
    assert [f.where for f in entry_of(replace(form_of(base), calculation="2 x 2"), 901, base)[1]] == [("vary",)]


def test_a_number_in_words_cannot_follow():
    assert [fault.where for fault in entry_of(replace(BOXES, hint="Les treize boîtes."), 901)[1]] == [("hint",)]


def test_every_shipped_riddle_passes_through_the_form_unchanged():
    for entry in (entry for file in bank_files(BUILTIN) for entry in read_yaml(file).data["riddles"]):
        form = form_of(entry)
        edited = entry_of(replace(form, text=f"{form.text} Bravo !"), int(entry["number"]), entry)
        assert edited == ({**entry, "text": f"{form.text} Bravo !"}, [])
