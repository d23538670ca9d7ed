"""Two pupils' real sheets are written on, mistreated, and read back."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageOps

import scanning
from classes import NAMES, a_class
from jeux.actions.classes.kit import print_round
from jeux.classroom.scans import kept_sides, stored_side
from jeux.marking.scans.names import is_written_on
from jeux.marking.scans.pages import Place, Unplaced
from jeux.marking.scans.pile import read_pile
from jeux.marking.scans.readings import Doubt
from jeux.marking.scans.sides import Box, SideCode
from jeux.printing.options import PrintOptions
from scanning import MM, copied, photographed

STEEP = ((330, 250), (1480, 200), (1760, 2290), (40, 2330))


class Paper(NamedTuple):
    """A pupil's first side has one number in all its boxes. The places of its `codes` and `answers` are the paper's."""

    picture: Image.Image
    code: SideCode
    number: str
    codes: list[Box]
    answers: list[Box]

    def without(self, *boxes, grey=255):
        picture = self.picture.copy()
        for box in boxes:
            scanning.cover(picture, box, grey)
        return picture


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder := tmp_path_factory.mktemp("pile"))
        patch.setenv("JEUX_HOME", str(folder))
        file = a_class(NAMES[:2], level=1)
        kit = print_round(file, folder, PrintOptions())
        with file.reading() as database:
            sides = {code: stored_side(database, kept.layout) for code, kept in kept_sides(database).items()}
    papers = []
    firsts = [(page, code) for page, code in enumerate(sides, 1) if code.side == 1]
    for (page, code), number in zip(firsts, ("47", "302"), strict=True):
        [picture] = scanning.printed(next(folder.rglob("sheets.pdf")), [page])
        fields = [field for field in kit.fields if field.page == page]
        for field in fields:
            scanning.write(picture, field.boxes, number)
        x, y = np.subtract(fields[0].boxes[0], sides[code].fields[0].rows[0].runs[0].boxes[0])[:2]
        codes, answers = (
            [box._replace(x=box.x + x, y=box.y + y).grown(1) for box in boxes]
            for boxes in (sides[code].codes, [field.shown for field in sides[code].fields])
        )
        papers.append(Paper(picture, code, number, codes, answers))
    return sides, *papers


@pytest.fixture
def lea(printed):
    return printed[1]


@pytest.fixture
def tom(printed):
    return printed[2]


@pytest.fixture
def read(printed):
    def pile_of(*pictures):
        paths = [Path(f"{rank}.tif") for rank in range(len(pictures))]
        for picture, path in zip(pictures, paths, strict=True):
            picture.save(path)
        return read_pile(paths, printed[0])

    return pile_of


def answers(pile):
    return [(page.code, [field.doubt or field.text for field in page.fields]) for page in pile.read]


def all_of(*papers):
    return [(paper.code, [paper.number] * len(paper.answers)) for paper in papers]


def reasons(pile):
    return [(page.reason, page.code) for page in pile.unplaced]


def on_a_table(size, *laid):
    table = Image.new("L", size, 90)
    for picture, place in laid:
        table.paste(picture, place)
    return table


def curled(page, mm=5):
    def bent(x, y):
        across, down = x / page.width, y / page.height
        return x + mm * MM * np.sin(np.pi * down) * (across - 0.3), y + mm * MM * np.sin(np.pi * across) * (down - 0.2)

    mesh = [
        ((x, y, x + 80, y + 80), (*bent(x, y), *bent(x, y + 80), *bent(x + 80, y + 80), *bent(x + 80, y)))
        for x in range(0, page.width, 80)
        for y in range(0, page.height, 80)
    ]
    return page.transform(page.size, Image.Transform.MESH, mesh, Image.BILINEAR, fillcolor=255)


def test_a_copiers_pile_is_read_page_by_page(printed, lea, tom):
    coarse = copied(lea.picture, turn=182, scale=0.94).resize((1240, 1754), Image.BOX)
    black_and_white = coarse.point(lambda grey: 255 * (grey > 175), "1")
    back = ImageOps.mirror(tom.picture).point(lambda grey: 200 + grey // 5)
    path, told = scanning.save_pdf("scan.pdf", [tom.picture.rotate(90, expand=True), back, black_and_white]), []
    pile = read_pile([path], printed[0], lambda *step: told.append(step))
    assert answers(pile) == all_of(tom, lea)
    assert [page.place.page for page in pile.read] == [1, 3]
    assert (pile.blank, pile.unplaced, pile.pages) == ((Place(path, 2, 3),), (), 3)
    assert [page.is_black_and_white for page in pile.read] == [False, True]
    assert not any(is_written_on([page.name_ink]) for page in pile.read)
    assert told == [(0, 3), (1, 3), (2, 3), (3, 3)]


def test_curled_paper_with_a_torn_corner_is_read_in_a_mirror(read, lea):
    photo = photographed(curled(lea.without(lea.codes[2], grey=70)), STEEP)
    assert answers(read(ImageOps.mirror(photo))) == all_of(lea)


def test_two_codes_are_enough_and_what_is_out_of_the_frame_is_a_doubt(read, lea):
    pile = read(photographed(lea.picture, STEEP).crop((0, 0, 1800, 1750)))
    assert answers(pile) == [(lea.code, ["47", "47", "47", Doubt.HIDDEN])]
    assert pile.read[0].flawed == {pile.read[0].fields[3].riddle}


def test_an_answer_that_is_covered_blurred_or_under_glare_is_never_a_blank(read, lea):
    page = lea.without(lea.answers[0])
    spoilers = (lambda part: part.filter(ImageFilter.GaussianBlur(6)), lambda part: part.point(lambda g: 215 + g // 6))
    for (x, y, width, height), spoil in zip(lea.answers[1:3], spoilers, strict=True):
        box = [round(mm * MM) for mm in (x, y, x + width, y + height)]
        page.paste(spoil(page.crop(box)), box)
    assert answers(read(page)) == [(lea.code, [Doubt.HIDDEN] * 3 + ["47"])]


def test_a_flash_that_burns_out_the_digits_and_spares_the_lines_gives_no_blank(read, printed, lea):
    page, field = lea.picture.point(lambda grey: grey * 3 // 4), printed[0][lea.code].fields[0]
    x, y = np.subtract(lea.answers[0], field.shown.grown(1))[:2]
    for box in field.rows[0].boxes:
        scanning.cover(page, box._replace(x=box.x + x, y=box.y + y).grown(-0.8))
    assert answers(read(page)) == [(lea.code, [Doubt.HIDDEN] + ["47"] * 3)]


def test_the_other_side_may_show_through_a_firm_pen_but_no_pale_pencil_is_lost_with_it(read, printed, lea, tom):
    page, field = lea.picture.copy(), printed[0][lea.code].fields[0]
    x, y = np.subtract(lea.answers[0], field.shown.grown(1))[:2]
    boxes = [box._replace(x=box.x + x, y=box.y + y) for box in field.rows[0].boxes]
    for box in boxes:
        scanning.cover(page, box.grown(-0.5))
    scanning.write(page, boxes, "47", grey=220)
    behind = ImageChops.offset(ImageOps.mirror(tom.picture), 0, 90).filter(ImageFilter.GaussianBlur(1))
    [(_, [pale, *firm])] = answers(read(copied(ImageChops.multiply(page, behind.point(lambda g: 217 + g * 0.15)))))
    assert (type(pale), firm) == (Doubt, ["47"] * 3)


def test_two_copies_of_one_page_side_by_side_are_read_apart(read, lea, tom):
    """All the copies of a master bear the same codes."""
    copy = tom.picture.copy()
    for x, y, width, height in lea.codes:
        box = [round(mm * MM) for mm in (x, y, x + width, y + height)]
        copy.paste(lea.picture.crop(box), box)
    pile = read(on_a_table((3308, 2339), (lea.picture, (0, 0)), (copy, (1654, 0))))
    assert sorted(answers(pile)) == sorted(all_of(lea, tom._replace(code=lea.code)))


def test_a_sheet_that_shows_under_another_is_named_unless_it_is_read_elsewhere(read, lea, tom):
    stack = on_a_table((1900, 2450), (tom.picture, (200, 60)), (lea.picture, (0, 0)))
    pile = read(stack)
    assert (answers(pile), reasons(pile)) == (all_of(lea), [(Unplaced.PARTIAL, tom.code)])
    assert not read(stack, tom.picture).unplaced


def test_half_a_sheet_on_another_that_looks_the_same_gives_nobody_an_answer(read, lea, tom):
    pile = read(on_a_table(tom.picture.size, (tom.picture, (0, 0)), (lea.picture.crop((0, 0, 1654, 1200)), (0, 0))))
    assert not pile.read
    assert sorted(reasons(pile)) == [(Unplaced.OVERLAPPED, lea.code), (Unplaced.OVERLAPPED, tom.code)]


def test_each_page_that_is_not_read_has_its_own_reason(read, lea):
    pile = read(
        lea.without(*lea.codes),
        lea.without(*lea.codes[1:]),
        lea.without((0, 50, 210, 200)),
        lea.picture.reduce(2),
        lea.picture.reduce(6),
        photographed(Image.new("L", lea.picture.size, 250)),
    )
    assert reasons(pile) == [
        (Unplaced.NO_CODE, None),
        (Unplaced.PARTIAL, lea.code),
        (Unplaced.DIFFERENT, lea.code),
        (Unplaced.TOO_COARSE, lea.code),
        (Unplaced.TOO_COARSE, None),
    ]
    assert (pile.read, pile.blank) == ((), (Place(Path("5.tif")),))


def test_red_and_green_digits_may_be_the_markers_even_in_a_yellow_light(read, lea):
    page = lea.picture.convert("RGB")
    for (x, y, width, height), ink in zip(lea.answers, ("#c03", "#073", "#22a", "#555"), strict=True):
        box = [round(mm * MM) for mm in (x, y, x + width, y + height)]
        page.paste(ImageOps.colorize(lea.picture.crop(box), ink, "white", blackpoint=scanning.PEN), box)
    lit = ImageChops.multiply(page, Image.new("RGB", page.size, (250, 225, 170)))
    assert answers(read(lit)) == [(lea.code, [Doubt.OTHER_PEN] * 2 + ["47"] * 2)]


def test_writing_beside_the_printed_name_shows_by_a_gap_or_beside_the_other_side(read, printed, lea):
    side, pictures = printed[0][lea.code], [lea.picture.copy() for _ in range(2)]
    [clean] = [page.name_ink for page in read(lea.picture).read]
    x, y = np.subtract(lea.codes[0], side.codes[0].grown(1))[:2] + side.name[:2]
    for picture, gap in zip(pictures, (2, 12), strict=True):
        scanning.write(picture, [Box(x + clean.end + gap + 4 * rank, y + 1, 6, 7) for rank in range(3)], "708", 140)
    near, far = (page.name_ink for page in read(*pictures).read)
    assert [is_written_on(each) for each in ([clean, clean], [near, clean], [far])] == [False, True, True]


WITH_WORKERS = """
import sys
from pathlib import Path
from jeux.core.workers import allow_workers
from jeux.marking.scans.pile import read_pile

allow_workers()
[page] = read_pile([Path("scan.pdf")], {}).unplaced
print(page.reason, page.code.seal, {"numpy", "PIL", "pikepdf", "pypdfium2", "zxingcpp"} & set(sys.modules))
"""


def test_workers_name_an_unknown_code_and_keep_the_heavy_libraries_to_themselves(lea):
    scanning.save_pdf("scan.pdf", [lea.picture])
    run = subprocess.run([sys.executable, "-c", WITH_WORKERS], capture_output=True, text=True, check=True)
    assert run.stdout == f"unknown code {lea.code.seal} set()\n"
