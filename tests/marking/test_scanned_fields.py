"""Made-up strokes are written in the boxes of a small drawn side, which is then read and marked."""

import pickle
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from jeux.core.keys import Answer, Kind, in_lowest_terms, read_answer, with_tolerance
from jeux.core.skills import Tokens
from jeux.marking.scans.fields import read_field
from jeux.marking.scans.flat_page import PIXELS_PER_MM, FlatPage, Flaw
from jeux.marking.scans.readings import Doubt, FieldReading, RunReading
from jeux.marking.scans.scan_verdicts import REASONS, judge_reading
from jeux.marking.scans.sides import BLANK_PIXELS_PER_MM, Box, BoxRow, BoxRun, Field, FieldKind, around
from jeux.riddles.bank import Riddle, Source
from scanning import MM, cover, scribble, tick, write

FRAME, CIRCLE = Box(0, 0, 120, 56), Box(110, 41, 6.2, 6.2)
WHOLE, DECIMAL, FRACTION = ((5, ""),), ((3, ","), (3, "")), ((3, "/"), (3, ""))
TIME, DURATION = ((2, " h "), (2, "")), ((2, " h "), (2, " min"))


def number(key):
    return read_answer(Kind.NUMBER, key)


def marked(reading, key, others=()):
    """Returns the verdict, or else the doubt that made it a review."""
    riddle = Riddle(1, 1, "", number(key) if isinstance(key, str) else key, Tokens(), Source("bank", {}))
    judgement = judge_reading(reading, riddle, others).judgement
    return next((doubt for doubt, reason in REASONS.items() if reason == judgement.reason), judgement.verdict)


class Paper:
    """A paper has one field printed on it, and a figure's line just above. Its `boxes` are those of the first row."""

    def __init__(self, rows, kind=FieldKind.BOXES):
        boxes = [box for row in rows for box in row.boxes]
        self.field = Field(1, kind, tuple(rows), around(boxes).grown(2), FRAME, CIRCLE)
        self.boxes, self.correction = rows[0].boxes, rows[-1].boxes
        self.page = Image.new("L", (round(FRAME.width * MM), round(FRAME.height * MM)), 255)
        for x, y, width, height in boxes:
            top = y + height if kind is FieldKind.LINE else y
            self.draw((x, top), (x + width, top), (x + width, y + height), (x, y + height), (x, top), width=2)
        self.draw((20, 21.5), (80, 21.5))
        ImageDraw.Draw(self.page).circle(((CIRCLE.x + 3.1) * MM, (CIRCLE.y + 3.1) * MM), 3.1 * MM, outline=60, width=2)
        self._at(BLANK_PIXELS_PER_MM).save(blank := BytesIO(), "PNG")
        self.blank = blank.getvalue()

    def draw(self, *points, width=3):
        ImageDraw.Draw(self.page).line([mm * MM for point in points for mm in point], 50, width)

    def read(self, flaws=None, dust=None):
        scan = self._at(PIXELS_PER_MM).rotate(0, translate=(3, -2), fillcolor=255).filter(ImageFilter.BoxBlur(0.6))
        page = FlatPage.of(np.asarray(scan), self.blank)
        return read_field(FlatPage(page.pixels, page.blank, flaws or {}, dust=dust), self.field)

    def _at(self, scale):
        return self.page.resize((FRAME.width * scale, FRAME.height * scale), Image.Resampling.BOX)


def with_boxes(written="", runs=WHOLE, corrected="", signed=False):
    rows = []
    for y in (24, 38):
        x, placed = 25, []
        for count, then in runs:
            placed.append(BoxRun(tuple(Box(x + 10.2 * rank, y, 9, 11) for rank in range(count)), then))
            x += 10.2 * count + 5
        rows.append(BoxRow(tuple(placed), Box(17.8, y + 2.5, 6, 6) if signed else None))
    paper = Paper(rows)
    write(paper.page, paper.boxes, written)
    write(paper.page, paper.correction, corrected)
    return paper


def with_choices():
    return Paper([BoxRow((BoxRun(tuple(Box(50 + 15 * rank, 26, 4.6, 4.6) for rank in range(3))),))], FieldKind.CHOICE)


def choice(letter):
    return Answer(Kind.CHOICE, read_answer(Kind.CHOICE, letter).items, choices=("", "", ""))


def sure(*boxes, **more):
    chances = tuple(box if isinstance(box, dict) else {box: 1.0} for box in boxes)
    return FieldReading(1, (RunReading(chances),), **{"pen": 0.7, **more})


