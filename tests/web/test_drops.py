"""A pile is dropped on Corriger: it is sent, read, reported on, and removed."""

import json
import shutil
import tempfile
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect
from rounds import signs

import scanning
from classes import a_class
from jeux.actions.classes.kit import print_round
from jeux.actions.scans import piles
from jeux.marking.scans.files import MAX_BYTES, MAX_PAGES
from jeux.printing.options import PrintOptions
from jeux.web import drops
from jeux.web.forms import MAX_UPLOAD_BYTES
from jeux.web.jobs import Job
from support import ROOT, riddle, write_bank

JSON = {"Accept": "application/json"}


@pytest.fixture
def uploads(tmp_path, monkeypatch):
    """Returns a function that lists the scans in the folder for temporary files."""
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return lambda: [path.name for path in folder.rglob("*") if path.suffix in (".pdf", ".jpg", ".png", ".tif", ".heic")]


def first_sheet(names, class_name, written):
    """Prints a round of one riddle, whose key is 12, and scans the first pupil's sheet with that answer."""
    file = a_class(names, class_name)
    kit = print_round(file, Path(class_name), PrintOptions(), banks=[write_bank(riddle(1, "12"))], riddles=[1])
    field = next(field for field in kit.fields if field.pupil == names[0])
    (page,) = scanning.printed(kit.files[0].path, [field.page])
    scanning.write(page, field.boxes, written)
    return file, scanning.copied(page)


def drop(page, *paths):
    """Drops files or folders as a file manager does."""
    data = {"items": [], "files": [str(Path(path).absolute()) for path in paths], "dragOperationsMask": 1}
    browser = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "x": 300, "y": 100, "data": data})


def begin(client, *files):
    return client.post("/corriger/depots", data={"files": json.dumps(files)}, headers=JSON)


def test_a_folder_of_two_classes_is_marked_reported_on_and_removed(page, uploads, monkeypatch):
    first, lea = first_sheet(["Léa Roy", "Tom Diallo"], "6B", "12")
    second, other = first_sheet(["Max Brun"], "6C", "47")
    Path("pile/suite").mkdir(parents=True)
    scanning.save_pdf("pile/scan.pdf", [lea, lea.point(lambda _: 255)])
    lea.save("pile/suite/encore.jpg")
    other.save("pile/suite/max.tif")
    lea.crop((300, 0, 1300, 1000)).save("pile/bout.png", compress_level=1)
    shutil.copy(ROOT / "tests/marking/scans/fixtures/greys.heic", "pile/IMG_1.heic")
    for other in ("Thumbs.db", ".DS_Store", "<b>film.mov"):
        Path("pile", other).write_text("x")
    monkeypatch.setattr("jeux.web.pages.piles.PART_BYTES", 2**17)
    is_seen, store_pile = threading.Event(), piles.store_pile
    monkeypatch.setattr(piles, "store_pile", lambda *pile, **more: is_seen.wait(60) and store_pile(*pile, **more))
    steps, progress = [], Job.progress
    monkeypatch.setattr(Job, "progress", lambda job, *step: (steps.append(step[0].render("fr")), progress(job, *step)))

    page.goto("/corriger")
    drop(page, "pile")
    expect(page.locator(".working:visible")).to_contain_text("Correction des réponses")
    assert sorted(uploads()) == ["IMG_1.heic", "bout.png", "encore.jpg", "max.tif", "scan.pdf"]
    assert {f"Lecture de la page {rank} sur 6" for rank in range(1, 7)} <= set(steps)
    is_seen.set()
    expect(page.locator(".heading")).to_contain_text("6 pages, dont 2 blanches, 1 non placée")
    assert (signs(first, "Léa"), signs(first, "Tom"), signs(second, "Max"), uploads()) == ("+...", "....", "-...", [])
    report = page.get_by_role("region", name="6B, manche 1")
    for said in ("pour 1 élève", "Tom Diallo : il manque toute sa feuille", "scan.pdf, page 1", "encore.jpg"):
        expect(report).to_contain_text(said)
    expect(page.locator("#unplaced li")).to_contain_text(["bout.png", "film.mov"])
    expect(page.locator("#unplaced li")).to_have_count(2)

    page.once("dialog", lambda question: question.accept())
    page.get_by_role("region", name="6C, manche 1").get_by_role("button", name="Annuler").click()
    expect(page.get_by_role("region", name="6C, manche 1")).to_contain_text("annulé")
    assert (signs(first, "Léa"), signs(second, "Max")) == ("+...", "....")
    report.get_by_role("link", name="Voir la grille").click()
    expect(page.locator("#scan")).to_be_focused()
    expect(page.locator("#scan")).to_contain_text("bout.png")
    page.get_by_role("button", name="Compris").click()
    page.get_by_role("button", name="Noter l’absence").click()
    expect(page.locator("#tally")).to_have_text("1 feuille corrigée sur 1")
    expect(page.locator("#scan")).to_have_count(0)


def test_a_pile_that_is_too_heavy_is_not_sent_and_a_damaged_one_is_not_kept(page, uploads):
    a_class()
    with Path("lourd.pdf").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    Path("abîmé.pdf").write_bytes(b"%PDF-1.7 " + bytes(MAX_UPLOAD_BYTES))
    page.goto("/corriger")
    with page.expect_file_chooser() as picker:
        page.get_by_role("button", name="Choisir les scans").press("Enter")
    picker.value.set_files("lourd.pdf")
    expect(page.get_by_role("alert")).to_contain_text("500 Mio")
    assert uploads() == []
    drop(page, "abîmé.pdf")
    expect(page.locator("#refused")).to_contain_text("abîmé.pdf")
    assert uploads() == []


@pytest.mark.parametrize(
    ("files", "said"),
    [([["a.jpg", 1]] * (MAX_PAGES + 1), "600 pages"), ([["a.xlsx", 1]], "Corriger un fichier"), ([], "ni scan")],
)
def test_a_drop_is_refused_on_its_names_and_sizes(client, uploads, files, said):
    reply = begin(client, *files)
    assert (reply.status_code, said in reply.json["problems"][0].replace("\xa0", " "), uploads()) == (422, True, [])


@pytest.mark.parametrize("mishap", ["a part twice", "a part too long", "a part missing", "abandoned", "silence"])
def test_a_drop_that_goes_wrong_leaves_no_file(client, uploads, monkeypatch, mishap):
    addresses = begin(client, ["x/../../a.pdf", 4], ["a.pdf", 0]).json
    assert uploads() == ["a.pdf", "a.pdf"]
    if mishap == "silence":
        monkeypatch.setattr(drops, "SECONDS_OF_SILENCE", 0)
    assert client.post(addresses["part"] + "&fichier=0&depuis=0", data=b"%P").status_code == 200
    if mishap == "silence":
        for timer in (each for each in threading.enumerate() if isinstance(each, threading.Timer)):
            timer.join(0 if timer.interval else None)
    elif mishap == "abandoned":
        client.post(addresses["abandon"])
    elif mishap != "a part missing":
        start, part = (0, b"%P") if mishap == "a part twice" else (2, b"DF-")
        assert client.post(f"{addresses['part']}&fichier=0&depuis={start}", data=part).status_code == 422
    assert mishap == "a part missing" or uploads() == []
    assert (client.post(addresses["finish"]).status_code, uploads()) == (422, [])
