"""Large print has no title in the titles' own face, and choices use the room that a sheet has to spare."""

import pytest
from hands import by_level
from printing import seen
from printing.printouts import printed

import pdfs
from jeux.classroom.hands import Hand
from jeux.classroom.pupils import Needs, Pupil
from jeux.classroom.rounds import ClassRound, Sheet
from jeux.printing.documents.class_round.pupil_sheets import sheets_of_all_present
from jeux.riddles.loading import load_bank
from support import riddle, succeed, write_bank


def sheet(entries, needs):
    riddles = load_bank([write_bank(*entries)]).bank.riddles
    hands = by_level({2: Hand(riddles[:-1], riddles[-1:])}, "K7PX")
    sheets = (Sheet(Pupil(1, "Ana", 2, needs), hands[2], 1),)
    return printed(sheets_of_all_present, ClassRound(1, "6B", "K7PX", "2026-01-05", hands, sheets, ()))


@pytest.mark.parametrize("large", [True, False])
def test_a_sheets_titles(large):
    path = sheet([riddle(n, title="Le dragon") for n in (1, 2)], Needs(large_print=large))
    assert ("Title" in seen.fonts(path)) is not large


@pytest.mark.usefixtures("cards_alone")
def test_the_cards_titles():
    succeed("build", "--bank", write_bank(riddle(title="Le dragon")), "--large-print")
    assert "Title" not in seen.fonts("build/level-2/riddles.pdf")


def test_choices_grow_where_there_is_room_and_have_no_answer_line():
    def size(count):
        choices = [riddle(n, "B", kind="choice", choices=[f"C{n}C", "neuf", "dix"]) for n in range(1, count + 1)]
        path = sheet(choices, Needs())
        assert "Réponse" not in pdfs.text(path)
        return max(width for _, _, width, _ in pdfs.art_of_piece(path) if width < 100)

    assert size(2) > 72
