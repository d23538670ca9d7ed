"""The tables of answers in `fixtures/` are model-written and model-labelled: no pupil wrote them."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jeux.core import french
from jeux.core.keys import MAX_ANSWER_LENGTH, Kind, read_answer
from jeux.marking.grammar import vocabulary
from jeux.marking.judging import judge
from shipped import shipped_bank


def key_of(kind, key, unit=""):
    return read_answer(Kind(kind), key.split("|") if kind in ("list", "set") else key, unit)


def labelled_rows():
    for path in sorted((Path(__file__).parent / "fixtures").glob("*.tsv")):
        yield from (line.split("\t") for line in path.read_text("utf-8").split("\n")[1:] if line)


@pytest.mark.parametrize("rule", [f"M{number}" for number in range(1, 34)])
def test_each_rule_on_its_labelled_answers(rule):
    rows = [row for row in labelled_rows() if row[5] == rule]
    assert rows
    assert [(typed, judge(typed, key_of(*key)).verdict) for *key, typed, _, _ in rows] == [(r[3], r[4]) for r in rows]


@pytest.mark.parametrize(
    ("key", "right", "review", "wrong"),
    [
        (
            ("number", "12", "billes"),
            "12 biles|12e|3 sacs x 4 billes = 12 billes",
            "12 et quelques|12+|Léa - 12|√144|12 π|l2",
            "12 mille",
        ),
        (
            ("number", "12"),
            "12 exactement",
            "le double de 12|12 au carré|différent de 12|12 est faux|Réponse - 12",
            "13",
        ),
        (("number", "3", "millions"), "trois millions|3 000 000", "3 pommes", "3000"),
        (("number", "26", "mai"), "le 26 mai", "26/05", "27/05"),
        (("number", "4", "écus"), "quatre ecus", "4 sous|4 $", "4 écus 50"),
        (("number", "1.5", "m"), "1 m 50", "1 m 500", "1 m 05"),
        (("time", "8:30"), "8h1/2", "8,30", "8h1/4"),
        (("text", "x<3"), "x < 3|R : x<3.", "x 3", "x>3"),
        (("text", "<"), "<|R : <", "< ou >", ">|="),
        (("text", "A+"), "a+|c'est A+", "A", "A-"),
        (("set", "3|5"), "5 et 3", "3+5|de 3 à 5", "8"),
        (("number", "21"), "vingt un|vingtetun|le vingt et unième", "vint et un", "vingt"),
        (("number", "20"), "vingt billes", "vingt-sinq", "vingt-cinq"),
        (("number", "1.5"), "un et un demi", "1, 5", "1 5"),
        (("number", "3/4"), "3\\4", "75 %|3 chances sur 4|3:4", "4 sur 3"),
        (("number", "-5", "°C"), "5 sous zéro|il fait moins cinq", "-5 kg", "5°"),
        (("number", "2.5", "kg"), "2 kg et demi", "2 kg 5", "2 kg 050"),
        (("number", "200", "$"), "deux cents|deux cents dollars", "200 €", "200 cents"),
        (("number", "90", "minutes"), "1 h 30|1:30|après 90 min", "90 m", "90 s"),
        (("number", "60", "km/h"), "60 kilomètres à l'heure|1 km/min", "60 km", "60 m/s"),
        (("number", "12", "pas"), "12 pas", "12 ou 13 pas", "13 pas"),
        (("time", "12:00"), "midi|12 pm", "12 h du matin", "12 am|minuit"),
        (("time", "19:45"), "huit heures moins le quart du soir|19:45:00", "19 45|après 19 h 45|18 h 105", "19 h"),
        (("text", "C"), "c'est C|(c)", "C ou D|C D", "B|c'est A"),
        (("text", "est"), "c'est l'est", "est ou ouest", "c'est le nord|nord-est"),
        (("text", "non"), "Non.|je pense que non", "oui et non", "oui"),
        (("text", "porte verte"), "la porte verte", "verte", "porte rouge"),
        (("text", "dimanche"), "un dimanche", "dimmenche", "samedi"),
        (("text", "🍎"), "🍎", "🍎 ou 🍐", "🍐"),
        (("set", "2|3|5"), "x=2, y=3, z=5", "235|2/3/5|beaucoup", "2, 3"),
        (("list", "A|C"), "A, C", "AC", "A D C|A L C"),
        (("list", "Léa|Tom"), "d'abord Léa, ensuite Tom", "1. Léa 2. Tom|Léa après Tom", "Léa Tom Max"),
        (("list", "100|1500"), "100 1500|100, 1 500", "100 ou 1500", "100, 1, 500"),
    ],
    ids=lambda value: value[1] if isinstance(value, tuple) else "",
)
def test_what_the_rules_leave_open(key, right, review, wrong):
    for verdict, answers in (("right", right), ("review", review), ("wrong", wrong)):
        assert {typed: judge(typed, key_of(*key)).verdict for typed in answers.split("|")} == dict.fromkeys(
            answers.split("|"), verdict
        )


@pytest.mark.parametrize(
    ("typed", "verdict"), [("aucun", "right"), ("{}", "right"), ("∅", "right"), ("3", "wrong"), ("", "blank")]
)
def test_the_empty_set(typed, verdict):
    assert judge(typed, read_answer(Kind.SET, [])).verdict == verdict


def test_accepted_spellings_count_for_every_kind():
    third, green = (
        replace(key_of("number", "1/3"), accept=("0,33",)),
        replace(key_of("text", "verte"), accept=("vert",)),
    )
    assert [judge(typed, third).verdict for typed in ("R : 0,33.", "0,333", "033")] == ["right", "review", "wrong"]
    assert [judge(typed, green).verdict for typed in ("c'est le VERT", "vert ou rouge")] == ["right", "review"]


def test_reasons_say_what_to_look_at():
    assert "rounded" in str(judge("0,33", key_of("number", "1/3")).reason)
    assert "another order" in str(judge("4, 2", key_of("list", "2|4")).reason)
    assert "converted" in str(judge("1200 cm", key_of("number", "12", "m")).reason)


def test_every_shipped_key_is_right_as_the_answer_key_prints_it():
    for riddle in shipped_bank().riddles:
        key = riddle.answer
        for printed in (str(key), key.typed, f"Réponse : {key}.", f"C'est {key.typed}"):
            assert judge(printed, key).is_right, (riddle.number, printed)


NUMBERS = st.one_of(
    st.integers(-(10**7), 10**7).map(Fraction),
    st.fractions(-100, 100, max_denominator=12),
    st.integers(-(10**6), 10**6).map(lambda thousandths: Fraction(thousandths, 1000)),
)
UNITS = st.sampled_from(
    ["", "cm", "m²", "kg", "L", "$", "€", "écus", "%", "°", "km/h", "minutes", "h", "ans", "billes", "pas"]
)


@given(NUMBERS, UNITS, st.booleans(), st.sampled_from([1, -1, 10, Fraction(1, 10), Fraction(1, 1000)]))
def test_a_number_is_right_and_its_neighbour_is_not(value, unit, as_fraction, step):
    key, neighbour = (
        read_answer(Kind.NUMBER, french.number(v, as_fraction=as_fraction), unit) for v in (value, value + step)
    )
    assert judge(f"Il y a {key}.", key).is_right
    assert judge(f"R : {key.typed}", key).is_right
    assert not judge(f"Il y a {neighbour}.", key).is_right


@given(st.sampled_from(["time", "duration"]), st.integers(0, 1439), st.sampled_from([1, 5, 60, 720]))
def test_a_time_is_right_and_its_neighbour_is_not(kind, minutes, step):
    key, neighbour = (key_of(kind, f"{m % 1440 // 60}:{m % 60:02}") for m in (minutes, minutes + step))
    assert judge(f"C'est {key}.", key).is_right
    assert not judge(f"C'est {neighbour}.", key).is_right


ITEMS = st.lists(NUMBERS, min_size=2, max_size=5, unique=True).map(
    lambda values: [french.number(v) for v in values]
) | st.lists(
    st.sampled_from(["A", "D", "L", "Léa", "Marie-Ève", "vert clair", "l'ogre", "🍎"]),
    min_size=2,
    max_size=5,
    unique=True,
)


@given(ITEMS, st.sampled_from([Kind.LIST, Kind.SET]))
def test_a_list_is_right_and_its_neighbours_are_not(items, kind):
    key = read_answer(kind, items)
    assert judge(f"R : {key}", key).is_right
    assert judge(str(read_answer(kind, items[::-1])), key).is_right == (kind is Kind.SET)
    assert not judge(str(read_answer(kind, items[1:])), key).is_right


KEYS = [key_of(*row) for row in {tuple(row[:3]): None for row in labelled_rows()}]
PIECES = [
    *sorted(
        vocabulary.CARDINALS
        | vocabulary.SEPARATORS
        | set(vocabulary.OPERATORS)
        | set(vocabulary.SHARES)
        | set(vocabulary.UNITS)
    ),
    *[
        "0",
        "1",
        "12",
        "999",
        "9" * 60,
        "½",
        "virgule",
        "dixième",
        "unième",
        "zéro",
        "moins",
        "sur",
        "midi",
        "du soir",
        "de",
        "virgule ²",
        "'",
    ],
]


@settings(max_examples=250)
@given(
    st.lists(st.sampled_from(PIECES), max_size=12),
    st.sampled_from(["", " "]),
    st.text(max_size=4),
    st.sampled_from(KEYS),
)
def test_no_text_breaks_the_marker(pieces, space, noise, key):
    assert str(judge(space.join(pieces) + noise, key).reason).endswith(".")


@pytest.mark.parametrize(
    "piece", ["(", "-", "9^", "√", "un ", "2 mille ", "1/", "vingt et ", "sinq ", "1 h ", "a", "= ", "1²"]
)
def test_an_answer_that_repeats_itself_up_to_the_limit_gets_a_verdict(piece):
    typed = (piece * MAX_ANSWER_LENGTH)[: MAX_ANSWER_LENGTH - 1] + "7"
    for key in [("number", "3", "m"), ("time", "3:00"), ("duration", "3:00"), ("text", "Léa"), ("set", "Léa|3")]:
        assert not judge(typed, key_of(*key)).is_right
    assert "too long" in str(judge(typed + "7", key_of("number", "3")).reason)
