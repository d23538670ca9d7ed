"""The riddle cards, read back from their PDF."""

from pathlib import Path

import pikepdf
import pytest
from printing import seen
from printing.printouts import card_game, printed

import pdfs
from jeux.core.problems import InputError
from jeux.printing.documents.card_game.answer_key import answer_keys
from jeux.printing.documents.card_game.riddle_cards import cards_of_each_level
from jeux.printing.options import Paper, Sides
from support import creature, refused, riddle, succeed, write, write_bank

CARDS = Path("level-2/riddles.pdf")
WORDS = [f"Zorg{letter}" for letter in "abcdeghjk"]
PAPERS = {"letter": (215.9, 279.4), "a4": (210, 297)}


def print_cards(*riddles, **choices):
    """Prints nine riddles by default: four whole cards, and an odd one on a sheet that is not full."""
    riddles = riddles or [riddle(number, text=f"{word} compte.") for number, word in enumerate(WORDS, 201)]
    return printed(cards_of_each_level, card_game(*riddles), **choices)


def card_under(spot):
    (box,) = [b for b in pdfs.pieces(CARDS, spot.page) if b[0] < spot.x < b[0] + b[2] and b[1] < spot.y < b[1] + b[3]]
    return box


@pytest.mark.parametrize("large", [False, True], ids=["normal", "large"])
@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_is_behind_its_front_and_turns_like_a_page(paper, sides, large):
    print_cards(paper=Paper(paper), sides=Sides(sides), large_print=large)
    width, height = PAPERS[paper]
    assert pdfs.size(CARDS) == (width, height)
    assert len(pdfs.pages(CARDS)) == (6 if large else 4)
    for front_word, back_word in zip(WORDS[::2], WORDS[1::2], strict=False):
        front, back = pdfs.locate(CARDS, front_word), pdfs.locate(CARDS, back_word)
        left, top, across, down = card_under(front)
        assert (across, down) == ((190, 127) if large else (89, 127))
        assert (front.page % 2, back.page) == (0, front.page + 1)
        if sides == "long-edge":
            assert card_under(back)[:2] == pytest.approx((width - left - across, top), abs=0.11)
            assert back.turn == -front.turn % 360
        else:
            assert card_under(back)[:2] == pytest.approx((left, height - top - down), abs=0.11)
            assert back.turn == (180 - front.turn) % 360


def test_the_odd_one_out_gets_a_plain_back_behind_it():
    print_cards()
    assert (pdfs.pieces(CARDS, 2), pdfs.pieces(CARDS, 3)) == ([(16, 21.5, 89, 127)], [(105, 21.5, 89, 127)])
    assert "Niveau 2" in pdfs.pages(CARDS)[3]


@pytest.mark.parametrize(("large", "step"), [(False, (89, 0)), (True, (0, 127))])
def test_fold_puts_the_back_beside_the_front(large, step):
    print_cards(sides=Sides.FOLD, large_print=large)
    for front_word, back_word in zip(WORDS[::2], WORDS[1::2], strict=False):
        front, back = pdfs.locate(CARDS, front_word), pdfs.locate(CARDS, back_word)
        assert (back.page, back.turn) == (front.page, front.turn)
        assert (back.x - front.x, back.y - front.y) == pytest.approx(step, abs=0.1)


def test_single_prints_each_side_once_and_no_plain_back():
    print_cards(sides=Sides.SINGLE)
    assert [len(pdfs.pieces(CARDS, page)) for page in range(3)] == [4, 4, 1]
    assert [pdfs.locate(CARDS, word).page for word in WORDS] == [0, 0, 0, 0, 1, 1, 1, 1, 2]


@pytest.mark.parametrize(
    ("sides", "duplex"),
    [
        ("long-edge", "/DuplexFlipLongEdge"),
        ("short-edge", "/DuplexFlipShortEdge"),
        ("fold", "/Simplex"),
        ("single", "/Simplex"),
    ],
)
def test_the_pdf_tells_the_printer_what_to_do(sides, duplex):
    print_cards(sides=Sides(sides))
    with pikepdf.open(CARDS) as pdf:
        assert (pdf.Root.ViewerPreferences.Duplex, pdf.Root.ViewerPreferences.PrintScaling) == (duplex, "/None")
        assert (pdf.Root.Lang, "niveau 2" in str(pdf.docinfo.Title)) == ("fr", True)
    for number, page in enumerate(pdfs.pages(CARDS), 1):
        assert all(words in page for words in ("niveau 2", "série de base", "Imprimer à 100 %", f"page {number} sur"))


@pytest.mark.parametrize(("level", "large", "points"), [(1, False, 14), (3, False, 12), (4, False, 12), (1, True, 18)])
def test_the_size_of_the_text(level, large, points):
    path = print_cards(riddle(level=level, text="Zorg"), large_print=large)
    assert pdfs.locate(path, "Zorg").points == points


