"""A bank's keys in lowest terms, with a tolerance or as expressions are read, proved, drawn, kept and printed."""

import math

import openpyxl
import pytest
from printing.printouts import card_game, printed

import pdfs
from classes import a_class
from jeux.classroom.copies import keep_riddle, kept_riddle
from jeux.printing.documents.card_game.answer_key import answer_keys
from jeux.printing.documents.card_game.riddle_cards import cards_of_each_level
from jeux.riddles.draws import draw
from jeux.riddles.loading import load_bank
from support import refused, riddle, succeed, write, write_bank

SIMPLIFY = riddle(901, "3/4", text="Simplifie 18/24.", lowest_terms=True)
DIAGONAL = riddle(
    902, "14,1", text="Quelle est la diagonale d’un carré de {c} cm de côté ?", unit="cm", within="0,1",
    let={"c": "10"}, vary={"c": "3..40"}, proof={"find": "c * sqrt(2)"},
)  # fmt: skip
EXPAND = riddle(
    903, "{a}x + {c}", kind="expression", text="Développe {a}(x + {b}).", explanation="On trouve {answer}.",
    let={"a": "2", "b": "3", "c": "a * b"}, vary={"a": "1..9", "b": "-9..9"}, proof={"find": "a * (x + b)"},
)  # fmt: skip


def loaded(*entries):
    found = load_bank([write_bank(*entries)])
    assert not found.problems
    return found.bank.riddles


def test_the_list_has_each_rule():
    listed = succeed("list", "--bank", write_bank(SIMPLIFY, DIAGONAL, EXPAND))["riddles"]
    assert [(each["kind"], each["answer"], each["lowest_terms"], each["within"]) for each in listed] == [
        ("number", "3/4", True, None),
        ("number", "14,1", False, "0,1"),
        ("expression", "2x + 6", False, None),
    ]


def test_a_root_near_the_key_and_an_identity_are_proved():
    assert succeed("check", write_bank(DIAGONAL, EXPAND), "--strict")["warnings"] == []


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        (SIMPLIFY | {"answer": "18/24"}, "Write 3/4 as the answer"),
        (SIMPLIFY | {"answer": "0,75"}, "Write 3/4 as the answer"),
        (SIMPLIFY | {"within": "1"}, "no tolerance"),
        (SIMPLIFY | {"kind": "text"}, "is for a number"),
        (DIAGONAL | {"within": "-1"}, "no tolerance"),
        (DIAGONAL | {"within": "1 mm"}, "in the unit of the answer"),
        (DIAGONAL | {"answer": "14"}, "the proof finds 10√2"),
        (EXPAND | {"answer": "{a}x + {b}"}, "the proof finds 2x + 6"),
        (EXPAND | {"answer": "1/2x"}, "two ways"),
        (EXPAND | {"answer": "x^9999"}, "too large"),
        (EXPAND | {"answer": "sin(x)"}, "single letters"),
        (EXPAND | {"answer": "x > 3"}, "single letters"),
        (EXPAND | {"answer": "x/0"}, "divides by zero"),
        (EXPAND | {"answer": "ax + 6"}, "a letter of the key"),
        (EXPAND | {"proof": {"find": "abs(x)"}}, "one “find”"),
        (EXPAND | {"proof": {"unknowns": {"x": "1..9"}, "find": "2 * x + 6"}}, "no unknown"),
        (EXPAND | {"text": "Développe 2(x + {b})."}, "“a” varies and changes the key"),
        (riddle(904, "A", kind="choice", choices=["1", "$x^2$"]), "dollar signs"),
        (riddle(904, hint="Pense au **double**."), "Markdown"),
    ],
)
def test_a_faulty_key_or_text_is_refused(entry, said):
    problems = refused("check", write_bank(entry))
    assert any(said in " ".join(map(str, problem.values())) for problem in problems), problems


def test_a_batch_rounds_the_root_as_the_base_does():
    (base,) = loaded(DIAGONAL)
    for drawn in (draw(base, code) for code in "ABCD"):
        assert float(drawn.answer.items[0].value) == round(int(drawn.recipe["let"]["c"]) * math.sqrt(2), 1)
        assert drawn.answer.within == base.answer.within


def test_a_batch_keeps_a_fraction_when_the_base_key_is_whole():
    entry = SIMPLIFY | {"answer": "2", "text": "Simplifie {n}/8.", "let": {"n": "16"}, "vary": {"n": ["6"]}}
    assert draw(loaded(entry | {"proof": {"find": "n / 8"}})[0], "A").answer.written == "3/4"


def test_a_batch_writes_a_tidy_expression():
    (base,) = loaded(EXPAND)
    for drawn in (draw(base, f"T{rank}") for rank in range(20)):
        a, b = (int(drawn.recipe["let"][name].replace("−", "-")) for name in "ab")
        assert b != 0
        assert drawn.answer.typed == f"{a if a > 1 else ''}x {'+' if b > 0 else '-'} {abs(a * b)}"


def test_a_class_file_keeps_each_rule():
    with a_class().writing() as database:
        for each in loaded(SIMPLIFY, DIAGONAL, EXPAND):
            assert kept_riddle(database, keep_riddle(database, each)).answer == each.answer


def test_the_card_and_the_key_print_mathematics_and_each_rule():
    powers = riddle(904, "(x+1)/2", kind="expression", text="Compare x^2, 2^(n+1) et √(x + 1).")
    choice = riddle(905, "A", kind="choice", choices=["3^(k-1)", "(y+7)/5", "√(z+8)"])
    kit = card_game(SIMPLIFY, DIAGONAL, powers, choice)
    printed(cards_of_each_level, kit)
    printed(answer_keys, kit)
    cards, key = ("".join(pdfs.text(f"level-2/{name}.pdf").split()) for name in ("riddles", "answer-key"))
    assert all(each in cards for each in ("x²", "2n+1", "√x+1", "k−1", "y+7", "z+8"))
    assert not set("^(/") & set(cards)
    assert all(each in key for each in ("(irréductible)", "14,1cm(à0,1cmprès)", "x+12"))


def test_a_spreadsheet_gives_each_rule():
    rows = "Énoncé;Réponse;Irréductible;Tolérance\nSimplifie.;3/4;oui;\nMesure.;220 cm;;1\n"
    rows += "Réduis.;4x+6;non;\nAire ?;4 m²;;\n"
    succeed("import", write("enigmes.csv", rows), "--out", "new.yaml")
    keys = [each.answer for each in load_bank(["new.yaml"]).bank.riddles]
    assert [" ".join(str(key).split()) for key in keys] == [
        "3/4 (irréductible)",
        "220 cm (à 1 cm près)",
        "4x + 6",
        "4 m²",
    ]
    assert [key.kind for key in keys] == ["number", "number", "expression", "number"]


def test_a_fraction_that_a_spreadsheet_simplified_is_reviewed():
    book = openpyxl.Workbook()
    book.active.append(["Élève", 901, 902])
    book.active.append(["Zoé", 18 / 24, 18 / 24])
    for cell in ("B2", "C2"):
        book.active[cell].number_format = "# ??/??"
    book.save("answers.xlsx")
    (pupil,) = succeed("mark", "answers.xlsx", "--bank", write_bank(SIMPLIFY, riddle(902, "3/4")))["pupils"]
    assert [answer["verdict"] for answer in pupil["answers"]] == ["review", "right"]
