import re

from jeux.printing import draft


def test_a_plain_word_needs_no_more_thought(monkeypatch):
    letters = [chr(code) for code in range(33, 0x2100) if draft._PLAIN_WORD.fullmatch(chr(code))]
    text = " ".join(["", *letters, "", "a" * 13, "a" * 14, "1er", "<b>", "l’ami,", "peut-être", "3/4", "🐺"])

    def written():
        page = draft.Draft(low_ink=False)
        return page.box("") + page.text(text)

    quick = written()
    monkeypatch.setattr(draft, "_PLAIN_WORD", re.compile("(?!)"))
    assert written() == quick
