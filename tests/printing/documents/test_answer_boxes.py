"""The boxes and the codes of the pupils' sheets are what the class file is told, and where it is told."""

from dataclasses import replace
from io import BytesIO

import pytest
import zxingcpp
from hands import by_level
from PIL import Image, ImageStat

import scanning
from jeux.classroom.copies import figure_as_json, figure_from_json
from jeux.classroom.hands import Hand
from jeux.classroom.pupils import Needs, Pupil
from jeux.classroom.rounds import ClassRound, Sheet
from jeux.core.keys import Kind, read_answer, with_tolerance
from jeux.marking.scans.codes import read_code
from jeux.marking.scans.sides import Box, around
from jeux.printing.documents.class_round.answer_areas import LARGE_SIZES, Sizes, answer_areas
from jeux.printing.documents.class_round.printed_sides import answer_places, on_paper, printed_sides
from jeux.printing.documents.class_round.pupil_sheets import sheets_of_all_present
from jeux.printing.figure_svg import tick_boxes, with_figure_drawn
from jeux.printing.options import Paper, PrintOptions, Sides
from jeux.printing.print_job import print_documents
from shipped import shipped_bank

ANA, BOB = Pupil(4, "Ana", 2), Pupil(9, "Bob", 2, Needs(large_print=True))
NEGATIVE, WHOLE, CHOICE, FRACTION, TIME, WORD = NUMBERS = (2213, 136, 1620, 3201, 311, 105)
DRIFTING = PrintOptions(Paper.LETTER, Sides.SHORT_EDGE, offset=(8, -8))


def a_round(numbers=NUMBERS, pupils=(ANA, BOB), **fields):
    hands = by_level({2: Hand(tuple(shipped_bank().by_number[number] for number in numbers))}, "K7PX")
    return ClassRound(3, "6B", "K7PX", "", hands, tuple(Sheet(pupil, hands[2], 1) for pupil in pupils), (), **fields)


def own_pages(round, **options):
    return next(iter(sheets_of_all_present(round, PrintOptions(**options)))).own_pages


@pytest.fixture(scope="module")
def printed():
    return print_documents(list(sheets_of_all_present(a_round(), DRIFTING)), DRIFTING.paper)


@pytest.fixture(scope="module")
def pages(printed):
    """Each page's picture, with its code, its side and its place on the paper."""
    (_, sheets, pdf), sides = printed[0], printed_sides(printed)
    together = zip(scanning.printed(pdf), sides, sheets.pages, strict=True)
    return [(picture, code, side, page.placements[0]) for picture, (code, _, side), page in together]


def cut(picture, box, scale=scanning.MM):
    return picture.crop([round(edge * scale) for edge in (box.x, box.y, box.x + box.width, box.y + box.height)])


def rim(box, near, far):
    """Returns four strips, which lie between these distances outside the box."""
    (x, y, width, height), thick = box.grown(far), far - near
    across = [Box(x, top, width, thick) for top in (y, y + height - thick)]
    return across + [Box(left, y, thick, height) for left in (x, x + width - thick)]


def darkest(picture, boxes):
    return min(cut(picture, box).getextrema()[0] for box in boxes)


@pytest.mark.parametrize(
    ("kind", "keys", "runs"),
    [
        ("number", ["0", "7", "12 500", "99999", "-8"], [(5, "")]),
        ("number", ["0,5", "123,456", "-1,50"], [(3, ","), (3, "")]),
        ("number", ["1/2", "125/144"], [(3, "/"), (3, "")]),
        ("time", ["9:00", "23:59"], [(2, " h "), (2, "")]),
        ("duration", ["0:45", "12:30"], [(2, " h "), (2, " min")]),
        ("number", ["100000", "1234,5", "0,0001", "1/1000", "1 1/2", "1 100/200"], None),
        ("duration", ["100:00"], None),
        ("text", ["12", "loup"], None),
        ("expression", ["2x"], None),
    ],
)
def test_the_boxes_depend_on_the_kind_of_key_and_not_on_its_length(kind, keys, runs):
    first, *others = (answer_areas(read_answer(Kind(kind), key), Sizes(), 74, signed=True) for key in keys)
    assert all(other == first for other in others)
    for area in first:
        found = [[(len(run.boxes), run.then) for run in row.runs] for row in area.rows]
        assert (area.kind, found) == (("boxes", [runs, runs]) if runs else ("line", [[(1, "")]]))


@pytest.mark.parametrize(
    ("key", "within", "accept", "shape"),
    [
        ("220", "1", (), "###,###"),
        ("31,4", "0,1", (), "###,###"),
        ("0,2", "0,5", (), "-###,###"),
        ("999", "5", (), "#####"),
        ("5000", "500", (), "#####"),
        ("1257", "0,5", (), "#"),
        ("99999", "1", (), "#"),
        ("1/3", "0,01", (), "#"),
        ("4", "0", ("-4", "quatre"), "-#####"),
        ("4", "0", ("4,5",), "###,###"),
        ("4", "0", ("4,0", "8/2"), "#####"),
        ("1/3", "0", ("0,33",), "#"),
    ],
)
def test_the_boxes_leave_room_for_a_tolerance_and_for_each_accepted_value(key, within, accept, shape):
    answer = replace(with_tolerance(read_answer(Kind.NUMBER, key), within), accept=accept)
    row = answer_areas(answer, Sizes(), 74, signed=False)[0].rows[0]
    assert "-" * bool(row.sign) + "".join("#" * len(run.boxes) + run.then for run in row.runs) == shape