def test_a_side_shows_its_number_title_text_unit_and_reward():
    reward = {"strength": 2, "agility": 1}
    text = "L'une a 3/4 de 🍎 le 12e jour"
    print_cards(riddle(214, "77", title="Les sœurs", text=text, unit="billes", reward=reward))
    side = pdfs.pages(CARDS)[0]
    assert all(words in side for words in ("214", "Les sœurs", "L’une a", "jour", "billes", "Réponse"))
    assert "77" not in side
    assert "sup" not in side
    art = pdfs.art_of_piece(CARDS)
    assert len([box for box in art if box[1] < 10 and box[0] > 40]) == 3
    assert len([box for box in art if box[1] > 25]) == 1


def test_a_fraction_is_stacked_over_a_visible_bar():
    print_cards(riddle(text="Les 7/8 du pot."))
    top, bottom = pdfs.locate(CARDS, "7"), pdfs.locate(CARDS, "8")
    assert top.x == pytest.approx(bottom.x, abs=0.3)
    assert bottom.y - top.y > 3
    between = [round(10 * n) for n in (top.x - 1, top.y + 1.5, top.x + 1, bottom.y - 1.5)]
    assert pdfs.picture(CARDS, 0, 10).convert("L").crop(between).resize((1, 8)).getextrema()[0] < 100


def test_a_teachers_text_stays_text():
    text = "<b>a</b> &amp; {{x}} <img src=file:///etc/hostname> </body>"
    written = riddle(1, "<i>", kind="text", text=text, title="<s>", unit="<u>", hint="{%y%}<q>")
    print_cards(written)
    key = pdfs.text(printed(answer_keys, card_game(written)))
    assert text.replace(" ", "").replace(";", "") in pdfs.text(CARDS).replace(" ", "").replace(";", "")
    assert all(tag in key for tag in ("<i>", "<s>", "<u>", "<q>"))


def test_signs_print_in_our_own_fonts_and_invisible_marks_are_dropped():
    print_cards(riddle(title="Angle α ≤ π", text="α → β ≠ √2 ✓ ★ in\u00advi\u200bsible"))
    assert "invisible" in pdfs.text(CARDS)
    assert seen.fonts(CARDS) == {"Lexend", "Text", "Title", "Signs"}


def test_every_riddle_that_cannot_print_whole_is_named_and_earlier_files_stay():
    earlier = write(Path("build", CARDS), "earlier")
    faulty = {
        1: ({"text": "Une phrase qui continue encore. " * 16}, "lines too long"),
        2: ({"text": "Une phrase qui continue encore. " * 150}, "much too long"),
        3: ({"text": "1" * 40}, "wider than the line"),
        4: ({"title": "W" * 20}, "does not fit"),
        5: ({"text": "Mot " * 70, "figure": {"kind": "cubes", "block": [4, 4, 4]}}, "does not fit"),
        6: ({"unit": "très très longues unités de mesure anciennes"}, "unit does not fit"),
        7: ({"text": "Combien \U00013080 ?"}, "U+13080"),
        8: ({"hint": "漢"}, "U+6F22"),
        9: ({"figure": {"kind": "row", "items": ["漢"]}}, "U+6F22"),
    }
    bank = write_bank(*(riddle(number, **fields) for number, (fields, _) in faulty.items()), riddle(10))
    problems = refused("build", "--bank", bank)
    assert [problem["riddle"] for problem in problems] == list(faulty)
    assert all(faulty[problem["riddle"]][1] in problem["message"] for problem in problems)
    assert earlier.read_bytes() == b"earlier"


@pytest.mark.parametrize("large", [False, True], ids=["normal", "large"])
def test_the_longest_text_that_is_accepted_ends_above_the_answer_line(large):
    riddles = [riddle(n, title="Titre", text="Un mot de plus. " * n + f"Fin{n}") for n in range(19, 40, 2)]
    with pytest.raises(InputError) as refusal:
        print_cards(*riddles, large_print=large)
    too_long = {problem.riddle for problem in refusal.value.problems}
    longest = [each for each in riddles if each["number"] not in too_long][-1]
    assert len(longest["text"]) > 350
    print_cards(longest, large_print=large)
    end, line = pdfs.locate(CARDS, "Fin"), pdfs.locate(CARDS, "Réponse")
    assert (end.x - line.x if large else line.y - end.y) > 8


@pytest.mark.usefixtures("cards_alone")
def test_pictures_that_only_colour_tells_apart_are_a_warning_in_low_ink():
    bank = write_bank(riddle(1, text="🔴 ou 🔵 ?"), riddle(2, text="🔴 ou 🟦 ?"), creatures=[creature()])
    assert [warning["riddle"] for warning in succeed("build", "--bank", bank, "--low-ink")["warnings"]] == [1]
    assert succeed("build", "--bank", bank)["warnings"] == []
