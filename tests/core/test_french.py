from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeux.core import french
from jeux.core.keys import read_number


def visible(text):
    return text.replace("\N{NO-BREAK SPACE}", "~")


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("l'âge d'Inès", "l’âge d’Inès"),
        ('Il dit "bonjour" et «salut»', "Il dit «~bonjour~» et «~salut~»"),
        ("Combien? Vite! Voici: a; b", "Combien~? Vite~! Voici~: a~; b"),
        ("Combien\u202f?", "Combien~?"),
        ("12 500 écus et 3 kg", "12~500~écus et 3~kg"),
        ("25% de 2$", "25~% de 2~$"),
        ("à 14 h 05 ou 14:05", "à 14~h~05 ou 14:05"),
        ("1.5 L, le 1.2.2025.", "1,5~L, le 1.2.2025."),
        ("3 x 4 - 2 = 2*5", "3 ×~4 −~2 =~2 ×~5"),
        ("de -3 à (-5), pages 10-12, a-t-il", "de −3 à (−5), pages 10-12, a-t-il"),
        ("12 cm2 et 3 m3", "12~cm² et 3~m³"),
        ("3 maisons, 2 l'ont, 4 sacs", "3 maisons, 2 l’ont, 4 sacs"),
        ("90° - 26°, 18 - x, n - 1, Léa - 3, 2 - l'un", "90° − 26°, 18 − x, n − 1, Léa - 3, 2 - l’un"),
        ("2x + 3", "2x + 3"),
        ("2x(x + 3) et 2x(4+3)", "2x(x + 3) et 2 ×~(4+3)"),
        ("1, 2, 3...", "1, 2, 3…"),
        ("e\u0301cus", "écus"),
    ],
)
def test_typography(typed, printed):
    assert visible(french.typeset(typed)) == printed
    assert visible(french.typeset(french.typeset(typed))) == printed


@given(st.text("0123456789abhgm .,;:?!'\"-*/%«»"))
def test_typography_keeps_every_letter_and_digit(text):
    def kept(text):
        return [c for c in text.replace("²", "2").replace("³", "3") if c.isalnum()]

    assert kept(french.typeset(text)) == kept(text)


def test_paragraphs_and_line_breaks_are_kept():
    assert french.typeset_paragraphs("Un\ndeux\n \n\ntrois\n") == "Un\ndeux\n\ntrois"


@pytest.mark.parametrize(
    ("text", "special"),
    [
        ("les 3/4, puis 1⁄2.", [("fraction", "3/4"), ("fraction", "1/2")]),
        ("le 3/4/2025, 1,5/2 et 60 km/h", []),
        ("3/1 000 et 12 500/4", [("fraction", "3/1 000"), ("fraction", "12 500/4")]),
        ("6/2², le 14/07", []),
        ("🍎🍎 🐦‍🔥", [("emoji", "🍎"), ("emoji", "🍎"), ("emoji", "🐦‍🔥")]),
        ("🇫🇷 3️⃣ 👍🏽 ▶️", [("emoji", "🇫🇷"), ("emoji", "3️⃣"), ("emoji", "👍🏽"), ("emoji", "▶️")]),
    ],
)
def test_fractions_and_emoji_are_set_apart(text, special):
    runs = french.split_runs(text)
    assert [run for run in runs if run[0] != "text"] == special
    assert "".join(run for _, run in runs) == text.replace("⁄", "/")


@pytest.mark.parametrize(
    ("value", "written"), [("1500", "1500"), ("12500", "12~500"), ("-1.05", "−1,05"), ("1/8", "0,125"), ("2/3", "2/3")]
)
def test_numbers(value, written):
    assert visible(french.number(Fraction(value))) == written


@given(st.fractions(-(10**9), 10**9, max_denominator=10**4), st.booleans())
def test_a_written_number_reads_back_exactly(value, as_fraction):
    assert read_number(french.number(value, as_fraction=as_fraction)).value == value


def test_times_and_durations():
    assert [visible(french.clock_time(n)) for n in (845, 480, 1445)] == ["14~h~05", "8~h", "0~h~05"]
    written = [visible(french.duration(n)) for n in (90, 45, 120, Fraction(5, 2), 0)]
    assert written == ["1~h~30~min", "45~min", "2~h", "2~min~30~s", "0~min"]


def test_dates():
    assert visible(french.long_date(date(2027, 2, 1))) == "1er~février 2027"
    assert visible(french.short_date(date(2027, 7, 21))) == "21~juill."


def test_lists_and_plurals():
    assert [french.listed(words) for words in ([], ["a", ""], ["a", "b", "c"])] == ["", "a", "a, b et c"]
    assert [french.agreeing("sou", count) for count in (0, 1, 2)] == ["sou", "sou", "sous"]


def test_typed_text_compares_without_accents_or_invisible_characters():
    assert french.unaccented("ÉLÈ\u00adVE\u00a0Nº") == "eleve no"