@pytest.mark.parametrize(
    ("written", "runs", "text", "right", "wrong"),
    [
        ("12345", WHOLE, "12345", number("12345"), number("12845")),
        ("67890", WHOLE, "67890", number("67890"), number("6789")),
        ("   42", WHOLE, "42", number("42"), number("24")),
        ("3  50", DECIMAL, "3,50", number("3,5"), number("350")),
        ("  7", DECIMAL, "7", with_tolerance(number("7,4"), "0,5"), number("7,4")),
        ("  6  8", FRACTION, "6/8", number("3/4"), number("4/3")),
        (" 905", TIME, "9 h 05", read_answer(Kind.TIME, "9:05"), read_answer(Kind.TIME, "9:50")),
        ("  90", DURATION, "90 min", read_answer(Kind.DURATION, "1:30"), read_answer(Kind.DURATION, "0:09")),
        ("2", DURATION, "2 h", read_answer(Kind.DURATION, "2:00"), read_answer(Kind.DURATION, "0:20")),
    ],
)
def test_boxes_are_read_as_one_would_type_them(written, runs, text, right, wrong):
    reading = with_boxes(written, runs).read()
    assert (reading.text, marked(reading, right), marked(reading, wrong)) == (text, "right", "wrong")


def test_a_minus_counts_in_its_own_box_only():
    reading = with_boxes("-8", signed=True).read()
    assert (marked(reading, "-8"), marked(reading, "8")) == ("right", "wrong")
    assert marked(with_boxes(" 8", signed=True).read(), "-8") == "wrong"
    assert marked(with_boxes("-8").read(), "8") is Doubt.MISPLACED
    assert marked(with_boxes("-", signed=True).read(), "8") is Doubt.MISPLACED


@pytest.mark.parametrize(("written", "runs"), [("4 2", WHOLE), ("3   5", DECIMAL), ("   4", FRACTION), ("  30", TIME)])
def test_a_skipped_box_is_a_review(written, runs):
    assert with_boxes(written, runs).read().doubt is Doubt.MISPLACED


@pytest.mark.parametrize(
    ("stroke", "doubt"),
    [
        ([(24, 30.5), (46, 28.5)], Doubt.UNCLEAN),  # struck out
        ([(34.7, 31), (34.6, 32.5), (34.3, 34)], Doubt.OUTSIDE),  # a comma between the boxes
        ([(22.2, 29.5), (23.9, 29.5)], Doubt.OUTSIDE),  # a minus before them
        ([(77, 26), (77, 33)], Doubt.OUTSIDE),  # one more digit after them
    ],
)
def test_one_more_stroke_makes_a_review_whatever_the_key(stroke, doubt):
    paper = with_boxes("35")
    paper.draw(*stroke)
    reading = paper.read()
    assert marked(reading, "35") is marked(reading, "36") is doubt


def test_a_digit_written_over_another_is_a_review():
    paper = with_boxes("24")
    write(paper.page, paper.boxes, " 5")
    assert (paper.read().text, paper.read().doubt) == ("2?", Doubt.UNCLEAN)


def test_a_mirrored_digit_is_never_wrong():
    for digit in "3479":
        paper = with_boxes(digit)
        inside = [round(mm * MM) for mm in (25.5, 24.5, 33.5, 34.5)]
        paper.page.paste(paper.page.crop(inside).transpose(Image.Transpose.FLIP_LEFT_RIGHT), inside)
        assert marked(paper.read(), digit) in (Doubt.UNCLEAN, Doubt.UNSURE)


def test_a_tail_over_the_line_a_speck_and_working_further_off_do_no_harm():
    paper = with_boxes(" 2")
    paper.draw((27, 29), (30.5, 25.5), (30.3, 36.8))
    paper.draw((76.5, 29), (76.7, 29.1), width=2)
    write(paper.page, [Box(30, 4, 9, 11), Box(40, 4, 9, 11)], "57")
    assert marked(paper.read(), "12") == "right"


def test_faint_or_rubbed_out_digits_are_a_review():
    alone, last = with_boxes(), with_boxes("12")
    write(alone.page, alone.boxes, "12", grey=215)
    write(last.page, last.boxes, "  3", grey=185)
    assert alone.read().doubt is last.read().doubt is Doubt.FAINT


