"""Every document is rendered and looked at: no transparency, no faint text, and one look for each figure."""

import shutil
from dataclasses import replace
from pathlib import Path
from pkgutil import iter_modules

import pytest
from hands import by_level
from printing import seen
from printing.printouts import printed, saved
from rounds import stored_round

import pdfs
from jeux.actions.classes import open_class
from jeux.actions.quests import load_quest
from jeux.classroom.copies import figure_as_json, figure_from_json
from jeux.classroom.hands import Hand
from jeux.classroom.pupils import Needs, Pupil
from jeux.classroom.rounds import ClassRound, Sheet
from jeux.printing import documents
from jeux.printing.documents.adventure import ADVENTURE
from jeux.printing.documents.card_game import CARD_GAME, CardGame
from jeux.printing.documents.card_game.riddle_cards import riddle_cards
from jeux.printing.documents.class_round import CLASS_ROUND
from jeux.printing.documents.class_round.combat_sheets import combat_sheets
from jeux.printing.documents.class_round.pupil_sheets import sheets_of_all_present
from jeux.printing.figure_svg import with_figure_drawn
from jeux.printing.options import PrintOptions, Sides
from jeux.riddles.bank import LEVELS, Card
from jeux.riddles.loading import load_bank
from shipped import shipped_bank
from support import riddle, succeed, write, write_bank

FIXTURES = Path(__file__).parents[1] / "fixtures"
INKS = pytest.mark.parametrize("low_ink", [False, True], ids=["colour", "low ink"])
SAME, SAME_IN_A_COPY = 20, 50


def a_card_game():
    bank = shipped_bank()
    riddles = tuple(each for level in LEVELS for each in bank.of_level(level)[:3])
    return CardGame(replace(bank, riddles=riddles, creatures=bank.creatures[::6]))


def a_class_round():
    bank = shipped_bank()
    hands = {level: Hand(bank.of_level(level)[:1]) for level in LEVELS}  # one riddle shows a level's hue
    hands[2] = Hand(bank.of_level(2)[:3], bank.of_level(3)[3:4])
    hands = by_level(hands, "K7PX")
    pupils = (Pupil(level, f"Zoé {level}", level, Needs(hints=level == 2)) for level in LEVELS)
    sheets = tuple(Sheet(pupil, hands[pupil.level], 1) for pupil in pupils)
    return ClassRound(1, "6B", "K7PX", "2026-01-05", hands, sheets, tuple(bank.creatures[:12]))


KITS = {
    "card_game": (CARD_GAME, a_card_game),
    "class_round": (CLASS_ROUND, a_class_round),
    "adventure": (ADVENTURE, lambda: [load_quest(3)]),
}
PRINTED_ALONE = {"slips", "progress_report", "calibration"}


def assert_copies_well(path, *, low_ink):
    assert (seen.transparency(path), seen.fonts(path) - seen.OUR_FONTS, seen.count_bitmaps(path)) == (set(), set(), 0)
    # The four sheets of the board each hold all of it, and show a quarter. `board-small` shows the same texts.
    assert Path(path).name == "board.pdf" or seen.faint_texts(path) == []
    assert not low_ink or seen.coloured_pages(path) == []


def test_no_kit_and_no_document_that_is_printed_alone_escapes_these_tests():
    assert {module.name for module in iter_modules(documents.__path__)} == {*KITS, *PRINTED_ALONE}


@INKS
@pytest.mark.parametrize(
    ("drafter", "sample"),
    [
        pytest.param(drafter, sample, id=f"{name}.{drafter.__name__}")
        for name, (kit, sample) in KITS.items()
        for drafter in kit.drafters()
    ],
)
def test_each_document_of_a_kit_is_in_solid_colours_and_our_fonts_and_can_be_read_in_a_copy(drafter, sample, low_ink):
    options = PrintOptions(low_ink=low_ink)
    drafted = list(drafter(sample(), options))
    assert drafted, "the kit's sample gives no such document"
    for document in drafted:
        assert_copies_well(saved(document, options), low_ink=low_ink)


