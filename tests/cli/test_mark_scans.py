"""`jeux mark` on scans, from the printed sheet to the results, and the commands that follow it."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from PIL import Image
from piles import picture, print_sides, scan, sheet
from rounds import NUMBERS, sheet_of, signs, stored_round, varying_bank
from terminals import in_a_terminal, needs_a_terminal

import scanning
from classes import a_class
from jeux.actions.classes import open_class
from jeux.actions.classes.rounds import class_round, history
from jeux.actions.classes.verdicts import mark_absent
from jeux.actions.mark import mark_sheets
from jeux.actions.scans import are_scans
from jeux.actions.scans.doubts import crop_ids, doubt_groups
from jeux.classroom.class_file import digest
from jeux.core.problems import InputError
from support import jeux, refused, riddle, succeed, write, write_bank


@pytest.fixture
def file():
    return a_class(["Léa Roy", "Tom Diallo", "Zoé Nguyen"])


def scanned(file, **written):
    stored_round(file, varying_bank(), riddles=NUMBERS)
    held = print_sides(file)
    scan(*(side for name, own in written.items() for side in sheet(held, name, *own)))


@pytest.mark.usefixtures("no_combat_sheets")
def test_a_scan_and_a_folder_of_photos_are_marked_into_their_round(file):
    kit = succeed("class", "kit", "--bank", write_bank(*(riddle(n, "17") for n in NUMBERS)), "--riddles", "1-4")
    pages, written = scanning.printed(kit["files"][0]["path"]), {"Léa Roy": ("40", ""), "Tom Diallo": ("17", "1")}
    fields = {(each["pupil"], each["riddle"]): each for each in kit["fields"]}
    for name, own in written.items():
        for number, digits in enumerate(own, 1):
            scanning.write(pages[fields[name, number]["page"] - 1], fields[name, number]["boxes"], digits)
    lea, tom = (fields[name, 1]["page"] for name in written)
    scanning.scribble(pages[tom - 1], fields["Tom Diallo", 2]["boxes"][1])
    Path("photos").mkdir()
    pages[tom - 1].save("photos/a.jpg")
    pdf = scanning.save_pdf("scan.pdf", [pages[lea - 1], pages[lea - 1].crop((200, 300, 1400, 1900))])

    before, shares = digest(file), []
    (pupil,) = mark_sheets(["photos"], progress=lambda step, share: shares.append(share)).pupils
    assert (pupil.name, pupil.score, digest(file), shares) == ("Tom Diallo", 1, before, sorted(shares))
    assert shares[0] == 0 < shares[-1]

    found = succeed("mark", pdf, "photos", "--report", "report.csv")
    assert (found["round"], found["pages"], found["placed"], signs(file, "Tom")) == (1, 3, 2, "+?..")
    assert {
        (each["name"][:3], answer["riddle"], answer["typed"], answer["verdict"])
        for each in found["pupils"]
        for answer in each["answers"]
    } == {("Léa", 1, "40", "wrong"), ("Léa", 2, "", "blank"), ("Tom", 1, "17", "right"), ("Tom", 2, "", "review")}
    assert {each["riddle"]: each["commonest"] for each in found["most_missed"]} == {1: "40", 2: None}
    missing = {each["name"][:3]: each["sides"] for each in found["rounds"][0]["missing"]}
    assert (missing, found["rounds"][0]["doubts"]) == ({"Léa": [2], "Tom": [2], "Zoé": [1, 2]}, 1)
    assert [(each["file"], each["message"][:15]) for each in found["unplaced"]] == [("scan.pdf", "Page 2: No code")]
    assert "jeux class settle --round 1" in found["warnings"][-1]["message"]
    assert "Tom Diallo" in Path("report.csv").read_text("utf-8-sig")
    assert (succeed("class", "undo")["undone"]["kind"], digest(file)) == ("scan", before)


def test_a_pile_with_no_sheet_is_refused_with_the_reason(file):
    Image.new("L", (1240, 1754), 255).save("white.png")
    assert "The page is blank" in refused("mark", "white.png")[0]["message"]
    assert "Give a PDF, JPEG" in refused("mark", write("photo.webp", b"RIFF1234WEBP"))[0]["message"]


def test_tables_and_scans_are_told_apart_and_never_mixed():
    for name in ("kit/a.pdf", "kit/b.pdf", "kit/c.xlsx", "photos/a.JPG", "photos/.x.txt", "mix/a.png", "mix/b.png"):
        write(name, "")
    write("mix/notes.txt", ""), write("nameless", picture(1))
    assert [are_scans([Path(each)]) for each in ("kit", "photos", "nameless", "gone.csv")] == [False, True, True, False]
    for paths in (["mix"], ["photos", "kit/c.xlsx"]):
        assert "cannot be marked together" in refused("mark", *paths)[0]["message"]
    assert "Mark them with “jeux mark”" in refused("play", "--sheet", "photos")[0]["message"]


@pytest.mark.parametrize("option", ["--batch X", "--no-batch", "--riddles 201", "--pupil a=b", "--replace"])
def test_an_option_for_tables_is_refused_by_its_name(option):
    run = jeux("mark", write("scan.pdf", ""), *option.split())
    assert (run.status, f"Leave out: {option.split()[0]}." in run.err) == (2, True)


def test_the_api_refuses_those_options_too():
    with pytest.raises(InputError, match="Leave out: --riddles"):
        mark_sheets([write("scan.pdf", "")], riddles=[201])


def test_pictures_move_with_a_backup_and_a_purge_asks_first(file, monkeypatch):
    scanned(file, Léa=("+", "3", "4~", ""))
    backup, before = succeed("backup")["backup"], digest(file)
    assert "1 doubt will have to be settled from the paper" in refused("class", "purge")[0]["message"]
    assert (succeed("class", "purge", "--yes")["purged"], crop_ids(file, 1)) == (4, {})
    succeed("restore", backup, "--yes")
    monkeypatch.setenv("JEUX_HOME", "other")
    succeed("restore", backup)
    assert digest(file) == digest(open_class()) == before


def test_a_backup_that_would_be_too_large_keeps_only_the_pictures_that_are_needed(file, monkeypatch):
    scanned(file, Léa=("+", "3", "4~", ""))
    with file.writing() as database:
        database.execute("UPDATE crops SET picture = zeroblob(500000)")
    monkeypatch.setattr("jeux.actions.backups.MAX_UNPACKED_BYTES", 2_000_000)
    made, before = succeed("backup"), class_round(file)
    assert "lacks the pictures" in made["warnings"][0]["message"]
    restored = succeed("restore", made["backup"], "--yes")
    assert "safety copy: it may lack the pictures" in restored["warnings"][0]["message"]
    assert restored["restored"][0]["lost"] == ["3 pictures of scanned answers are not in the backup, and are lost."]
    assert (class_round(file), [riddle for _, riddle in crop_ids(file, 1)]) == (before, [3])


@needs_a_terminal
def test_a_terminal_shows_each_crop_before_one_key_settles_them(file):
    scanned(file, Léa=("12~", "+", "+", "#"), Tom=("12~", "+", "+", "#"), Zoé=("", "", "", ""))
    assert succeed("class", "settle")["doubts"] == 4
    with in_a_terminal("class", "settle") as press:
        shown = press("", "For all")
        picture_file = Path(url2pathname(urlparse(re.search(r"file://\S+png", shown)[0]).path))
        assert (shown.count("▀"), "It may read “12”" in shown, picture_file.exists()) == (2 * 16 * 3, True, True)
        for key, until in (("-", "For all"), ("1", "leave it"), ("+", "leave it"), ("v", "a absent"), ("a", "nothing")):
            press(key, until, is_keystroke=True)
    assert sorted(signs(file, name) for name in ("Léa", "Tom")) == ["-+++", "-++_"]
    assert (sheet_of(file, "Zoé").pupil.absent, picture_file.exists(), doubt_groups(file, 1)) == (True, False, [])


@needs_a_terminal
def test_a_terminal_asks_whose_a_master_is(file):
    stored_round(file, varying_bank(), riddles=NUMBERS)
    with file.writing() as database:
        database.execute("UPDATE class_rounds SET unnamed = 1")
    held = print_sides(file)
    scan(*sheet(held, held.hands[1], "+", "3", "+", ""))
    assert "2 sides have no name. Finish on the page Corriger" in jeux("class", "settle").err
    with in_a_terminal("class", "settle") as press:
        assert "▀" in press("", "Whose is it?")
        assert "follows a side of Tom Diallo" in press("tom\n", "Whose is it?")
        for keys, until in (("<\n", "2 sides have no name"), ("lea\n", "follows a side of Léa"), ("+\n", "nothing")):
            press(keys, until)
    assert (signs(file, "Léa"), signs(file, "Tom")) == ("+-+_", "....")
    assert [each.kind for each in history(file)] == ["names", "scan", "import"]


def test_only_reading_a_page_loads_numpy():
    modules = "jeux.cli.mark, jeux.cli.classes.scans, jeux.actions.scans.piles"
    code = f"import sys, {modules}; sys.exit('numpy' in sys.modules or 'PIL.Image' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@needs_a_terminal
def test_a_terminal_gives_a_borrowed_sheet_to_its_writer(file):
    scanned(file, Tom=("+", "3", "+", ""), Zoé=("+", "+", "+", "+"))
    mark_absent(file, 1, sheet_of(file, "Tom").pupil.id)
    with in_a_terminal("class", "settle") as press:
        press("", "another pupil wrote them")
        assert "Printed for Tom Diallo: side 1" in press("-", "Whose is it?", is_keystroke=True)
        press("lea\n", "follows a side of Léa"), press("+\n", "nothing")
    assert (signs(file, "Léa"), signs(file, "Tom")) == ("+-+_", "....")
    assert (succeed("class", "settle", "--not", "zoe")["unnamed"], signs(file, "Zoé")) == (2, "....")