def test_a_smudge_or_the_other_side_showing_through_is_no_ink():
    paper = with_boxes("35")
    smudge = Image.new("L", paper.page.size, 255)
    smudge.paste(215, [round(mm * MM) for mm in (38, 27, 62, 44)])
    paper.page = ImageChops.multiply(paper.page, smudge.filter(ImageFilter.BoxBlur(4)))
    assert marked(paper.read(), "35") == "right"


def test_a_clean_correction_replaces_the_first_row():
    paper = with_boxes("35", corrected="36")
    assert (marked(paper.read(), "36"), marked(paper.read(), "35")) == ("right", "wrong")
    scribble(paper.page, paper.boxes[0])
    paper.draw((20, 33), (50, 25))
    assert marked(paper.read(), "36") == "right"
    scribble(paper.page, paper.correction[1])
    assert paper.read().doubt is Doubt.UNCLEAN
    assert with_boxes("35", corrected=" 6").read().doubt is Doubt.MISPLACED


def test_empty_boxes_are_blank_unless_something_is_beside_them_or_hides_them():
    paper = with_boxes()
    assert marked(paper.read(), "5") == "blank"
    assert marked(paper.read({1: Flaw.CUT_OFF}), "5") is Doubt.HIDDEN
    write(paper.page, [Box(76, 24, 9, 11)], "5")
    assert marked(paper.read(), "5") is Doubt.OUTSIDE


def test_an_answer_in_the_room_to_work_is_no_blank_and_is_shown():
    paper = with_boxes()
    write(paper.page, [Box(90, 1, 14, 16)], "5")
    reading = paper.read()
    assert marked(reading, "5") is Doubt.OUTSIDE
    assert Image.open(BytesIO(reading.crop)).size == (600, 280)


def test_in_black_and_white_a_speck_beyond_the_dust_may_be_a_lost_digit():
    for written, verdict in (("", "blank"), ("4", "wrong")):
        paper = with_boxes(written)
        paper.page.paste(0, (311, 228, 313, 229))
        verdicts = [marked(paper.read(dust=dust), "42") for dust in (None, 0.2, 0)]
        assert verdicts == [verdict, verdict, Doubt.FAINT]


def in_runs(written, runs):
    marks = iter(written.ljust(6))
    return FieldReading(1, tuple(RunReading(tuple({next(marks): 1.0} for _ in range(n)), then) for n, then in runs))


@pytest.mark.parametrize(
    ("runs", "kind", "key", "right", "shifted", "wrong"),
    [
        (DURATION, Kind.DURATION, "0:45", ["  45", "0045", "0 45"], ["45"], ["46", "4 5", "1 45"]),
        (DURATION, Kind.DURATION, "2:05", ["2 05", " 2 5", "02 5"], ["205", "125"], ["2 50"]),
        (DURATION, Kind.DURATION, "2:00", ["2", "0200"], ["   2", "120"], ["  20"]),
        (TIME, Kind.TIME, "9:30", ["0930", "9 30"], ["930"], ["9 03"]),
        (DECIMAL, Kind.NUMBER, "12,75", [" 1275"], ["1275", "  1275"], ["1  275", "12 57"]),
        (DECIMAL, Kind.NUMBER, "3,5", ["003500"], ["35", " 35", "315"], ["0  35", "3  05", "53"]),
        (DECIMAL, Kind.NUMBER, "1200", [], ["1200"], ["12"]),
        (FRACTION, Kind.NUMBER, "3/7", ["3  7"], ["37", "317"], ["7  3", "73"]),
        (WHOLE, Kind.NUMBER, "40", ["00040"], ["409"], ["400", "4", "4091"]),
    ],
)
def test_the_keys_digits_in_other_boxes_or_with_a_unit_are_a_review(runs, kind, key, right, shifted, wrong):
    answer = read_answer(kind, key, "g" if runs is WHOLE else "")
    due = dict.fromkeys(right, "right") | dict.fromkeys(shifted, Doubt.SHIFTED) | dict.fromkeys(wrong, "wrong")
    assert {written: marked(in_runs(written, runs), answer) for written in due} == due


def test_a_correction_may_only_mend_a_digit_or_leave_out_the_minus():
    reading = with_boxes("35", corrected="6").read()
    assert [marked(reading, key) for key in ("6", "65", "35")] == ["right", Doubt.SHIFTED, "wrong"]
    assert marked(with_boxes("-5", corrected=" 4", signed=True).read(), "-4") is Doubt.SHIFTED


