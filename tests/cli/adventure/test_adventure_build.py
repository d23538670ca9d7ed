"""`jeux adventure build`."""

from pathlib import Path

from PIL import Image, ImageChops, ImageStat

import pdfs
from jeux.actions.printer import remember_offset
from jeux.actions.quests import load_quest
from support import ROOT, jeux, refused, succeed, write

ISLAND = ROOT / "tests/printing/documents/island.yaml"
NAMES = {"board", "board-small", "figures", "tokens", "heroes", "events", "story", "quests", "aid", "rules"}


def upright(path, page, pixels_per_mm):
    return pdfs.picture(path, page, pixels_per_mm).rotate(90, expand=True)


def glued(path):
    """Trims the four sheets of A4 and lays them on each other as their flaps say, at a pixel a millimetre."""
    board = Image.new("RGB", (960, 720))
    for page in range(4):
        row, column = divmod(page, 2)
        left, top = 45 + 24 * column, 18 + 24 * row
        board.paste(upright(path, page, 2).crop((left, top, left + 480, top + 360)), (480 * column, 360 * row))
    return board.reduce(2)


def test_the_whole_kit_and_a_board_whose_quarters_meet():
    remember_offset(2, 0)
    result = succeed("adventure", "build", "--paper", "a4")
    files = {Path(file["path"]).stem: file for file in result["files"]}
    assert set(files) >= NAMES
    assert result["quests"] == [1, 2, 3]
    for file in files.values():
        assert (len(pdfs.pages(file["path"])), pdfs.size(file["path"])) == (file["pages"], (210, 297))
    assert pdfs.pieces(files["tokens"]["path"], 1)[0][0] == 105 + 2

    large, small = files["board"]["path"], files["board-small"]["path"]
    assert all(space.name in pdfs.text(small) for space in load_quest(1).board.spaces.values())
    assert "fin : quêtes 1 et 2" in pdfs.text(small)
    assert [page.count("Colle ici") + 10 * page.count("Coupe cette") for page in pdfs.pages(large)] == [2, 11, 11, 20]
    whole = upright(small, 0, 4).resize((480, 360), Image.Resampling.BOX, box=(86, 39, 1102, 801))
    assert max(ImageStat.Stat(ImageChops.difference(glued(large), whole)).mean) < 12


def test_a_teachers_quest_with_every_other_choice():
    options = ("--paper", "letter", "--sides", "single", "--low-ink", "--large-print", "--out", "île")
    run = jeux("adventure", "build", "--quest", ISLAND, "--quest", ISLAND, *options)
    assert run.status == 0, run.err
    assert "for one table: Marée basse." in run.out
    assert "two-sided" not in run.out
    assert {path.stem for path in Path("île").iterdir()} >= NAMES
    assert "Dune <b>" in pdfs.text("île/board-small.pdf")
    assert "Pince-Mollet" in pdfs.text("île/figures.pdf")
    for name in ("board", "board-small", "figures", "tokens"):
        assert pdfs.size(f"île/{name}.pdf") == (215.9, 279.4)
        page = pdfs.picture(f"île/{name}.pdf")
        assert page.convert("HSV").getchannel("S").getextrema() == (0, 0)
        assert ImageStat.Stat(page.convert("L")).mean[0] > 225

    Path("île/rules.pdf").unlink()
    Path("île/rules.pdf").mkdir()
    earlier = write("île/board.pdf", "earlier")
    assert Path(refused("adventure", "build", "--quest", ISLAND, *options)[0]["file"]).name == "rules.pdf"
    assert earlier.read_bytes() == b"earlier"


def test_every_bad_quest_is_named_and_nothing_is_written():
    broken = write("broken.yaml", ISLAND.read_text(encoding="utf-8").replace("put: villager", "put: dragon"))
    unknown, wrong = refused("adventure", "build", "--quest", 1, "--quest", 9, "--quest", broken)
    assert "no quest 9" in unknown["message"]
    assert (wrong["file"], wrong["line"]) == ("broken.yaml", 27)
    assert not Path("build").exists()
