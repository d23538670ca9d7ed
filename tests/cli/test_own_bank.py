"""Every command sees the riddles of the page Écrire."""

import pytest

from classes import a_class
from jeux.actions.banks import own_bank_folder
from jeux.riddles.loading import open_bank
from support import jeux, riddle, succeed, write, write_bank


def own(number, answer="1", **fields):
    return write_bank(riddle(number, answer, **fields), name=own_bank_folder() / f"{number}.yaml")


def cards(level=2):
    bank = open_bank().reading(range(201, 249)).bank
    return [tuple(side.number for side in card.riddles) for card in bank.cards(level)]


def test_commands_list_and_mark_her_riddles_unless_a_bank_is_named():
    before = {topic["key"]: topic["riddles"] for topic in succeed("topics")["topics"]}
    own(901, "42", topics=["fractions"])
    write(own_bank_folder() / "902.yaml", "riddles: [")
    assert [each["answer"] for each in succeed("list", "--riddles", "901")["riddles"]] == ["42"]
    assert jeux("list", "--riddles", "901", "--bank", "builtin").status == 1
    assert {t["key"]: t["riddles"] for t in succeed("topics")["topics"]}["fractions"] == before["fractions"] + 1
    assert succeed("mark", write("answers.csv", "Nom;901\nLéa;42\n"))["pupils"][0]["score"] == 1


def test_her_riddles_never_move_the_sides_of_the_shipped_cards_or_of_each_other():
    for number in (7, 901, 903, 904):
        own(number, proof={"find": "2" if number == 901 else "1"})
    assert cards() == [*((n, n + 1) for n in range(201, 249, 2)), (7,), (903, 904)]


@pytest.mark.usefixtures("cards_alone")
def test_a_riddle_of_hers_that_is_wrong_or_too_long_stops_no_build():
    own(901)
    own(902, text="Très long. " * 90)
    own(903, proof={"find": "2"})
    built = succeed("build", "--riddles", "901-902")
    assert {warning["riddle"] for warning in built["warnings"]} == {902, 903}


@pytest.mark.usefixtures("no_combat_sheets")
def test_a_riddle_of_hers_that_no_sheet_can_hold_stops_no_round():
    a_class()
    own(901, text="Combien 中 ?")
    assert 901 in {warning.get("riddle") for warning in succeed("class", "kit", "--count", 2)["warnings"]}


@pytest.mark.usefixtures("no_combat_sheets")
def test_a_riddle_of_hers_that_is_taller_than_a_page_costs_the_sheet_no_other():
    a_class()
    own(901)
    own(902, text="Très long. " * 400)
    made = succeed("class", "kit", "--preview")
    assert [(len(hand["riddles"]), 901 in hand["riddles"]) for hand in made["hands"]] == [(6, True)]
    assert 902 in {warning.get("riddle") for warning in made["warnings"]}


def test_a_copy_of_her_file_does_not_take_the_place_of_the_riddle_that_she_printed():
    own(901, "42")
    write_bank(riddle(901, "7"), name=own_bank_folder() / "901 - Copie.yaml")
    assert succeed("mark", write("answers.csv", "Nom;901\nLéa;42\n"))["pupils"][0]["score"] == 1


def test_marking_a_riddle_of_hers_that_is_left_out_says_why():
    own(901, proof={"find": "2"})
    run = jeux("mark", write("answers.csv", "Nom;901\nLéa;1\n"))
    assert (run.status, "901.yaml" in run.err) == (1, True)
