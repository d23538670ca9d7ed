"""A build with a cache gives the very bytes of a build without one."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from PIL import Image

import pdfs
from jeux.printing import draft, layout
from support import ROOT, creature, refused, riddle, succeed, write, write_bank

DOCUMENTS = {"riddles", "answer-key", "creatures", "tokens", "rules", "answer-sheets", "answer-sheets-B"}
VARIED = {"let": {"n": 3}, "vary": {"n": "4..90"}, "text": "Le double de {n} ?", "proof": {"find": "2 * n"}}


def bank(text="Un.", name="Troll", answer="6", **fields):
    riddles = riddle(1, text=text, **fields), riddle(2, answer, **VARIED), riddle(3, level=1, strand="logic")
    return write_bank(*riddles, creatures=[creature(name=name)])


def built(*options, out="kit"):
    shutil.rmtree(out, ignore_errors=True)
    succeed("build", "--bank", "bank.yaml", "--out", out, *options)
    return files_in(out)


@cache
def usual_kit():
    """Its layouts stay in the shared cache, where a build with another option could wrongly take them."""
    return built()


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*.*")}


def changed(before, after):
    """Looks only at the documents that these tests know, so that a new one breaks none of them."""
    return {Path(name).stem for name in before | after if before.get(name) != after.get(name)} & DOCUMENTS


class TestEachInput:
    @pytest.mark.parametrize(
        ("options", "documents"),
        [
            (["--sides", "single"], {"riddles", "creatures"}),
            (["--large-print"], {"riddles"}),
            (["--level", "2"], {"riddles", "answer-key"}),
            (["--strand", "logic"], {"riddles", "answer-key"}),
            (["--riddles", "3"], {"riddles", "answer-key"}),
            (["--batch", "B"], {"riddles", "answer-key", "answer-sheets", "answer-sheets-B"}),
            (["--low-ink"], {"riddles", "answer-key", "creatures", "tokens", "rules", "answer-sheets"}),
            (["--paper", "letter"], {"riddles", "answer-key", "creatures", "tokens", "rules", "answer-sheets"}),
        ],
        ids=lambda value: " ".join(sorted(value)),
    )
    def test_an_option(self, options, documents):
        bank()
        assert changed(usual_kit(), built(*options)) == documents

    @pytest.mark.parametrize(
        ("edit", "documents"),
        [({"text": "Deux."}, {"riddles"}), ({"hint": "Compte."}, {"answer-key"}), ({"name": "Ogre"}, {"creatures"})],
        ids=lambda value: " ".join(sorted(value)),
    )
    def test_an_edit_that_keeps_the_files_date(self, edit, documents):
        saved, before = bank().stat(), built()
        os.utime(bank(**edit), ns=(saved.st_atime_ns, saved.st_mtime_ns))
        assert changed(before, built()) == documents

    @pytest.mark.usefixtures("cards_alone")
    def test_a_key_that_has_become_wrong_or_a_stricter_build(self):
        bank()
        built()
        assert "no proof" in refused("build", "--bank", "bank.yaml", "--strict")[0]["message"]
        for _ in range(2):
            assert "key is wrong" in refused("build", "--bank", bank(answer="7"))[0]["message"]

    def test_a_picture_file(self):
        def with_picture(colour):
            Image.new("RGB", (8, 8), colour).save("tour.png")
            return built()

        bank(figure={"kind": "picture", "file": "tour.png", "description": "Une tour"})
        assert changed(with_picture("red"), with_picture("blue")) == {"riddles"}

    @pytest.mark.usefixtures("cards_alone")
    def test_a_file_that_joins_the_folder(self):
        for number in (1, 2):
            write_bank(riddle(number, text=f"Texte {number}."), name=f"mine/{number}.yaml")
            succeed("build", "--bank", "mine")
        assert "Texte 2" in pdfs.text("build/level-2/riddles.pdf")


def test_a_template(monkeypatch):
    bank()
    before = built()
    shutil.copytree(ROOT / "templates" / "print", "templates/print")
    for template in Path("templates").rglob("rule*.html"):
        write(template, template.read_text(encoding="utf-8").replace("OpenMoji", "Pile"))
    for module in (draft, layout):
        monkeypatch.setattr(module, "shipped", Path)
    monkeypatch.setattr(draft, "_templates", cache(draft._templates.__wrapped__))
    assert changed(before, built()) == {"rules"}


def test_two_first_builds_at_once_give_the_bytes_of_reprints_which_load_no_reader_prover_or_typesetter():
    """The command has workers, and a program that calls `main` has none."""
    bank()
    script = "import sys; from jeux.cli import main; assert not main(sys.argv[1:]); print(*sys.modules)"
    programs = {"one": ["-m", "jeux"], "two": ["-c", script]}
    choices = {"one": ["--paper", "a4"], "two": ["--paper", "letter", "--sides", "fold"]}
    build = ["build", "--bank", "bank.yaml", "--level", "1"]
    builds = [
        subprocess.Popen([sys.executable, *programs[out], *build, "--out", out, *options], stdout=subprocess.DEVNULL)
        for out, options in choices.items()
    ]
    assert [each.wait() for each in builds] == [0, 0]
    for out, options in choices.items():
        assert built("--level", "1", *options) == files_in(out)

    reprint = [sys.executable, "-c", script, *build, "--sides", "single"]
    loaded = set(subprocess.check_output(reprint, text=True).split())
    assert "pikepdf" in loaded
    assert not {"yaml", "jsonschema", "jeux.proof", "jeux.figures.kinds", "jinja2", "weasyprint"} & loaded
