import re

import pytest
from printing.printouts import card_game, printed

from jeux.printing import draft
from jeux.printing.documents.card_game.riddle_cards import cards_of_each_level
from pdfs import locate
from support import riddle


def test_a_plain_word_needs_no_more_thought(monkeypatch):
    letters = [chr(code) for code in range(33, 0x2100) if draft._PLAIN_WORD.fullmatch(chr(code))]
    text = " ".join(["", *letters, "", "a" * 13, "a" * 14, "1er", "<b>", "l’ami,", "peut-être", "3/4", "🐺"])

    def written():
        page = draft.Draft(low_ink=False)
        return page.box("") + page.text(text)

    quick = written()
    monkeypatch.setattr(draft, "_PLAIN_WORD", re.compile("(?!)"))
    assert written() == quick


@pytest.mark.parametrize("last", ["⭐", "au-dessus"])
def test_what_ends_a_line_does_not_leave_its_first_word_alone(last):
    names = [f"Zorg{letter}" for letter in "abcdeghnopqu"]
    texts = [f"{name} {name}x dit {'l' * n} de la touche {last} puis la suite." for n, name in enumerate(names, 1)]
    path = printed(cards_of_each_level, card_game(*(riddle(n, text=text) for n, text in enumerate(texts, 1))))
    for name in names:
        first, second = (locate(path, word) for word in (name, f"{name}x"))
        assert abs(first.y - second.y) < 1
