"""A game never adds anyone to a class that has a list."""

import io

import pytest
from terminals import in_a_terminal, needs_a_terminal

from classes import a_class
from jeux.actions.classes.pupils import class_pupils, erase_pupil, everyone
from jeux.actions.play import past_games
from jeux.actions.play.games import list_games
from jeux.actions.play.players import UnsurePlayersError, class_names
from jeux.classroom.pupils import erase_guest, guest_names
from jeux.games.setup import GUEST
from support import refused, riddle, succeed, write_bank

NAMES = ["Léa Petit", "Léa Roy", "Tom Diallo", "Zoé Roy"]
ALL_RIGHT = ["", "", "", "f", "+" * 10, "+" * 10]


@pytest.fixture
def file():
    return a_class(NAMES)


@pytest.fixture
def typing(monkeypatch):
    return lambda lines=(): monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))


def players(*names):
    return [word for name in names for word in ("--player", f"{name}:2")]


def seated(file):
    return [seat.name for seat in past_games(file)[-1].state.setup.seats]


def rights(*options):
    return {pupil["name"]: pupil["total"]["right"] for pupil in succeed("class", "report", *options)["pupils"]}


@pytest.mark.parametrize(
    ("names", "who", "meant"),
    [
        (["zoe", "DIALLO Tom", "Léa P."], {}, ["Zoé Roy", "Tom Diallo", "Léa Petit"]),
        (["Léa", "Léa Roy"], {}, ["Léa Petit", "Léa Roy"]),
        (
            ["Léa", "Zoé", "Les Bleus"],
            {"léa": "Léa Roy", "Zoé": GUEST, "Les Bleus": GUEST},
            ["Léa Roy", "Zoé", "Les Bleus"],
        ),
    ],
)
def test_a_name_that_can_mean_one_pupil_is_theirs(file, names, who, meant):
    assert class_names(file.path, names, who) == meant


@pytest.mark.parametrize(
    ("names", "unsure"),
    [
        (["Léa", "Tom"], {"Léa": ["Léa Petit", "Léa Roy"]}),
        (["Tmo", "Papa"], {"Tmo": [], "Papa": []}),
        (["Zoé", "Zoé R."], {"Zoé": ["Zoé Roy"], "Zoé R.": ["Zoé Roy"]}),
        (["Zoé", "Zoé Roy"], {"Zoé": []}),
    ],
)
def test_any_other_name_is_a_question(file, names, unsure):
    with pytest.raises(UnsurePlayersError) as asked:
        class_names(file.path, names, {})
    assert asked.value.names == unsure


@pytest.mark.parametrize(
    "game",
    [["play", *players("Léa", "Papa")], ["adventure", "play", "--player", "Léa:archer:2", "--player", "Papa:carter:2"]],
)
def test_with_no_terminal_the_question_is_a_refusal(file, typing, game):
    typing()
    first, second = (problem["message"] for problem in refused(*game, "--class", "6B"))
    assert "Léa Petit, Léa Roy" in first
    assert '--guest "Papa"' in second
    assert (list_games(file), len(everyone(file))) == ({}, len(NAMES))
    succeed(*game, "--class", "6B", "--guest", "Léa", "--guest", "Papa")
    assert (len(list_games(file)), len(everyone(file))) == (1, len(NAMES))


def test_a_guest_keeps_a_name_and_is_in_no_report(file, typing):
    typing(ALL_RIGHT)
    succeed("play", *players("Zoé", "Papa"), "--guest", "papa", "--class", "6B")
    assert seated(file) == ["Zoé Roy", "Papa"]
    assert rights() == {**dict.fromkeys(NAMES, 0), "Zoé Roy": 10}


def test_a_guest_cannot_take_a_pupils_name(file, typing):
    typing()
    (problem,) = refused("play", *players("Zoé Roy", "Tom"), "--guest", "Zoé Roy", "--class", "6B")
    assert "has the name of a pupil" in problem["message"]


def test_a_guest_is_erased_as_a_pupil_is(file, typing):
    typing(["", "", "", "f", "+" * 10, "mon secret"])
    succeed("play", *players("Zoé", "Papa"), "--guest", "Papa", "--class", "6B")
    erase_pupil(file, class_pupils(file)[-1].id)
    assert seated(file) == ["#1", "Papa"]
    with file.writing() as database:
        assert guest_names(database) == ["Papa"]
        erase_guest(database, "papa")
    file.compact()
    assert not any(word in file.path.read_bytes() for word in (b"Papa", b"mon secret"))


def test_the_default_file_also_takes_games_of_no_class(typing):
    file = a_class(NAMES, name=None)
    typing(ALL_RIGHT)
    succeed("play", *players("Maman", "Papa"))
    assert (seated(file), rights()) == (["Maman", "Papa"], dict.fromkeys(NAMES, 0))
    assert len(refused("play", *players("Zoé", "Papa"))) == 1
    assert len(refused("play", *players("Maman", "Papa"), "--class", "Ma classe")) == 2


def test_with_no_list_players_are_remembered_by_name(typing):
    typing(ALL_RIGHT)
    succeed("play", *players("Léa", "Papa"))
    assert rights() == {"Léa": 10, "Papa": 10}


@needs_a_terminal
def test_in_a_terminal_it_asks(file):
    bank = write_bank(*(riddle(number) for number in range(201, 231)))
    with in_a_terminal("play", *players("Léa", "Tmo", "Papa"), "--class", "6B", "--bank", bank) as press:
        assert "2. Léa Roy 0. un invité" in " ".join(press("", until="Un numéro, ou").replace("\x1b[0m", "").split())
        press("2\n", until="Tmo")
        press("\n", until="Tom Diallo")
        press("tom\n", until="Papa")
        press("0\n", until="Partie 1")
    assert seated(file) == ["Léa Roy", "Tom Diallo", "Papa"]
