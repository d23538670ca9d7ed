import re
import subprocess
import sys
from contextlib import nullcontext
from importlib import import_module
from io import BytesIO
from operator import is_

import pikepdf

from jeux.bank.loading import load_bank
from jeux.printing import draft, engine, fonts, speedups
from jeux.printing.documents.riddle_cards import riddle_cards
from jeux.printing.options import PrintOptions


def drawn(layout):
    laid_out = engine.run(layout)
    with pikepdf.open(BytesIO(laid_out.pdf)) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Length1" not in each]
        return laid_out.anchors, [each.read_bytes() for each in streams]


def test_cards_come_out_the_same_without_the_speedups(monkeypatch):
    cards = load_bank(shipped=range(201, 213)).bank.cards(2)
    layout = riddle_cards(cards, 2, PrintOptions()).draft.layout
    quick = drawn(layout)
    monkeypatch.setattr(engine, "speedups", nullcontext)
    assert len(quick[1]) > 20
    assert drawn(layout) == quick


def test_each_one_stands_in_for_a_function_and_gives_it_back():
    def functions():
        return [getattr(import_module(module), name) for module, name, _ in speedups._SPEEDUPS]

    engine.load_weasyprint()
    before = functions()
    with speedups.speedups():
        assert not any(map(is_, functions(), before))
    assert all(map(is_, functions(), before))


def test_a_program_that_uses_weasyprint_too_still_gets_its_fonts_cut():
    script = """if True:
        import sys
        from jeux.printing import engine, fonts
        weasyprint = engine.load_weasyprint()
        print("fontTools.subset" in sys.modules)
        face = f"@font-face {{font-family: L; src: url({fonts.TEXT.file.as_uri()})}}"
        weasyprint.HTML(string=f"<style>{face}</style><p style='font-family: L'>Léa").write_pdf("own.pdf")
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "False"
    with pikepdf.open("own.pdf") as pdf:
        (file,) = (each.read_bytes() for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Length1" in each)
    assert b"fvar" not in file
    assert len(file) < fonts.TEXT.file.stat().st_size / 5


def test_a_plain_word_needs_no_more_thought(monkeypatch):
    letters = [chr(code) for code in range(33, 0x2100) if draft._PLAIN_WORD.fullmatch(chr(code))]
    text = " ".join(["", *letters, "", "a" * 13, "a" * 14, "1er", "<b>", "l’ami,", "peut-être", "3/4", "🐺"])

    def written():
        page = draft.Draft(low_ink=False)
        return page.box("") + page.text(text)

    quick = written()
    monkeypatch.setattr(draft, "_PLAIN_WORD", re.compile("(?!)"))
    assert written() == quick
