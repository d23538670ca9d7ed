"""Choices, and proofs that read the figure, from the bank to the marks."""

import re
from collections import Counter

import pytest
from PIL import Image

from jeux.core.keys import Answer, AnswerItem, Kind
from jeux.marking.judging import gist, judge
from pdfs import pages, picture
from support import refused, riddle, succeed, write, write_bank

NAMES = ["Léa", "Tom", "Inès", "Noé"]
TURNED = {
    "level": 1,
    "let": {"lot": "1", "forme": "trim(shape(6, 3, 3, lot))", "tournée": "turn(forme, 1)", "miroir": "mirror(forme)"},
    "vary": {"lot": "1..9999"},
    "keep": ["not same_shape(forme, miroir)"],
    "figure": {"kind": "grid", "cells": "{forme}", "height": "22"},
    "kind": "choice",
    "choices": [{"kind": "grid", "cells": each} for each in ("{miroir}", "{tournée}", "# # | # #")],
    "explanation": "C'est la pièce {answer}.",
    "proof": {"given": ["same_shape(choice, figure)"], "find": "choice"},
}


def choice(answer="B", choices=NAMES, **fields):
    return riddle(1, answer, kind="choice", choices=choices, **fields)


def listed(bank, code):
    return succeed("list", "--bank", bank, "--batch", code)["riddles"][0]


def test_a_proof_reads_the_shape_that_each_batch_draws():
    let = {"lot": "1", "forme": "shape(9, 4, 5, lot)"}
    figure = {"kind": "grid", "cells": "{forme}"}
    bank = write_bank(
        riddle(1, "16", let=let, vary={"lot": "1..999"}, figure=figure, proof={"find": "perimeter(figure)"})
    )
    assert succeed("check", "--strict", bank)["warnings"] == []
    drawn = [listed(bank, f"T{rank}") for rank in range(6)]
    assert len({each["figure_description"] for each in drawn}) == 6
    for each in drawn:
        rows = [row.split(", ") for row in re.findall(r"Ligne \d\s: ([^.]*)", each["figure_description"])]
        cells = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "coloriée"}
        shared = sum(((r + 1, c) in cells) + ((r, c + 1) in cells) for r, c in cells)
        assert int(each["answer"]) == 4 * 9 - 2 * shared


def test_a_figure_that_is_edited_alone_makes_the_key_wrong():
    entry = riddle(1, "3", figure={"kind": "grid", "cells": "# #\n# #"}, proof={"find": "area(figure)"})
    assert "the proof finds 4" in refused("check", write_bank(entry))[0]["message"]


def test_two_cells_are_never_read_as_one_number():
    entry = riddle(1, "240", figure={"kind": "grid", "cells": "120 240"}, proof={"find": "cell(figure, 1, 2)"})
    assert succeed("check", "--strict", write_bank(entry))["problems"] == []


def test_a_riddle_may_still_call_a_number_figure_or_choice():
    let = {"figure": "2", "choice": "3"}
    entry = riddle(1, "6", let=let, figure={"kind": "grid", "cells": "#"}, proof={"find": "figure * choice"})
    assert succeed("check", "--strict", write_bank(entry))["problems"] == []


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (choice("A", ["8", "9", "10"], proof={"given": ["choice > 8"], "find": "choice"}), "B and C both fit"),
        (choice("A", ["8", "9", "10"], proof={"find": "3 * 3"}), "it says A, and the proof finds B"),
        (choice("A", ["8", "9", "10"], proof={"find": "11"}), "the proof finds 11"),
        (choice("A", ["8", "9"], proof={"given": ["choice > 9"], "find": "choice"}), "impossible"),
        (choice("A", ["0,5", "1/2", "2"]), "A and B are the same"),
        (choice("A", ["Léa", "Tom", "léa"]), "A and C are the same"),
        (choice("A", [{"kind": "grid", "cells": "#", "value": n} for n in "12"]), "A and B are the same"),
        (choice("E"), "no choice E"),
        (choice("Tom"), "letter of the right choice"),
        (choice("A", ["le coffre B", "le coffre A"]), "taken for the letter"),
        (choice("A", ["oui", {"kind": "grid", "cells": "#"}]), "some are figures"),
        (choice("A", [{"kind": "grid", "cels": "#"}, {"kind": "grid", "cells": "# #"}]), "cells"),
        (choice("A", ["seul"]), "2"),
        (choice(accept=["C"]), "needs no “accept”"),
        (riddle(1, "2", choices=NAMES), "kind: choice"),
        (riddle(1, "B", kind="choice"), "has none"),
    ],
)
def test_faulty_choices_are_refused(entry, cause):
    assert cause in refused("check", write_bank(entry))[0]["message"]


def test_a_batch_shuffles_the_choices_and_the_key_follows_even_with_no_proof():
    bank = write_bank(choice(explanation="C'est le choix {answer}."))
    drawn = [listed(bank, f"T{rank}") for rank in range(24)]
    assert all(each["choices"]["ABCD".index(each["answer"])] == "Tom" for each in drawn)
    assert all(each["explanation"] == f"C’est le choix {each['answer']}." for each in drawn)
    assert set(Counter(each["answer"] for each in drawn)) == set("ABCD")
    assert not drawn[0]["has_figure"]


