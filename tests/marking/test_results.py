from pathlib import Path

import openpyxl
import pytest
from results import answer, riddles

import pdfs
from jeux.actions.report import check_report_path, write_report
from jeux.marking.results import MarkedAnswer, PupilResult, as_dealt, most_missed
from jeux.printing.options import PrintOptions
from support import write

MAIN, BONUS = riddles(1, 4), riddles(2, 2)


def sheet(signs, name="Léa"):
    """Four riddles and two bonuses. A space is a riddle that is not marked."""
    marked = {each.number: answer(each, sign) for each, sign in zip(MAIN + BONUS, signs, strict=False) if sign != " "}
    return PupilResult.on_sheet(name, MAIN, BONUS, marked)


def row(columns, written):
    return PupilResult("Léa", tuple(MarkedAnswer.of(each, written.get(each.number, "")) for each in columns))


def right(*numbers):
    return dict.fromkeys(numbers, "1")


@pytest.mark.parametrize(
    ("signs", "score", "bonus", "is_all_right"),
    [
        ("rrrr", 4, 0, True),
        ("rrrr--", 4, 0, True),
        ("rrrrr", 4, 1, True),
        ("rrrrw", 4, 0, False),
        ("rr", 2, 0, False),
        ("rr  rr", 2, 2, False),
        ("r---", 1, 0, False),
        ("rrr?", 3, 0, False),
    ],
)
def test_a_score_is_out_of_the_riddles_given(signs, score, bonus, is_all_right):
    result = sheet(signs)
    assert (result.score, result.given, result.bonus_right, result.is_all_right) == (score, 4, bonus, is_all_right)


def test_a_blank_bonus_is_the_same_as_one_left_unmarked_and_a_right_one_earns_tokens():
    assert sheet("rw-r--") == sheet("rw-r")
    assert sheet("rw-rr").tokens == sheet("rw-r").tokens + BONUS[0].reward


def test_the_most_missed_count_blanks_and_no_bonus():
    missed = most_missed([sheet("r-wrw-"), sheet("r-rrww"), sheet("r")])
    assert [(each.riddle.number, each.wrong, each.blank, each.given) for each in missed] == [
        (102, 0, 2, 2),
        (103, 1, 0, 2),
    ]


@pytest.mark.parametrize(
    ("columns", "rows", "given"),
    [
        (riddles(1, 26), [right(101, 102, 103)], [26]),
        (riddles(1, 26), [right(101, 102), right(102, 120), {}], [26, 26, 0]),
        (riddles(1, 20), [right(101), right(111)], [20, 20]),
        (riddles(1, 22)[:21], [right(101), right(*range(109, 121))], [10, 12]),
        (riddles(1, 48), [right(*range(101, 111)) | {111: "?", 112: "?"}], [12]),
        (riddles(1, 48), [right(*range(101, 121)), right(*range(101, 122))], [20, 48]),
        (riddles(1, 6) + riddles(2, 8), [right(101), right(201)], [6, 8]),
        (riddles(1, 6) + riddles(2, 8), [right(101), right(101, 201)], [14, 14]),
    ],
)
def test_the_shape_of_a_sheet_says_which_riddles_were_given(columns, rows, given):
    assert [pupil.given for pupil in as_dealt([row(columns, written) for written in rows])] == given


@pytest.mark.parametrize(
    ("result", "words", "bravo"),
    [
        (sheet("rr"), ("2 justes sur 4", "il reste 2 énigmes à corriger"), False),
        (sheet("rrrrr-"), ("4 justes sur 4", "En bonus : 201"), True),
        (as_dealt([row(riddles(1, 48), right(101, 102))])[0], ("2 justes sur 10",), False),
    ],
)
def test_only_a_sheet_that_is_all_right_gets_a_bravo(result, words, bravo):
    write_report(Path("billets.pdf"), [result], PrintOptions())
    text = pdfs.text("billets.pdf")
    assert (all(each in text for each in words), "Bravo" in text, "pas répondu" in text) == (True, bravo, False)


def test_the_workbook_gives_what_a_score_is_out_of():
    write_report(Path("r.xlsx"), [sheet("r-  r")], PrintOptions())
    headings, lea = openpyxl.load_workbook("r.xlsx")["Results"].values
    assert [lea[headings.index(name)] for name in ("Right", "Given", "Not marked", "Bonus")] == [1, 4, 2, 1]


def test_a_report_that_had_no_column_for_the_riddles_given_may_still_be_replaced():
    path = write("r.csv", "Élève;Justes;Réponses données\nLéa;1;1")
    check_report_path(path)
    write_report(path, [sheet("r---")], PrintOptions(), "fr")
    assert "Léa;1;4;1" in path.read_text("utf-8")
