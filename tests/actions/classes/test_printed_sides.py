"""Every sheet that is handed out can be scanned: the class file keeps the sides of a kit, and of each reprint."""

from pathlib import Path

import zxingcpp
from rounds import small_round

import pdfs
import scanning
from classes import a_class
from jeux.actions.classes.kit import print_round, reprint_round
from jeux.classroom.class_file import ClassFile
from jeux.classroom.scans import kept_sides
from jeux.marking.scans.codes import read_code
from jeux.printing.options import PrintOptions
from support import riddle, succeed, write, write_bank


def kept(file):
    with file.reading() as database:
        return set(kept_sides(database))


def codes_in(path):
    return {read_code(zxingcpp.read_barcode(page.crop((0, 0, 300, 400))).text)[0] for page in scanning.printed(path)}


def test_a_kit_keeps_its_sides_and_a_preview_or_a_plain_reprint_adds_none():
    file, bank = a_class(["Léa Roy"]), write_bank(riddle(201, "12 500"))
    asked = ("class", "kit", "--class", file.path, "--bank", bank)
    succeed(*asked, "--preview")
    assert kept(file) == set()
    kit = succeed(*asked)
    (field,), path = kit["fields"], Path(kit["files"][0]["path"])
    assert {**field, "boxes": [box[2:] for box in field["boxes"]]} == {
        "pupil": "Léa Roy",
        "riddle": 201,
        "answer": "12500",
        "page": 1,
        "kind": "digits",
        "boxes": [[9, 11]] * 5,
    }
    first, codes = path.read_bytes(), codes_in(path)
    assert reprint_round(file, 1, Path("again")).files[0].path.read_bytes() == first
    assert (kept(file), len(codes)) == (codes, 2)


def test_a_round_that_had_no_codes_and_a_late_sheet_get_theirs_when_reprinted():
    file = a_class(["Léa Roy"])
    small_round(file)
    whole = codes_in(reprint_round(file, 1, Path("kit")).files[0].path)
    assert kept(file) == whole
    succeed("class", "import", write("late.txt", "Tom Diallo;2\n"), "--class", file.path)
    late = codes_in(succeed("class", "reprint", "--class", file.path, "--pupil", "Tom")["files"][0]["path"])
    assert (kept(file), len(whole | late)) == (whole | late, 4)


def test_a_class_file_that_cannot_be_changed_still_gives_a_reprint_and_warns(monkeypatch):
    file = a_class(["Léa Roy"])
    small_round(file)

    def refuse(self):
        raise self.damaged()

    monkeypatch.setattr(ClassFile, "writing", refuse)
    kit = reprint_round(file, 1, Path("kit"))
    (warning,) = kit.warnings
    assert (kit.files[0].path.exists(), "cannot be marked from a scan" in warning.render("en")) == (True, True)


def test_a_master_is_nobodys_and_has_a_line_for_the_name_on_each_side():
    file = a_class(["Léa Roy"])
    kit = print_round(file, Path("kit"), PrintOptions(), banks=[write_bank(riddle(201))], unnamed=True)
    assert sorted((code.sheet, code.side) for code in kept(file)) == [(0, 1), (0, 2)]
    assert ["Nom" in page for page in pdfs.pages(kit.files[0].path)] == [True, True]
    assert [field.pupil for field in kit.fields] == [None]