def test_a_letter_that_a_batch_would_change_is_a_warning():
    (warning,) = succeed("check", write_bank(choice(explanation="La réponse est B.")))["warnings"]
    assert "cannot shuffle" in warning["message"]


@pytest.mark.usefixtures("cards_alone")
def test_pictured_choices_are_drawn_afresh_proved_and_printed():
    bank = write_bank(riddle(1, "B", **TURNED))
    assert succeed("check", "--strict", bank)["warnings"] == []
    drawn = [listed(bank, f"T{rank}") for rank in range(16)]
    assert len({each["answer"] for each in drawn}) == 3
    assert all(each["has_figure"] and each["answer"] in each["explanation"] for each in drawn)
    succeed("build", "--bank", bank, "--batch", "T0")
    card = pages("build/level-1-T0/riddles.pdf")[0]
    assert set("ABC") <= set(card.split())
    assert "Réponse" not in card


def test_choices_print_under_a_teachers_own_picture():
    Image.new("RGB", (60, 40), "red").save("tour.png")
    succeed("build", "--bank", write_bank(choice(figure={"kind": "picture", "file": "tour.png", "height": 20})))
    assert all(name in pages("build/level-2/riddles.pdf")[0] for name in NAMES)
    colours = picture("build/level-2/riddles.pdf").convert("RGB").getcolors(2**24)
    assert any(count > 1000 and colour[:3] == (255, 0, 0) for count, colour in colours)


@pytest.mark.usefixtures("no_combat_sheets")
def test_a_round_keeps_its_choices_for_the_reprint_and_the_marker():
    bank = write_bank(choice())
    succeed("class", "import", write("liste.txt", "Zoé;2\nAli;2\nMia;2\n"), "--class", "6B")
    kit = succeed("class", "kit", "--bank", bank)
    letter = listed(bank, kit["batch"])["answer"]
    bank.unlink()
    sheets = next(each["path"] for each in succeed("class", "reprint")["files"] if each["path"].endswith("sheets.pdf"))
    assert all(words in pages(sheets)[0] for words in (*NAMES, "Coche une seule case"))
    marked = succeed("mark", write("r.csv", f"Élève;1\nZoé;{letter.lower()}\nAli;tom\nMia;Léa\n"), "--round", 1)
    assert {each["name"]: each["score"] for each in marked["pupils"]} == {"Zoé": 1, "Ali": 1, "Mia": 0}


@pytest.mark.parametrize(
    ("choices", "right", "wrong", "review"),
    [
        (
            ("", "", "", ""),
            "B|b| b. |(B)|B)|la B|c'est b|C’est la B !|réponse : B|choix b|je choisis B|« B »|☒ B|R : B",
            "A|a|c|C.|la D|c'est C|c'est A",
            "E|2|AB|B ou C|B, C|pas B|B ?|le deuxième|x|B C|A et B",
        ),
        (
            ("Léa", "Tom", "le sac bleu"),
            "tom|TOM.|c'est Tom|B) Tom|B. Tom|b (Tom)",
            "lea|sac bleu|A) Léa|C",
            "B) Léa|A : Tom|Tom ou Léa|pas Tom|Tim|D|B) autre chose",
        ),
        (("8", "9", "3/4"), "9|neuf|B|B : 9|9,0", "8|0,75|A", "2|B : 8|8 ou 9|10"),
    ],
)
def test_the_marker_takes_a_letter_or_a_text_and_never_guesses(choices, right, wrong, review):
    key = Answer(Kind.CHOICE, (AnswerItem("B", "B"),), choices=choices)
    expected = {"right": right, "wrong": wrong, "review": review, "blank": "|?|je ne sais pas"}
    expected = {typed: verdict for verdict, answers in expected.items() for typed in answers.split("|")}
    assert {typed: judge(typed, key).verdict for typed in expected} == expected
    assert gist("la c", key) == gist("C", key) != gist("A", key)


@pytest.mark.parametrize(
    ("entry", "warns"),
    [
        (riddle(1, "12", hint="Essaie 12."), True),
        (riddle(1, "12", hint="Essaie 120, 1,12 ou 12/5."), False),
        (riddle(1, "12", text="Partage 12 billes.", hint="Prends les 12 billes."), False),
        (riddle(1, "mardi", kind="text", hint="Mardi, peut-être ?"), True),
        (choice(hint="Écoute Tom."), True),
        (choice(hint="A-t-on le droit ? Écoute Léa."), False),
    ],
)
def test_a_hint_that_states_the_key_is_a_warning(entry, warns):
    warnings = succeed("check", write_bank(entry))["warnings"]
    assert ["gives the key away" in each["message"] for each in warnings] == [True] * warns


def test_a_hint_that_states_the_key_of_a_draw_is_a_warning_and_changes_no_draw():
    entry = riddle(1, "10", text="{n} + {n} ?", let={"n": "5"}, vary={"n": ["6"]}, proof={"find": "n + n"}, hint="12 ?")
    reply = succeed("list", "--bank", write_bank(entry), "--batch", "A")
    assert (reply["riddles"][0]["answer"], len(reply["warnings"])) == ("12", 1)
