"""WeasyPrint goes on when a drawing fails. No such page may be printed or cached."""

from pathlib import Path

import pytest

from jeux.printing import typesetting
from support import refused, riddle, succeed, write, write_bank

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><rect width="9" height="9" opacity="{}"/></svg>'


@pytest.mark.usefixtures("cards_alone")
def test_a_picture_that_cannot_be_drawn_stops_every_build_and_names_its_riddle():
    figure = {"kind": "picture", "file": "square.svg", "description": "Un carré."}
    bank = write_bank(riddle(1), riddle(2, figure=figure))
    write("square.svg", SQUARE.format("half"))
    for _ in range(2):
        (problem,) = refused("build", "--bank", bank)
        assert (problem["file"], problem["riddle"]) == ("bank.yaml", 2)
        assert "could not be drawn" in problem["message"]
    assert not list(Path().rglob("*.pdf"))
    write("square.svg", SQUARE.format(0.5))
    succeed("build", "--bank", bank)


def test_art_that_is_no_svg_is_reported_by_its_number():
    laid_out = typesetting.typeset(typesetting.Layout("<body></body>", (SQUARE.format(1), "<svg", SQUARE.format(1))))
    assert laid_out.undrawn == (1,)


def test_ctrl_c_in_the_middle_of_a_drawing_is_not_swallowed(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    typesetting.load_weasyprint()
    monkeypatch.setattr("weasyprint.svg.SVG.draw_node", interrupt)
    with pytest.raises(KeyboardInterrupt):
        typesetting.typeset(typesetting.Layout("<body></body>", (SQUARE.format(1),)))
