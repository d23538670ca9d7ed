"""`jeux build --bundle`."""

import re
import zipfile
from pathlib import Path

import pikepdf
import pytest

from jeux.actions.bundle import build_bundle
from jeux.core.settings import read_settings
from jeux.printing.documents.adventure import ADVENTURE
from jeux.printing.documents.adventure.player_aid import player_aid
from support import creature, jeux, refused, riddle, succeed, write, write_bank

FOLDERS = {"a4-colour": 595, "a4-low-ink": 595, "letter-colour": 612, "letter-low-ink": 612}


@pytest.fixture
def bank():
    return write_bank(riddle(1, level=1), riddle(2, level=1), riddle(3, level=3), creatures=[creature()])


def unzipped(path="pour Zoé.zip"):
    with zipfile.ZipFile(path) as archive:
        archive.extractall("unzipped")
        return set(archive.namelist()), archive.read("index.html").decode()


def test_the_index_leads_to_every_file_of_every_folder_and_to_nothing_else(bank):
    listed = succeed("build", "--bank", bank, "--bundle", "pour Zoé.zip")["files"]
    names, page = unzipped()
    assert set(re.findall(r'(?:href="|src="|url\()(?!data:)([^")]+)', page)) == names - {"index.html"}
    assert {file["path"] for file in listed} == {name for name in names if name.endswith(".pdf")}
    assert re.findall(r"<h3>Niveau (\d)", page) == ["1", "3"]
    assert all(words in page for words in ("OpenMoji", "bord long", "un jeu par table", "restent à leurs auteurs"))
    assert not Path("build").exists()
    kit = [Path(file["path"]).relative_to("build") for file in succeed("build", "--bank", bank)["files"]]
    assert {Path(file["path"]) for file in listed} == {folder / path for folder in FOLDERS for path in kit}


@pytest.mark.usefixtures("two_documents")
def test_each_folder_is_what_build_prints(bank):
    succeed("build", "--bank", bank, "--bundle", "pour Zoé.zip", "--sides", "fold")
    assert "pliez sur les tirets" in unzipped()[1]
    for folder, width in FOLDERS.items():
        paper, ink = folder.split("-", 1)
        succeed("build", "--bank", bank, "--sides", "fold", "--paper", paper, *["--low-ink"] * (ink != "colour"))
        bundled = Path("unzipped", folder, "level-1/riddles.pdf")
        assert bundled.read_bytes() == Path("build/level-1/riddles.pdf").read_bytes()
        with pikepdf.open(bundled) as pdf:
            assert round(pdf.pages[0].MediaBox[2]) == width


@pytest.mark.usefixtures("two_documents")
def test_this_teachers_printer_changes_no_byte(bank):
    succeed("build", "--bank", bank, "--bundle", "before.zip")
    succeed("calibrate", "--right", 3)
    succeed("build", "--bank", bank, "--paper", "letter")
    succeed("build", "--bank", bank, "--bundle", "after.zip")
    assert Path("before.zip").read_bytes() == Path("after.zip").read_bytes()
    assert read_settings().paper == "letter"


@pytest.mark.usefixtures("two_documents")
def test_a_batch_and_a_level_are_honoured(bank):
    succeed("build", "--bank", bank, "--bundle", "pour Zoé.zip", "--batch", "nov", "--level", 3)
    names, page = unzipped()
    assert {name for name in names if re.match("a4-colour/.*riddles", name)} == {"a4-colour/level-3-NOV/riddles.pdf"}
    assert "série NOV" in page


@pytest.mark.usefixtures("two_documents")
def test_the_adventure_has_its_own_folder_and_section(bank, monkeypatch):
    monkeypatch.setattr(ADVENTURE, "drafters", lambda: [player_aid])
    shares = []
    build_bundle(Path("pour Zoé.zip"), banks=[bank], adventure=True, progress=lambda _, share: shares.append(share))
    names, page = unzipped()
    assert {name for name in names if "adventure" in name} == {f"{each}/adventure/aid.pdf" for each in FOLDERS}
    assert 'href="letter-low-ink/adventure/aid.pdf"' in page
    assert (shares, shares[-1]) == (sorted(shares), 1)


@pytest.mark.parametrize("options", ["--paper a4", "--low-ink", "--out build", "--player Léa:1"])
def test_an_option_that_means_nothing_here_is_refused(options):
    run = jeux("build", "--bundle", "a.zip", *options.split())
    assert (run.status, f"Leave out {options.split()[0]}." in run.err) == (2, True)


def test_a_refusal_leaves_the_earlier_bundle(bank):
    earlier = write("a.zip", "earlier")
    assert refused("build", "--bank", bank, "--strict", "--bundle", earlier)[0]["riddle"] == 1
    assert earlier.read_bytes() == b"earlier"
    assert ".zip" in refused("build", "--bundle", bank)[0]["message"]
