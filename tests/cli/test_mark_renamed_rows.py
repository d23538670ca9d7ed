"""A form that comes again with only its names corrected counts once."""

import pytest
from rounds import form, keys_of, signs, stored_round, varying_bank

from classes import a_class
from jeux.classroom.card_rounds import card_round_numbers, stored_results
from support import refused, succeed

ROUND = ("--round", "1")
CARDS = ("--bank", "bank.yaml", "--no-batch", "--class", "6B")


@pytest.fixture
def file():
    varying_bank()
    return a_class()


@pytest.fixture
def row(file):
    return [*keys_of(stored_round(file))[:3], "1"]


@pytest.mark.parametrize(("option", "first"), [("--replace", "...."), ("--add", "+++-")])
def test_a_lone_row_under_another_name_is_a_question(file, row, option, first):
    succeed("mark", form({"Léa": row}), *ROUND)
    (problem,) = refused("mark", form({"Tom": row}), *ROUND)
    assert "Léa" in problem["message"]
    assert (signs(file, "Léa"), signs(file, "Tom")) == ("+++-", "....")
    succeed("mark", "form.csv", *ROUND, option)
    succeed("mark", "form.csv", *ROUND)
    assert (signs(file, "Léa"), signs(file, "Tom")) == (first, "+++-")


def test_a_second_form_with_a_row_of_its_own_asks_nothing(file, row):
    succeed("mark", form({"Léa": row}), *ROUND)
    succeed("mark", form({"Tom": row, "Zoé": [*row[:3], "2"]}), *ROUND)
    assert [signs(file, name) for name in ("Léa", "Tom", "Zoé")] == ["+++-"] * 3


def test_one_row_never_takes_back_the_answers_of_two_pupils(file, row):
    succeed("mark", form({"Léa": row, "Zoé": row}), *ROUND)
    (problem,) = refused("mark", form({"Tom": row}), *ROUND, "--replace")
    assert "Several pupils have these very answers" in problem["message"]
    assert [signs(file, name) for name in ("Léa", "Tom", "Zoé")] == ["+++-", "....", "+++-"]


def test_a_lone_row_of_answers_to_the_cards_counts_once_too(file):
    row = ["10", "10", "3", "4"]
    succeed("mark", form({"Léa": row}), *CARDS)
    assert "Léa" in refused("mark", form({"Tom": row}), *CARDS)[0]["message"]
    succeed("mark", "form.csv", *CARDS, "--replace")
    with file.reading() as database:
        stored = [pupil for number in card_round_numbers(database) for pupil in stored_results(database, number)]
    assert [(pupil.name[:3], pupil.score) for pupil in stored] == [("Tom", 2)]