@pytest.mark.parametrize("sizes", [Sizes(), LARGE_SIZES], ids=["usual", "large"])
def test_the_widest_answer_stays_in_its_row(sizes):
    areas = answer_areas(read_answer(Kind.NUMBER, "1/2", "très grosses boîtes"), sizes, 74, signed=True)
    everything = around([box for area in areas for box in (*area.boxes, *area.labels, area.unit, area.circle)])
    assert 0 < everything.x < everything.x + everything.width < 192


@pytest.mark.parametrize(
    ("other", "is_signed"), [(NEGATIVE, True), (2309, True), (122, False)], ids=["key", "topic", "none"]
)
def test_all_the_numbers_of_a_sheet_have_a_minus_box_or_none_has(other, is_signed):
    fields = (field for page in own_pages(a_round((WHOLE, other, TIME), [ANA])) for field in page.shared.side.fields)
    signs = {field.riddle: {bool(row.sign) for row in field.rows} for field in fields}
    assert signs == {WHOLE: {is_signed}, other: {is_signed}, TIME: {False}}


def test_each_stored_figure_of_choices_tells_where_its_boxes_are():
    for riddle in [each for each in shipped_bank().riddles if each.answer.choices][::4]:
        boxes = tick_boxes(replace(riddle, figure=figure_from_json(figure_as_json(with_figure_drawn(riddle)))))
        letters = riddle.figure.lettering
        before = [min(letters, key=lambda text: abs(text.at - complex(box.left - 2, box.bottom - 1))) for box in boxes]
        assert "".join(text.text for text in before) == "ABCDEF"[: len(riddle.answer.choices)]


def test_each_corner_bears_its_code_within_the_printers_reach_and_with_white_around_it(pages):
    assert [code[:4] for _, code, _, _ in pages[:4]] == [("K7PX", 3, n, side) for n in (4, 9) for side in (1, 2)]
    for picture, code, side, page in pages:
        for corner, box in enumerate(on_paper(each, page) for each in side.codes):
            found = zxingcpp.read_barcode(cut(picture, box.grown(2)))
            assert (read_code(found.text), round(abs(found.rotation), -1)) == ((code, corner), page.turn)
            assert darkest(picture, rim(box, 0.2, 2.2)) == 255
            assert min(box.x, box.y, 215.9 - box.x - box.width, 279.4 - box.y - box.height) > 6.4


def test_each_box_is_drawn_in_its_place_and_is_white_inside_and_around(pages):
    for picture, _, side, page in pages:
        for field in (field for field in side.fields if field.kind != "line"):
            for row in field.rows:
                boxes = [on_paper(box, page) for box in row.boxes]
                assert darkest(picture, (box.grown(-0.7) for box in boxes)) == 255
                lines = (cut(picture, strip) for box in boxes for strip in rim(box, -0.15, 0.15))
                assert max(ImageStat.Stat(line).mean[0] for line in lines) < 150
                assert field.kind == "choice" or darkest(picture, rim(around(boxes), 0.4, 1.9)) == 255


def test_the_blank_has_the_boxes_and_neither_name_nor_code(pages):
    for picture, _, side, page in pages:
        blank = Image.open(BytesIO(side.blank)).convert("L")
        name, box = side.name.grown(-1), side.fields[0].rows[0].runs[0].boxes[0]
        assert (blank.size, darkest(picture, [on_paper(name, page)]) < 60) == ((576, 762), True)
        assert [cut(blank, each, 3).getextrema()[0] for each in (name, side.codes[0].grown(-3.5))] == [255, 255]
        assert cut(blank, box.grown(0.5), 3).getextrema()[0] < 170


def test_the_places_of_the_answers_leave_out_the_correction_and_a_needless_minus(printed):
    places = {each.riddle: each for each in answer_places(printed) if each.pupil == "Ana"}
    kinds = [("other", 6), ("digits", 5), ("choice", 4), ("other", 7), ("other", 4), ("other", 1)]
    assert [(places[number].kind, len(places[number].boxes)) for number in NUMBERS] == kinds
    upright, turned = places[WHOLE], places[TIME]
    assert (upright.page, upright.answer) == (1, shipped_bank().by_number[WHOLE].answer.typed)
    assert (list(upright.boxes), turned.page) == (sorted(upright.boxes), 2)
    assert list(turned.boxes) == sorted(turned.boxes, reverse=True)


def test_a_seal_changes_with_what_the_side_shows_and_not_with_the_paper():
    def seal(round, **options):
        return own_pages(round, **options)[0].code.seal

    usual = a_round([WHOLE], [ANA])
    (riddle,) = usual.hands[2].riddles
    hand = replace(usual.hands[2], riddles=(replace(riddle, answer=read_answer(Kind.NUMBER, "9", "animaux")),))
    others = [
        replace(usual, hands={2: hand}, sheets=(Sheet(ANA, hand, 1),)),
        replace(usual, class_name="6A"),
        a_round([WHOLE], [replace(ANA, name="Léa")]),
        a_round([WHOLE], [replace(ANA, needs=Needs(hints=True))]),
    ]
    assert seal(usual) == seal(usual, paper=Paper.LETTER, sides=Sides.SINGLE, offset=(1, 2))
    assert len({seal(usual), seal(usual, low_ink=True), *map(seal, others)}) == 6
