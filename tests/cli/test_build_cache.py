"""A build with a cache gives the very bytes of a build without one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import pdfs
from jeux.core.folders import cache_folder
from support import ROOT, creature, refused, riddle, succeed, write, write_bank

VARIED = {"let": {"n": 3}, "vary": {"n": "4..90"}, "text": "Le double de {n} ?", "proof": {"find": "2 * n"}}


def bank(text="Un.", name="Troll", answer="6", **fields):
    riddles = riddle(1, text=text, **fields), riddle(2, answer, **VARIED), riddle(3, level=1, strand="logic")
    return write_bank(*riddles, creatures=[creature(name=name)])


def built(*options, out="kit"):
    shutil.rmtree(out, ignore_errors=True)
    succeed("build", "--bank", "bank.yaml", "--out", out, *options)
    return files_in(out)


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*.*")}


def changed(before, after):
    return {Path(name).stem for name in before | after if before.get(name) != after.get(name)}


@pytest.mark.usefixtures("warm_cache")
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
        ids=str,
    )
    def test_an_option(self, options, documents):
        bank()
        assert changed(built(), built(*options)) == documents

    @pytest.mark.parametrize(
        ("edit", "documents"),
        [({"text": "Deux."}, {"riddles"}), ({"hint": "Compte."}, {"answer-key"}), ({"name": "Ogre"}, {"creatures"})],
        ids=str,
    )
    def test_an_edit_that_keeps_the_files_date(self, edit, documents):
        saved, before = bank().stat(), built()
        os.utime(bank(**edit), ns=(saved.st_atime_ns, saved.st_mtime_ns))
        assert changed(before, built()) == documents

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

    def test_a_file_that_joins_the_folder(self):
        for number in (1, 2):
            write_bank(riddle(number, text=f"Texte {number}."), name=f"mine/{number}.yaml")
            succeed("build", "--bank", "mine")
        assert "Texte 2" in pdfs.text("build/level-2/riddles.pdf")


def start(*options, **environment):
    command = [sys.executable, "-m", "jeux", "build", "--bank", "bank.yaml", "--level", "1", *options]
    return subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.DEVNULL)


def test_a_template_or_the_program_itself():
    for folder in ("src", "content", "schemas", "templates"):
        shutil.copytree(ROOT / folder, Path("copy", folder))

    def rules_after(file="", old="", new=""):
        if file:
            write(f"copy/{file}", Path("copy", file).read_text(encoding="utf-8").replace(old, new))
        assert start(PYTHONPATH=str(Path("copy/src").resolve())).wait() == 0
        return pdfs.text("build/rules.pdf")

    bank()
    assert "Pile" not in rules_after()
    assert "Pile" in rules_after("templates/print/rules.html", "OpenMoji", "Pile")
    assert "Face" in rules_after("src/jeux/printing/documents/rules.py", "tous niveaux", "Face")


def test_two_builds_at_once_then_a_reprint_a_damaged_cache_and_none():
    bank()
    assert [build.wait() for build in [start("--out", "one"), start("--out", "two")]] == [0, 0]
    assert files_in("one") == files_in("two") == built("--level", "1")
    reprinted = built("--level", "1", "--sides", "fold", "--paper", "letter")
    for rank, entry in enumerate(cache_folder().iterdir()):
        whole = entry.read_bytes()
        entry.write_bytes(whole[: len(whole) // 2] if rank % 2 else whole[:-9] + bytes(9))
    assert built("--level", "1", "--sides", "fold") == reprinted
    shutil.rmtree(cache_folder())
    assert built("--level", "1", "--paper", "a4") == files_in("one")