def test_so_are_the_slips_the_progress_report_and_the_calibration_page():
    succeed("class", "import", write("class.txt", "Zoé Roy;1\nTom Diallo;2\nInès Morin;3\nNoé Petit;4\n"))
    numbers = (101, 102, 103, 104, 201, 301, 401)
    held = stored_round(open_class(), "builtin", riddles=numbers)
    answers = (
        (sheet.pupil.name, each.number, (each.answer.typed, "987", "", "?")[each.number % 4])
        for sheet in held.sheets
        for each in sheet.hand.riddles
    )
    rows = "".join(f'{name};{n};"{answer}"\n' for name, n, answer in answers)
    for ink in ([], ["--low-ink"]):
        succeed("mark", write("all.csv", f"pupil;riddle;answer\n{rows}"), "--round", 1, "--report", "slips.pdf", *ink)
        succeed("class", "report", "--out", "progress.pdf", *ink)
        assert_copies_well("slips.pdf", low_ink=bool(ink))
        assert_copies_well("progress.pdf", low_ink=bool(ink))
    (page,) = succeed("calibrate")["files"]
    assert_copies_well(page["path"], low_ink=True)


def a_round(riddles):
    hand = by_level({2: Hand(tuple(riddles))}, "K7PX")[2]
    return ClassRound(1, "6B", "K7PX", "2026-01-05", {2: hand}, (Sheet(Pupil(1, "Zoé", 2), hand, 1),), ())


def as_stored(riddle):
    return replace(riddle, figure=figure_from_json(figure_as_json(with_figure_drawn(riddle))))


def assert_alike(expected, found):
    differences = {
        number: (seen.difference(picture, found[number]), seen.difference(*map(seen.copied, (picture, found[number]))))
        for number, picture in expected.items()
    }
    assert {n: found for n, found in differences.items() if found[0] > SAME or found[1] > SAME_IN_A_COPY} == {}


@INKS
def test_each_kind_of_figure_looks_the_same_on_a_card_a_sheet_and_a_reprint_and_in_their_copies(low_ink):
    options = PrintOptions(sides=Sides.SINGLE, low_ink=low_ink)
    riddles = list({each.figure.kind: each for each in shipped_bank().riddles if each.figure}.values())
    on_cards = seen.figures(saved(riddle_cards([Card(each, None) for each in riddles], 2, options), options), riddles)
    assert len(on_cards) > 10
    assert [number for number, picture in on_cards.items() if seen.inked_share(picture) < 0.02] == []
    for start in range(0, len(riddles), 12):
        hand = riddles[start : start + 12]
        (sheet,) = sheets_of_all_present(a_round(hand), options)
        assert_alike(seen.figures(saved(sheet, options), hand), on_cards)
        (reprint,) = sheets_of_all_present(a_round(map(as_stored, hand)), options)
        assert reprint.draft.layout == sheet.draft.layout


@INKS
def test_a_copy_still_tells_shaded_cells_from_plain_ones_and_shows_a_painted_cubes_edges(low_ink):
    grid, cube = {"kind": "grid", "cells": "# . ."}, {"kind": "cubes", "block": [3, 3, 3], "painted": True}
    riddles = load_bank([write_bank(riddle(1, figure=grid), riddle(2, figure=cube))]).bank.riddles
    options = PrintOptions(sides=Sides.SINGLE, low_ink=low_ink)
    cards = riddle_cards([Card(each, None) for each in riddles], 2, options)
    cells, faces = seen.figures(saved(cards, options), riddles).values()

    def inked(picture, *shares):
        return seen.inked_share(picture.crop([a * b for a, b in zip(shares, 2 * picture.size, strict=True)]))

    assert inked(cells, 0.05, 0.2, 0.28, 0.8) > 0.1
    assert inked(cells, 0.38, 0.2, 0.62, 0.8) == 0
    assert 0.05 < inked(faces, 0.55, 0.5, 0.95, 0.72) < 0.5


@pytest.mark.usefixtures("cards_alone")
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


@pytest.mark.usefixtures("cards_alone")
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
    round = a_class_round()
    path = printed(combat_sheets, round, low_ink=low_ink)
    boxes = [box for _, box in seen.art(path) if 5.9 < box[2] - box[0] < 8.5]
    assert len(boxes) == sum(each.needs.total for each in round.creatures)
    for picture in seen.cut_outs(path, [(0, box, (8, 8)) for box in boxes]):
        top_edge, middle = picture.crop((8, 1, 56, 2)), picture.crop((18, 18, 46, 46))
        assert (seen.inked_share(top_edge), seen.inked_share(middle) > 0.15) == (1, True)
    rule = pdfs.locate(path, "Écris combien")
    (around,) = seen.cut_outs(path, [(0, (8, rule.y - 2.2, 14.4, rule.y + 2.7), (6.4, 4.9))])
    left, top, right, bottom = seen.copied(around).point(lambda grey: 255 - grey).getbbox()
    assert left > seen.PIXELS_PER_MM, "the circle reaches the edge of the printed area"
    assert right - left == pytest.approx(bottom - top, abs=1)
