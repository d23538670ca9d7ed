"""Choosing shipped riddles by deck, age and topic."""

import io
import re
from pathlib import Path

import pytest

import pdfs
from jeux.riddles.loading import open_bank
from support import jeux, refused, riddle, succeed, write, write_bank

THIRD_DECK = list(range(2301, 2349))


def listed(*options):
    return succeed("list", *options)["riddles"]


def numbers(*options):
    return [each["number"] for each in listed(*options)]


def card_numbers(path):
    return {int(number) for number in re.findall(r"\b[1-3][2-7][0-4]\d\b", pdfs.text(path))}


def test_a_list_has_every_deck_unless_one_is_named():
    assert [each["deck"] for each in listed("--level", 3)] == [1] * 48 + [2] * 48
    assert numbers("--level", 2, "--deck", 1) == list(range(201, 249))
    assert [(each["number"], each["deck"]) for each in listed("--level", 2, "--deck", 3)] == [
        (n, 3) for n in THIRD_DECK
    ]


def test_an_age_and_a_topic_are_sought_in_every_deck():
    fitting = [r for r in listed("--topic", "symmetry") if r["ages"][0] <= 8]
    known = open_bank().known.values()
    assert [r["number"] for r in fitting] == [r.number for r in known if r.ages[0] <= 8 and "symmetry" in r.topics]
    assert len({each["deck"] for each in fitting}) > 1
    for topic in ("symmetry", "Symétrie et transformations", "symetrie"):
        assert listed("--age", 8, "--topic", topic) == fitting
    assert listed("--age", 8, "--topic", "symmetry", "--deck", 2) == [each for each in fitting if each["deck"] == 2]


def test_the_topics_count_what_the_list_gives():
    (area,) = (topic for topic in succeed("topics")["topics"] if topic["key"] == "area")
    assert area["riddles"] == len(numbers("--topic", "area"))
    assert area["by_age"]["10"] == len(numbers("--topic", "area", "--age", 10)) > 0
    assert re.search(rf"area +Aires .*{area['by_age']['12']}", jeux("topics").out)


@pytest.mark.parametrize(
    "command",
    [("list", "--level", 3), ("build", "--level", 3), ("simulate", "--level", 3), ("play", "--player", "Léa:3")],
)
def test_a_deck_that_the_level_lacks_is_refused(command):
    (problem,) = refused(*command, "--deck", 3)
    assert problem["message"] == "Level 3 has no deck 3. Choose among: 1, 2."


def test_a_misspelt_topic_is_refused_with_the_right_one():
    (problem,) = refused("list", "--topic", "fracsions")
    assert "Did you mean “Fractions”?" in problem["message"]


def test_a_deck_prints_in_a_folder_of_its_own_with_its_key():
    succeed("build", "--level", 2, "--deck", 3, "--strand", "logic")
    chosen = numbers("--level", 2, "--deck", 3, "--strand", "logic")
    printed = {side for n in chosen for side in (n, n + 1 if n % 2 else n - 1)}
    assert set() < printed < set(THIRD_DECK)
    folder = Path("build/level-2/deck-3")
    assert card_numbers(folder / "riddles.pdf") == printed
    assert pdfs.text(folder / "riddles.pdf").count("Paquet 3") == len(printed)
    assert card_numbers(folder / "answer-key.pdf") == printed
    assert not Path("build/level-2/riddles.pdf").exists()


@pytest.mark.usefixtures("cards_alone")
def test_a_kit_on_a_topic_has_whole_cards_of_several_decks():
    wanted = numbers("--age", 8, "--topic", "money")
    succeed("build", "--age", 8, "--topic", "money")
    later = {side for n in wanted if n > 1000 for side in (n, n + 1 if n % 2 else n - 1)}
    assert len({number // 100 for number in later}) > 1
    assert card_numbers("build/level-1/riddles.pdf") == later


def test_a_game_deals_from_its_deck(monkeypatch):
    typed = ["201 203 205 207 209", "2301 2303 2305 2307 2309"]
    monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
    said = " ".join(jeux("play", "--player", "Léa:2", "--player", "Tom:2", "--deck", 3, "--json").err.split())
    assert "La carte 201 n’est pas dans les piles" in said
    assert "La carte 2301" not in said
    assert "Tom prend 5 cartes" in said


def test_answers_to_a_later_deck_are_marked_with_no_option():
    rows = [f"Léa;{each['number']};{each['answer']}" for each in listed("--riddles", "1201-1212")]
    (pupil,) = succeed("mark", write("answers.csv", "\n".join(["élève;énigme;réponse", *rows])))["pupils"]
    assert [answer["verdict"] for answer in pupil["answers"]] == ["right"] * 12


def test_her_riddle_takes_the_number_of_a_later_one_and_is_in_every_deck():
    banks = "--bank", "builtin", "--bank", write_bank(riddle(2301, "7", text="La mienne ?"))
    found = listed(*banks, "--level", 2, "--deck", 3)
    assert [each["number"] for each in found] == THIRD_DECK
    assert (found[0]["answer"], found[0]["deck"]) == ("7", None)
    assert numbers(*banks, "--level", 2, "--deck", 1) == [*range(201, 249), 2301]
    (pupil,) = succeed("mark", write("answers.csv", "élève;énigme;réponse\nLéa;2301;7"), *banks)["pupils"]
    assert pupil["answers"][0]["verdict"] == "right"


def test_her_riddle_with_no_ages_suits_those_of_its_level():
    bank = write_bank(riddle(901), riddle(902, ages=[9, 10], topics=["Aires"], difficulty=3))
    assert numbers("--bank", bank, "--age", 12) == [901]
    (graded,) = listed("--bank", bank, "--age", 9, "--topic", "area")
    assert (graded["ages"], graded["difficulty"], graded["topics"]) == ([9, 10], 3, ["area"])
