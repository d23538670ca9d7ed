"""`jeux play --sheet` marks against the sheet's own keys, and counts no answer twice."""

from pathlib import Path

import pytest
import yaml
from rounds import entry, form, keys_of, stored_round, varying_bank

from classes import a_class
from jeux.actions.classes.pupils import everyone
from jeux.actions.play.games import list_games
from support import creature, refused, succeed, write_bank

NAMES = ["Léa Petit", "Léa Roy", "Tom Diallo", "Zoé Roy"]
BASE_KEYS = ["10"] * 4


@pytest.fixture
def file():
    varying_bank()
    write_bank(name="foes.yaml", creatures=[creature()])
    return a_class(NAMES)


def arguments(sheet, *options):
    return "play", "--sheet", sheet, "--bank", "bank.yaml", "--bank", "foes.yaml", "--auto", *options


def strength(sheet, *options):
    """Each right answer earns one token of it."""
    succeed(*arguments(sheet, "--record", "game.yaml", *options))
    players = yaml.safe_load(Path("game.yaml").read_text("utf-8"))["players"]
    return {player["name"]: player["tokens"].get("strength", 0) for player in players}


def rights():
    return [pupil["total"]["right"] for pupil in succeed("class", "report", "--class", "6B")["pupils"]]


def test_an_entry_sheet_is_played_with_the_keys_of_its_round_and_counts_once(file):
    held = stored_round(file)
    stored_round(file)
    a_class(["Noé Petit", "Lou Gagnon"], "6A")
    sheet = entry(held, Zoé=keys_of(held), Tom="++--")
    assert strength(sheet) == {"Tom Diallo": 2, "Zoé Roy": 4}
    assert (len(list_games(file)), rights()) == (1, [0, 0, 0, 0])
    succeed("mark", sheet)
    assert strength(sheet, "--player", "zoe", "--player", "Tom", "--round", 1, "--class", "6B")["Zoé Roy"] == 4
    assert rights() == [0, 0, 2, 4]


def test_a_form_finds_its_round_and_an_unsure_name_starts_no_game(file):
    sheet = form(dict.fromkeys(["Zoé R.", "Tom", "Léa"], keys_of(stored_round(file))))
    assert "Léa Petit, Léa Roy" in refused(*arguments(sheet))[0]["message"]
    assert list_games(file) == {}
    assert strength(sheet, "--pupil", "Léa=Léa Roy") == {"Léa Roy": 4, "Tom Diallo": 4, "Zoé Roy": 4}
    assert strength(sheet, "--known-only") == {"Tom Diallo": 4, "Zoé Roy": 4}


def test_answers_to_cards_count_once_in_a_class_and_add_nobody(file):
    sheet = form(dict.fromkeys(["Zoé R.", "Tom", "Papa"], BASE_KEYS))
    assert "--guest" in refused(*arguments(sheet, "--class", "6B"))[0]["message"]
    assert strength(sheet, "--class", "6B", "--guest", "Papa") == {"Zoé Roy": 4, "Tom Diallo": 4, "Papa": 4}
    assert strength(sheet, "--class", "6B", "--known-only") == {"Zoé Roy": 4, "Tom Diallo": 4}
    assert (rights(), len(everyone(file))) == ([0, 0, 4, 4], len(NAMES))
