import pytest

import pdfs
from jeux.core.settings import read_settings
from jeux.printing.pango import missing_pango
from support import jeux, refused, riddle, succeed, write, write_bank


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_starter_file_passes_the_check_and_prints(language):
    path = succeed("new", "mes énigmes/a.yaml", "--lang", language)["file"]
    checked = succeed("check", path)
    assert [entry["status"] for entry in checked["riddles"]] == ["unproved", "proved", "proved"]
    assert checked["warnings"] == []
    assert len(succeed("build", "--bank", path)["files"]) == 6


def test_two_starter_files_do_not_clash():
    succeed("new", "a.yaml")
    succeed("new", "b.yaml")
    assert [entry["number"] for entry in succeed("check", ".")["riddles"]] == list(range(901, 907))


def test_new_overwrites_nothing():
    path = write("a.yaml", "mine")
    assert "already exists" in refused("new", path)[0]["message"]
    assert path.read_text() == "mine"
    assert "Name it “b.yaml”" in refused("new", "b.txt")[0]["message"]


def test_list():
    bank = write_bank(riddle(214, "1.5", unit="kg", title="[red]Pot", strand="measure"), riddle(101, level=1))
    (listed,) = succeed("list", "--bank", bank, "--level", 2)["riddles"]
    wanted = {"number": 214, "kind": "number", "answer": "1,5", "unit": "kg", "reward": {"strength": 1}}
    assert listed.items() >= {**wanted, "has_figure": False, "hint": None}.items()
    assert "214 2 [red]Pot measure 1,5 kg 1" in " ".join(jeux("list", "--bank", bank).out.split())


@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
def test_the_test_sheet_reads_zero_when_nothing_drifts(sides):
    succeed("calibrate", "--right", 3)
    (file,) = succeed("calibrate", "--sides", sides, "--paper", "a4")["files"]
    assert (file["pages"], file["sheets"]) == (2, 1)
    front, back = (pdfs.picture(file["path"], page, 10).convert("L") for page in (0, 1))
    back = back.rotate(180) if sides == "short-edge" else back
    for zero in [(1050, 1205), (1530, 1485)]:  # where only each ruler's longest tick reaches
        around = (zero[0] - 3, zero[1] - 3, zero[0] + 3, zero[1] + 3)
        assert front.crop(around).getextrema()[0] < 128
        assert back.crop(around).getextrema()[0] < 128


def test_calibrate_asks_in_a_terminal_and_forgives_a_typo(monkeypatch):
    typed = iter(["deux", "20", "1", "2 mm", "-1,5"])
    monkeypatch.setattr("jeux.cli.screen.Screen.interactive", True)
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    run = jeux("calibrate")
    assert (run.status, read_settings().offset) == (0, (2, -1.5))
    assert "at most 8 mm" in run.err


@pytest.mark.parametrize(
    ("system", "release", "command"),
    [
        ("Darwin", {}, "brew install pango"),
        ("Windows", {}, "pacman -S mingw-w64-x86_64-pango"),
        ("Linux", {"ID": "linuxmint", "ID_LIKE": "ubuntu debian"}, "apt install libpango-1.0-0"),
        ("Linux", {"ID": "fedora"}, "dnf install pango"),
    ],
)
def test_the_advice_on_pango_suits_the_system(monkeypatch, tmp_path, system, release, command):
    monkeypatch.setattr("sys.base_prefix", str(tmp_path))
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr("platform.freedesktop_os_release", lambda: release)
    assert command in missing_pango().render("fr")
