"""The code of a round, and what becomes of the teacher's own riddles when `check` refuses them."""

from pathlib import Path

import pytest

from classes import a_class
from jeux.actions.banks import own_bank_folder
from jeux.actions.classes import composing
from jeux.actions.classes.composing import RoundRequest, plan_round
from jeux.actions.classes.kit import print_round
from jeux.classroom.rounds import add_class_round
from jeux.printing.documents.class_round import text_heights
from jeux.printing.options import PrintOptions
from support import refused, riddle, succeed, write, write_bank

VARIED = {"let": {"n": "3"}, "text": "Le double de {n} ?", "proof": {"find": "2 * n"}}


def rounds(count, banks, numbers=()):
    file = a_class()
    for _ in range(count):
        held = plan_round(file, banks, RoundRequest(riddles=tuple(numbers))).round
        with file.writing() as database:
            add_class_round(database, held)
        yield held


def test_the_printed_code_gives_every_key_of_rounds_whose_riddles_return():
    """With so few values, some codes need a letter."""
    codes, bank = [], write_bank(*(riddle(number, "6", **VARIED, vary={"n": "3..7"}) for number in range(1, 9)))
    for held in rounds(4, [bank], range(1, 9)):
        numbers = ",".join(map(str, held.riddles))
        listed = succeed("list", "--bank", bank, "--batch", held.batch, "--riddles", numbers)["riddles"]
        assert {r["number"]: (r["text"], r["answer"]) for r in listed} == {
            number: (each.text, each.answer.typed) for number, each in held.riddles.items()
        }
        assert {each.batch for each in held.riddles.values()} == {held.batch}
        codes.append(held.batch)
    assert codes[-1].startswith(f"{codes[0]}-4")
    assert any(code[-1].isalpha() for code in codes[1:])


def test_the_code_is_chosen_for_fresh_keys(monkeypatch):
    monkeypatch.setattr("jeux.actions.classes.composing.class_property", lambda database, key: "A7BC")
    held = list(rounds(8, [write_bank(riddle(1, "6", **VARIED, vary={"n": "3..5"}))]))
    keys = [each.riddles[1].answer.written for each in held]
    assert keys in (["8", "10"] * 4, ["10", "8"] * 4)
    assert any(each.batch[-1].isalpha() for each in held[1:])


@pytest.mark.parametrize("large_print", [False, True])
def test_a_hand_is_measured_once_and_before_its_keys_are_proved(monkeypatch, large_print):
    steps, measure, prove = [], text_heights.start_measuring, composing.prove_bank
    monkeypatch.setattr(text_heights, "_known_heights", {})
    monkeypatch.setattr(text_heights, "start_measuring", lambda layout: steps.append("measure") or measure(layout))
    monkeypatch.setattr(composing, "prove_bank", lambda loaded: steps.append("prove") or prove(loaded))
    print_round(a_class(["Léa Roy"]), Path("kit"), PrintOptions(large_print=large_print), riddles=[201, 202])
    assert steps == ["measure", "prove"]


def her_riddles():
    """Only 901 and 908 are sound."""
    folder = own_bank_folder()
    write_bank(riddle(901), riddle(902, explanation="20 - 8 = 28"), name=folder / "two.yaml")
    write_bank(riddle(903, "5", proof={"find": "2 + 2"}), name=folder / "903.yaml")
    write_bank(riddle(904, text="3 \times 4 ?"), name=folder / "904.yaml")
    write_bank(riddle(905, "6", **VARIED, vary={"n": "3..9"}, accept=["six"]), name=folder / "905.yaml")
    write_bank(riddle(906, let={"n": "1"}, vary={"n": "1..9"}), name=folder / "906.yaml")
    write(folder / "907.yaml", "riddles: [")
    write_bank(riddle(908, "4", text="Lou a 7 ans. Et 2 + 2 ?", proof={"find": "2 + 2"}), name=folder / "908.yaml")
    return folder


@pytest.mark.usefixtures("no_combat_sheets")
def test_her_refused_riddles_are_left_out_of_a_round_with_their_reasons():
    a_class()
    folder = her_riddles()
    kit = succeed("class", "kit")
    assert {number for number in kit["pupils"][0]["riddles"] if number > 900} == {901, 908}
    said = {(warning["file"], warning.get("riddle")): warning["message"] for warning in kit["warnings"]}
    problems = refused("check", folder, "--batch", kit["batch"])
    assert [problem.get("riddle") for problem in problems] == [903, 904, 905, 906, None, 902]
    for problem in problems:
        assert said[problem["file"], problem.get("riddle")].replace("Left out. ", "") == problem["message"]
    assert "gives the number 7" in said[str(folder / "908.yaml"), 908]


def test_asking_for_a_refused_riddle_gives_its_reason():
    a_class()
    her_riddles()
    assert "“20 − 8 = 28” is false" in str(refused("class", "kit", "--riddles", "902"))


@pytest.mark.usefixtures("no_combat_sheets")
def test_a_bank_that_is_named_is_refused_whole_and_its_warnings_are_repeated():
    a_class()
    refused("class", "kit", "--bank", write_bank(riddle(1), riddle(2, hint="1 + 1 = 3")))
    bank = write_bank(riddle(1), riddle(2, level=4, accept=["3"]))
    warnings = succeed("check", bank)["warnings"]
    assert warnings
    assert succeed("class", "kit", "--bank", bank, "--preview")["warnings"] == warnings
