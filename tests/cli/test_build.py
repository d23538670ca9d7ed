"""`jeux build` and `jeux calibrate`."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import pdfs
from support import creature, jeux, refused, riddle, succeed, write, write_bank

KIT = ["level-2/riddles", "level-2/answer-key", "creatures", "tokens", "rules", "answer-sheets"]


class TestWithACache:
    @pytest.mark.parametrize("options", [[], ["--low-ink"]], ids=str)
    def test_the_shipped_kit_prints_whole(self, options):
        built = succeed("build", "--level", 2, *options)
        paths, expected = [Path(file["path"]) for file in built["files"]], [Path(f"build/{name}.pdf") for name in KIT]
        assert [path for path in paths if path in expected] == expected
        assert set(paths) == set(Path("build").rglob("*.*"))
        assert [file["pages"] for file in built["files"]] == [len(pdfs.pages(f["path"])) for f in built["files"]]
        assert built["warnings"] == []
        cards, key = (pdfs.text(f"build/{name}.pdf") for name in KIT[:2])
        for listed in succeed("list", "--level", 2, "--deck", 1)["riddles"]:
            assert str(listed["number"]) in cards
            assert " ".join(listed["title"].split()) in key

    @pytest.mark.parametrize("paper", ["letter", "a4"])
    @pytest.mark.parametrize("options", [[], ["--large-print", "--sides", "fold"]], ids=str)
    def test_nothing_is_printed_within_6_mm_of_the_edge(self, paper, options):
        for file in succeed("build", "--riddles", "201-208", "--paper", paper, *options)["files"]:
            page = pdfs.picture(file["path"], 0, 4).convert("L")
            left, top, right, bottom = page.point(lambda grey: grey < 250).getbbox()
            assert min(left, top, page.width - right, page.height - bottom) >= 6 * 4, file

    def test_low_ink_is_black_lines_on_white(self):
        for file in succeed("build", "--level", 2, "--low-ink")["files"]:
            for number in range(file["pages"]):
                page = pdfs.picture(file["path"], number)
                assert page.convert("HSV").getextrema()[1] == (0, 0), (file, number)
                assert page.convert("L").resize((1, 1), 4).getpixel((0, 0)) > 0.85 * 255, (file, number)

    def test_it_ends_by_saying_what_to_print_and_how(self):
        run = jeux("build", "--bank", write_bank(riddle(1), riddle(2)), "--paper", "letter", "--sides", "short-edge")
        said = " ".join(run.out.replace("\\", "/").split())
        assert "Print two-sided, flip on the short edge: build/level-2/riddles.pdf 1 sheet 2 riddles" in said
        assert "build/creatures.pdf 6 sheets 24 creatures Print one-sided: build/level-2/answer-key.pdf" in said
        total = sum(map(int, re.findall(r"\.pdf (\d+) sheet", said)))
        assert f"{total} sheets of Letter paper in all. Print at 100 %" in said
        assert "Laying out" in run.err

    @pytest.mark.parametrize(("locale", "paper"), [("fr_CA.UTF-8", "letter"), ("fr_FR.UTF-8", "a4"), ("C", "a4")])
    @pytest.mark.usefixtures("cards_alone")
    def test_the_paper_follows_the_country_until_the_teacher_chooses(self, monkeypatch, locale, paper):
        monkeypatch.setenv("LANG", locale)
        build = ("build", "--bank", write_bank(riddle(), creatures=[creature()]))
        other = {"letter": "a4", "a4": "letter"}[paper]
        assert [succeed(*build, *more)["paper"] for more in ((), ("--paper", other), ())] == [paper, other, other]

    @pytest.mark.usefixtures("cards_alone")
    def test_without_a_level_each_level_that_has_riddles_is_built(self):
        succeed("build", "--bank", write_bank(riddle(1, level=1), riddle(2, level=4)))
        assert sorted(path.name for path in Path("build").glob("level-*")) == ["level-1", "level-4"]

    @pytest.mark.usefixtures("cards_alone")
    def test_an_output_that_cannot_be_written_is_named(self):
        write("taken", "a file")
        (problem,) = refused("build", "--bank", write_bank(riddle()), "--out", "taken")
        assert "A file stands where a folder is needed" in problem["message"]

    @pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
    @pytest.mark.usefixtures("cards_alone")
    def test_a_saved_offset_moves_the_backs_alone(self, sides):
        def spots():
            succeed("build", "--bank", write_bank(riddle(1, text="Recto"), riddle(2, text="Verso")), "--sides", sides)
            return [pdfs.locate("build/level-2/riddles.pdf", word) for word in ("Recto", "Verso")]

        front, back = spots()
        assert succeed("calibrate", "--right", "2", "--down", "-1,5")["offset"] == {"right": 2, "down": -1.5}
        same, moved = spots()
        way = 1 if sides == "long-edge" else -1
        assert same == front
        assert (moved.x - back.x, moved.y - back.y) == pytest.approx((2 * way, -1.5 * way), abs=0.01)


@pytest.mark.parametrize(
    ("fields", "options", "said"),
    [
        ({"answer": "5", "proof": {"find": "2 + 2"}}, [], "Riddle 7: The key is wrong"),
        ({}, ["--strict"], "Riddle 7: It has no proof"),
        ({}, ["--level", "3"], "no riddle of level 3"),
    ],
)
def test_a_refused_build_writes_nothing(fields, options, said):
    (problem,) = refused("build", "--bank", write_bank(riddle(7, **fields)), *options)
    assert said in problem["message"]
    assert not Path("build").exists()


def test_without_pango_build_says_how_to_install_it_and_check_still_works(monkeypatch):
    write("broken/weasyprint.py", "print('advice')\nraise OSError('cannot load library libpango')")
    monkeypatch.setenv("PYTHONPATH", str(Path("broken").resolve()))
    bank = write_bank(riddle())
    build, check = (
        subprocess.run([sys.executable, "-m", "jeux", name, "--bank", bank, "--json"], capture_output=True, text=True)
        for name in ("build", "check")
    )
    assert (build.returncode, check.returncode) == (1, 0)
    assert build.stdout.startswith('{"problems"')
    assert "needs the Pango library" in build.stdout
    assert "pango" in build.stdout
