from io import BytesIO

import pytest
from PIL import Image

from jeux.printing.documents.card_game.riddle_cards import riddle_cards
from jeux.printing.options import PrintOptions
from jeux.printing.previews import overflows, preview
from jeux.riddles.loading import load_bank
from support import riddle, write_bank


def cards(*riddles, **options):
    return riddle_cards(load_bank([write_bank(*riddles)]).bank.cards(2), 2, PrintOptions(**options))


@pytest.mark.parametrize(("large_print", "shape"), [(False, 127 / 89), (True, 190 / 127)])
def test_a_picture_is_one_whole_card(large_print, shape):
    picture = Image.open(BytesIO(preview(cards(riddle(), large_print=large_print)).png(0))).convert("RGB")
    assert picture.height / picture.width == pytest.approx(shape, abs=0.01)
    red, _, blue = picture.getpixel((picture.width // 2, picture.height // 20))
    assert blue > red + 80


def test_a_text_that_runs_on_does_not_shift_the_next_card():
    document = cards(riddle(1, text="Très long. " * 200), riddle(2))
    drawn = preview(document)
    assert [problem.riddle for problem in drawn.problems] == [1]
    assert overflows(document) == drawn.problems
    assert drawn.png(1) == preview(cards(riddle(1), riddle(2))).png(1)
