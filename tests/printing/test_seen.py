"""Every document is rendered and looked at: no transparency, no faint text, and one look for each figure."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from printing import seen

import pdfs
from jeux.classroom.copies import figure_as_json, figure_from_json
from jeux.classroom.pupils import Pupil
from jeux.classroom.rounds import ClassRound, Hand, Sheet
from jeux.printing.class_round.documents import combat_sheets, pupil_sheets
from jeux.printing.documents.riddle_cards import riddle_cards
from jeux.printing.figure_svg import with_figure_drawn
from jeux.printing.options import PrintOptions, Sides
from jeux.printing.print_job import print_documents
from jeux.riddles.bank import Card
from jeux.riddles.loading import load_bank
from support import riddle, succeed, write, write_bank

pytestmark = pytest.mark.usefixtures("warm_cache")

FIXTURES = Path(__file__).parent / "fixtures"
INKS = pytest.mark.parametrize("low_ink", [False, True], ids=["colour", "low ink"])
SAME, SAME_IN_A_COPY = 20, 50


def a_kit(*ink):
    succeed("build", "--riddles", "101-104,201-204,301-304,401-404", *ink)


def a_lesson(*ink):
    succeed("class", "import", write("class.txt", "Zoé Roy;1\nTom Diallo;2\nInès Morin;3\nNoé Petit;4\n"))
    succeed("class", "pupil", "Tom", "--hints")
    kit = succeed("class", "kit", *ink)
    keys = {
        each["number"]: each["answer"]
        for each in succeed("list", "--riddles", "101-110,201-210,301-310,401-410", "--batch", kit["batch"])["riddles"]
    }
    answers = (
        (pupil["name"], n, (keys[n], "987", "", "?")[n % 4]) for pupil in kit["pupils"] for n in pupil["riddles"]
    )
    rows = "".join(f'{name};{n};"{answer}"\n' for name, n, answer in answers)
    succeed("mark", write("answers.csv", f"pupil;riddle;answer\n{rows}"), "--round", 1, "--report", "slips.pdf", *ink)
    succeed("class", "report", "--out", "progress.pdf", *ink)


def an_adventure(*ink):
    succeed("adventure", "build", "--quest", 1, *ink)


def a_calibration(*_):
    succeed("calibrate")


@INKS
@pytest.mark.parametrize(("make", "files"), [(a_kit, 12), (a_lesson, 5), (an_adventure, 10), (a_calibration, 1)])
def test_every_document_is_in_solid_colours_and_our_fonts_and_can_be_read_in_a_copy(make, files, low_ink):
    make(*["--low-ink"] * low_ink)
    paths = sorted(Path().rglob("*.pdf"))
    assert len(paths) == files
    faults = {
        # The four sheets of the board each hold all of it, and show a quarter. `board-small` shows the same texts.
        path.name: [*seen.transparency(path), *seen.fonts(path) - seen.OUR_FONTS]
        + ["a bitmap"] * seen.count_bitmaps(path)
        + (seen.faint_texts(path) if path.name != "board.pdf" else [])
        for path in paths
    }
    assert {name: found for name, found in faults.items() if found} == {}


def printed(document, name):
    (result,) = print_documents([document], PrintOptions().paper)
    return write(name, result.pdf)


def a_round(riddles, creatures=()):
    hand = Hand(tuple(riddles))
    level = riddles[0].level
    return ClassRound(
        1, "6B", "K7PX", "2026-01-05", {level: hand}, (Sheet(Pupil(1, "Zoé", level), hand, 1),), creatures
    )


def as_stored(riddle):
    return replace(riddle, figure=figure_from_json(figure_as_json(with_figure_drawn(riddle))))


def assert_alike(expected, found):
    differences = {
        number: (seen.difference(picture, found[number]), seen.difference(*map(seen.copied, (picture, found[number]))))
        for number, picture in expected.items()
    }
    assert {n: found for n, found in differences.items() if found[0] > SAME or found[1] > SAME_IN_A_COPY} == {}


@INKS
@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_each_figure_looks_the_same_on_a_card_a_sheet_and_a_reprint_and_in_their_copies(level, low_ink):
    options = PrintOptions(sides=Sides.SINGLE, low_ink=low_ink)
    riddles = [each for each in load_bank().bank.of_level(level) if each.figure]
    cards = riddle_cards([Card(each, None) for each in riddles], level, options)
    on_cards = seen.figures(printed(cards, "cards.pdf"), riddles)
    assert len(on_cards) > 10
    assert [number for number, picture in on_cards.items() if seen.inked_share(picture) < 0.02] == []
    for start in range(0, len(riddles), 12):
        hand = riddles[start : start + 12]
        sheet = printed(pupil_sheets(a_round(hand), options), "sheet.pdf")
        assert_alike(seen.figures(sheet, hand), on_cards)
        reprint = printed(pupil_sheets(a_round(list(map(as_stored, hand))), options), "reprint.pdf")
        assert reprint.read_bytes() == sheet.read_bytes()


@INKS
def test_a_copy_still_tells_shaded_cells_from_plain_ones_and_shows_a_painted_cubes_edges(low_ink):
    grid, cube = {"kind": "grid", "cells": "# . ."}, {"kind": "cubes", "block": [3, 3, 3], "painted": True}
    riddles = load_bank([write_bank(riddle(1, figure=grid), riddle(2, figure=cube))]).bank.riddles
    cards = riddle_cards([Card(each, None) for each in riddles], 2, PrintOptions(sides=Sides.SINGLE, low_ink=low_ink))
    cells, faces = seen.figures(printed(cards, "cards.pdf"), riddles).values()

    def inked(picture, *shares):
        return seen.inked_share(picture.crop([a * b for a, b in zip(shares, 2 * picture.size, strict=True)]))

    assert inked(cells, 0.05, 0.2, 0.28, 0.8) > 0.1
    assert inked(cells, 0.38, 0.2, 0.62, 0.8) == 0
    assert 0.05 < inked(faces, 0.55, 0.5, 0.95, 0.72) < 0.5


def test_figures_that_an_earlier_release_stored_reprint_as_on_their_cards():
    """That release gave the shaded cell no hatching in colour, so the grids are compared in low ink."""
    bank = FIXTURES / "figures.yaml"
    riddles, old = load_bank([bank]).bank.riddles, shutil.copy(FIXTURES / "figures-0.2.0.jeux", "old.jeux")
    for ink, compared in (([], riddles[:1]), (["--low-ink"], riddles)):
        succeed("build", "--bank", bank, "--sides", "single", *ink)
        (reprint,) = (
            each["path"] for each in succeed("class", "reprint", "--class", old, "--pupil", "Zoé", *ink)["files"]
        )
        assert (seen.transparency(reprint), seen.fonts(reprint) - seen.OUR_FONTS) == (set(), set())
        assert seen.faint_texts(reprint) == []
        assert_alike(seen.figures("build/level-2/riddles.pdf", compared), seen.figures(reprint, compared))


def test_a_teachers_translucent_picture_keeps_its_look_with_no_transparency():
    bank = FIXTURES / "figures.yaml"
    succeed("build", "--bank", bank, "--sides", "single")
    assert seen.transparency("build/level-2/riddles.pdf") == set()
    discs = seen.figures("build/level-2/riddles.pdf", load_bank([bank]).bank.riddles)[901]
    colours = [
        discs.getpixel((x * discs.width // 90, y * discs.height // 50)) for x, y in [(25, 5), (42, 22), (62, 36)]
    ]
    assert colours == [pytest.approx(each, abs=3) for each in [(255, 0, 0), (128, 0, 128), (128, 128, 255)]]


@INKS
def test_the_combat_sheets_boxes_and_rule_circles_are_whole_in_a_copy(low_ink):
    bank = load_bank().bank
    round = a_round(bank.of_level(2)[:1], tuple(bank.creatures[:12]))
    path = printed(combat_sheets(round, PrintOptions(low_ink=low_ink)), "combat.pdf")
    boxes = [box for _, box in seen.art(path) if 5.9 < box[2] - box[0] < 8.5]
    assert len(boxes) == sum(each.needs.total for each in round.creatures)
    for box in boxes:
        picture = seen.cut_out(path, 0, box, (8, 8))
        top_edge, middle = picture.crop((8, 1, 56, 2)), picture.crop((18, 18, 46, 46))
        assert (seen.inked_share(top_edge), seen.inked_share(middle) > 0.15) == (1, True)
    rule = pdfs.locate(path, "Écris combien")
    around = seen.cut_out(path, 0, (8, rule.y - 2.2, 14.4, rule.y + 2.7), (6.4, 4.9))
    left, top, right, bottom = seen.copied(around).point(lambda grey: 255 - grey).getbbox()
    assert left > seen.PIXELS_PER_MM, "the circle reaches the edge of the printed area"
    assert right - left == pytest.approx(bottom - top, abs=1)