def test_a_correction_in_another_pen_or_beside_a_crossed_circle_may_be_the_markers():
    pencil, crossed = with_boxes(corrected="36"), with_boxes("35", corrected="36")
    write(pencil.page, pencil.boxes, "35", grey=150)
    tick(crossed.page, CIRCLE.grown(-0.5))
    assert marked(pencil.read(), "36") is marked(crossed.read(), "36") is Doubt.OTHER_PEN


def test_a_corrected_choice_is_a_review_that_names_the_ticked_box():
    paper = with_choices()
    cover(paper.page, paper.boxes[0], 90)
    assert paper.read().doubt is Doubt.UNCLEAN
    tick(paper.page, paper.boxes[2])
    assert (paper.read().text, paper.read().doubt) == ("C", Doubt.CORRECTED)


def test_a_choice_takes_one_cross_or_tick():
    crossed, ticked = with_choices(), with_choices()
    assert marked(crossed.read(), choice("B")) == "blank"
    tick(crossed.page, crossed.boxes[1])
    ticked.draw((65.7, 28), (67, 30), (71.5, 23.5))
    for paper in (crossed, ticked):
        assert [marked(paper.read(), choice(letter)) for letter in "ABC"] == ["wrong", "right", "wrong"]
    tick(crossed.page, crossed.boxes[2])
    assert crossed.read().doubt is Doubt.SEVERAL
    scribble(ticked.page, ticked.boxes[1])
    assert ticked.read().doubt is Doubt.UNCLEAN


def test_a_circled_picture_is_no_blank():
    paper = with_choices()
    write(paper.page, [Box(40, 2, 24, 16)], "0")
    assert paper.read().doubt is Doubt.OUTSIDE


def test_a_line_is_blank_or_a_review():
    paper = Paper([BoxRow((BoxRun((Box(25, 30, 50, 11),)),))], FieldKind.LINE)
    assert marked(paper.read(), read_answer(Kind.TEXT, "Léa")) == "blank"
    write(paper.page, [Box(30, 32, 9, 9)], "1")
    assert marked(paper.read(), read_answer(Kind.TEXT, "Léa")) is Doubt.WORDS


def test_a_tick_in_the_circle_is_only_a_second_opinion():
    paper = with_boxes("35")
    paper.draw((111.5, 44), (112.7, 46), (115.5, 41.5))
    assert (marked(paper.read(), "35"), marked(paper.read(), "36")) == ("right", Doubt.TICKED)
    nearly, hardly = {"7": 0.55, "1": 0.45}, {"7": 0.4, "1": 0.3, "2": 0.3}
    assert (marked(sure(nearly), "7"), marked(sure(nearly, is_ticked=True), "7")) == (Doubt.UNSURE, "right")
    assert marked(sure(hardly, is_ticked=True), "7") is marked(sure(nearly, is_ticked=True), "1") is Doubt.UNSURE


def test_wrong_needs_a_sure_reading_and_every_right_one_ruled_out():
    seven = {"7": 0.97, "1": 0.03}
    assert [marked(sure(seven), key) for key in "712"] == ["right", Doubt.UNSURE, "wrong"]
    assert marked(sure(seven), with_tolerance(number("2"), "1")) is Doubt.UNSURE
    assert marked(sure(seven, seven), "11") is Doubt.UNSURE  # one hand makes the same slip twice
    assert marked(sure({"7": 0.6, "?": 0.4}), "2") is Doubt.UNSURE
    assert marked(sure({" ": 0.97, "1": 0.03}, pen=0), "1") is Doubt.UNSURE


def test_a_fraction_is_held_to_the_same_rules_as_a_typed_one():
    reading = FieldReading(1, (RunReading(({"6": 1.0},), "/"), RunReading(({"8": 1.0},))))
    assert marked(reading, number("3/4")) == "right"
    assert marked(reading, in_lowest_terms(number("3/4"))) != "right"


def test_a_pupils_other_answers_show_what_is_faint_for_her():
    pale, dark, lost = sure("4", pen=0.28), sure("5", pen=0.8), sure("?", doubt=Doubt.FAINT)
    assert (marked(pale, "4", [pale, pale]), marked(pale, "4", [dark, dark])) == ("right", Doubt.FAINT)
    blank = FieldReading(1)
    assert (marked(blank, "4", [dark, lost]), marked(blank, "4", [lost, lost, dark])) == ("blank", Doubt.FAINT)


def test_a_reading_is_small_and_shows_both_rows():
    reading = with_boxes("35").read()
    assert pickle.loads(pickle.dumps(reading)) == reading
    assert len(reading.crop) < 2000
    assert Image.open(BytesIO(reading.crop)).size == (269, 145)
