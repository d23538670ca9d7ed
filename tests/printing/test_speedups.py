from contextlib import nullcontext
from importlib import import_module
from io import BytesIO

import pikepdf

from jeux.bank.loading import load_bank
from jeux.printing import engine, speedups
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
        assert not set(functions()) & set(before)
    assert functions() == before
