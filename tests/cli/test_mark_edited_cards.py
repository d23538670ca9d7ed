"""A card keeps the key that was printed on it, whatever becomes of its riddle."""

import io
import shutil

import pytest

from jeux.actions.banks import own_bank_folder
from jeux.actions.card_prints import note_print, printed_cards_folder, printed_sides
from jeux.actions.play.games import begin_game
from jeux.core.settings import remember_batch
from jeux.games.tokens.setup import Entrant, NewTokenGame
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import open_bank
from support import jeux, refused, riddle, succeed, write, write_bank

NAMES = ("Léa", "Tom", "Zoé")


def writes(times, key=None, name=None, number=901, **fields):
    """Writes “7 × times” as her own riddle, or else in a named bank."""
    written = riddle(number, key or 7 * times, text=f"Combien font 7 × {times} ?", **fields)
    return write_bank(written, name=name or own_bank_folder() / "901.yaml")


def prints(*banks, batch="", number=901):
    """Notes a print with no layout, and returns its key."""
    riddles = in_batch(open_bank(banks), batch, [number]).bank.riddles
    note_print(batch, printed_sides(riddles))
    if batch:
        remember_batch(batch)
    return riddles[0].answer.typed


def sheet(*answers, number=901):
    return write("answers.csv", f"Élève;{number}\n" + "".join(map("{};{}\n".format, NAMES, answers)))


def scores(*arguments):
    return [pupil["score"] for pupil in succeed("mark", *arguments)["pupils"]]


def refusal(*arguments):
    return " ".join(problem["message"] for problem in refused("mark", *arguments))


@pytest.mark.usefixtures("cards_alone")
def test_a_built_card_keeps_its_key_when_its_riddle_is_edited_or_removed():
    writes(6)
    succeed("build", "--riddles", "901")
    path = writes(8)
    reply = succeed("mark", sheet(42, 42, 56))
    assert [pupil["score"] for pupil in reply["pupils"]] == [1, 1, 0]
    assert "as they were printed" in str(reply["warnings"])
    path.unlink()
    assert scores(sheet(42, 42, 56)) == [1, 1, 0]


def test_a_key_that_is_corrected_under_the_same_question_counts():
    writes(6, key=41)
    prints()
    writes(6)
    assert scores(sheet(42, 41, 41)) == [1, 0, 0]
    prints()
    writes(8)
    assert scores(sheet(42, 41, 41)) == [1, 0, 0]


def test_a_card_pays_the_tokens_that_it_shows():
    writes(6)
    prints()
    writes(6, reward={"strength": 3})
    assert succeed("mark", sheet(42))["pupils"][0]["tokens"]["strength"] == 1


def test_answers_that_fit_an_edit_which_was_never_printed_are_a_question():
    writes(6)
    prints()
    writes(8)
    assert "[--no-batch --printed now] for the riddles as they are now (901 → 56)" in refusal(sheet(56, 56, 42))
    assert scores("answers.csv", "--printed", "now") == [1, 1, 0]
    assert "Choose among: 1, now" in refusal("answers.csv", "--printed", "7")


@pytest.fixture
def printed_twice():
    for times in (6, 6, 8):
        writes(times)
        prints()


@pytest.mark.parametrize(("answers", "expected"), [((42, 42, 1), [1, 1, 0]), ((1, 1, 56), [0, 0, 1])])
def test_the_answers_tell_which_of_two_prints_the_pupils_had(printed_twice, answers, expected):
    assert scores(sheet(*answers)) == expected


@pytest.mark.parametrize("answers", [(42, 56, 56), (42, 1, 1), (1, 2, 3)])
def test_answers_that_do_not_tell_the_print_are_refused_until_it_is_named(printed_twice, answers):
    said = refusal(sheet(*answers))
    assert "(901 → 42)" in said
    assert "(901 → 56)" in said
    assert scores("answers.csv", "--printed", "1") == [each == 42 for each in answers]
    assert scores("answers.csv", "--printed", "2") == [each == 56 for each in answers]


def test_a_terminal_asks_for_the_print_before_paper_is_typed(printed_twice, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("2\nLéa\n901 42\n\n\n"))
    monkeypatch.setattr("jeux.cli.screen.Screen.has_keyboard", True)
    monkeypatch.setattr("jeux.cli.screen.Screen.is_watched", True)
    run = jeux("mark")
    assert "1 right of 1" in run.out


def test_a_batch_is_found_by_its_printed_keys():
    varying = {"let": {"n": 5}, "vary": {"n": "10..90000"}}
    path = own_bank_folder() / "901.yaml"
    write_bank(riddle(901, 10, text="Le double de {n} ?", proof={"find": "2 * n"}, **varying), name=path)
    key = prints(batch="NOV")
    write_bank(riddle(901, 15, text="Le triple de {n} ?", proof={"find": "3 * n"}, **varying), name=path)
    reply = succeed("mark", sheet(key, key, 1))
    assert (reply["batch"], [pupil["score"] for pupil in reply["pupils"]]) == ("NOV", [1, 1, 0])


def test_a_named_banks_card_is_not_taken_for_the_shipped_one_of_its_number():
    prints(writes(6, name="mine.yaml", number=201), number=201)
    assert scores(sheet(42, 42, 1, number=201)) == [1, 1, 0]
    assert scores("answers.csv", "--bank", "builtin") == [0, 0, 0]
    assert scores(sheet(4, 4, 1, number=201)) == [1, 1, 0]


def test_a_card_of_hers_keeps_its_key_while_a_shipped_riddle_stands_in_for_its_damaged_file():
    path = writes(6, number=1201)
    prints(number=1201)
    path.write_text("riddles: [")
    assert scores(sheet(42, 42, 1000, number=1201)) == [1, 1, 0]


def test_a_game_deals_the_cards_as_they_were_printed():
    write_bank(*(riddle(number, 42, text="7 × 6 ?") for number in range(1, 21)))
    note_print("", printed_sides(open_bank(["bank.yaml"]).bank.riddles))
    write_bank(*(riddle(number, 56, text="7 × 8 ?") for number in range(1, 21)))
    new = NewTokenGame([Entrant("Léa", levels=(2,)), Entrant("Tom", levels=(2,))], seed=1)
    state = begin_game(new, None, open_bank(["bank.yaml"])).state
    assert {str(each.answer) for card in state.setup.cards for each in card.riddles} == {"42"}


def test_a_backup_carries_the_printed_keys():
    writes(6)
    prints()
    writes(8)
    succeed("backup", "all.zip")
    shutil.rmtree(printed_cards_folder())
    succeed("restore", "all.zip", "--yes")
    assert scores(sheet(42, 42, 1)) == [1, 1, 0]


def test_a_damaged_note_stops_the_marking_and_is_named():
    writes(6)
    prints()
    (note,) = printed_cards_folder().iterdir()
    note.write_text('{"format": 1, "sides": [{}]}')
    assert [problem["file"] for problem in refused("mark", sheet(42))] == [str(note)]
