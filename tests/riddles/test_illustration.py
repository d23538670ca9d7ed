import pytest
from PIL import Image

import pdfs
from support import refused, riddle, succeed, write, write_bank

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect width="20" height="10" fill="{}"/>{}</svg>'


def bank(file):
    return write_bank(riddle(7, figure={"kind": "picture", "file": file, "height": 20}), name="bank/a.yaml")


@pytest.mark.parametrize("name", ["p.png", "p.jpg", "p.svg"])
@pytest.mark.usefixtures("cards_alone")
def test_a_picture_prints_and_an_edit_of_it_shows(name):
    for colour, pixel in (("red", (255, 0, 0)), ("lime", (0, 255, 0))):
        path = write(f"bank/images/{name}", SVG.format(colour, ""))
        if name != "p.svg":
            Image.new("RGB", (200, 100), colour).save(path)
        succeed("build", "--bank", bank(f"images/{name}"), "--paper", "a4")
        ((left, top, _, _),) = [box for box in pdfs.art_of_piece("build/level-2/riddles.pdf") if box[2:] == (40, 20)]
        shown = pdfs.picture("build/level-2/riddles.pdf").getpixel((2 * (16 + left + 20), 2 * (21.5 + top + 10)))
        assert shown == pytest.approx(pixel, abs=4)


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("../p.svg", SVG.format("red", ""), "outside"),
        ("p.png", "not a picture", "cannot be read"),
        ("p.svg", SVG.format("red", '<image href="../secret.png"/>'), "refers to other"),
        ("p.svg", SVG.format("red", "<style>@import 'x.css';</style>"), "refers to other"),
        ("p.svg", '<!DOCTYPE svg [<!ENTITY a "b">]>' + SVG.format("red", "&a;"), "cannot be read"),
    ],
)
def test_a_picture_that_is_refused(name, content, said):
    path = bank(name)
    write(f"bank/{name}", content)
    (problem,) = refused("check", path)
    assert (problem["riddle"], said in problem["message"]) == (7, True)


def test_a_missing_picture_is_found_once_it_is_there():
    assert "no such file" in refused("check", bank("p.png"))[0]["message"]
    Image.new("RGB", (9, 9)).save("bank/p.png")
    assert succeed("list", "--bank", "bank")["riddles"][0]["has_figure"]


def test_an_unknown_kind_of_figure_offers_a_picture_too():
    (problem,) = refused("check", write_bank(riddle(figure={"kind": "image", "file": "p.png"})))
    assert ", picture." in problem["message"]
