"""`jeux play`, at its prompts."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from support import creature, jeux, refused, riddle, succeed, write, write_bank

PAIR = ("--player", "Léa:2", "--player", "Tom:2", "--seed", 1)
UP_TO_THE_COMBAT = ["", "", "", "f", "+" * 10, "+" * 7 + "---"]


@pytest.fixture
def play(monkeypatch):
    """Types these lines at the real prompts, and then ends the input. The clock stands still."""
    monkeypatch.setattr("jeux.cli.play.timer.monotonic", lambda: 0)

    def run(*arguments, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        played = jeux("play", *arguments, "--json")
        assert played.status == 0, played.out
        return played.json, " ".join(played.err.split())

    return run


def small_bank():
    riddles = [
        riddle(100 * level + n, str(n), level=level, reward={"agility" if n % 2 else "strength": 1})
        for level in (1, 2, 3)
        for n in range(1, 23)
    ]
    creatures = [
        creature(1, needs={"strength": 2, "agility": 1}),
        creature(2, name="Hydre", points=5, needs={"agility": 2}),
    ]
    return "--bank", write_bank(*riddles, creatures=creatures)


def test_with_no_arguments_it_asks_and_follows_the_real_table(play):
    setting_up = ["Léa", "léa", "Tom", "", "n", "2 1", "2", "9 ans"]
    dealing = ["201 2o3", "201 204 206 207 209", "201", "101 103 105 107 109"]
    solving = ["", "+", "p", "b", "1", "211", "b", "1", "301", "f"]
    answers = ["un", "environ 2", "+", "++", *[""] * 8, "1", "2", "3", "4", "-" * 6]
    combat = ["9", "1", "7", "2", "ff", "<", "fa", "4", "2", "0"]
    found, said = play(*small_bank(), typed=[*setting_up, *dealing, *solving, *answers, *combat])
    for words in [
        "Deux joueurs",
        "Tom prend 5 cartes de niveau 1",
        "La carte 201 n’est pas dans les piles",
        "11:00",
        "La carte 211 est de niveau 2. Prends dans la pile une carte de niveau 3.",
        "Léa prend ces jetons : 2 force, 2 agilité.",
        "La créature 9 n’est pas dans la pile",
        "Il n’y a pas de 7 sur un dé",
        "1 coup est annulé",
        "Tom pose 1 force, 1 agilité. Troll (3 points) force [x][ ] agilité [x]",
        "Léa bat Troll : 3 points",
    ]:
        assert words in said
    assert (found["over"], found["points"], found["next"]) == (False, {"Léa": 3, "Tom": 0}, "Tom")


def test_enter_alone_plays_a_whole_game_that_replays_and_is_listed(play):
    found, said = play(*PAIR, "--record", "game.yaml", typed=[*UP_TO_THE_COMBAT, *[""] * 200])
    assert found["over"]
    assert "La fin" in said
    replayed, (listed,) = succeed("replay", "game.yaml"), succeed("games")["games"]
    assert replayed["points"] == listed["points"] == found["points"] != {"Léa": 0, "Tom": 0}
    assert f"Léa {found['points']['Léa']}, Tom" in jeux("games").out
    assert "no unfinished game" in refused("play", "--resume")[0]["message"]


def test_a_game_killed_in_mid_combat_resumes_and_ends_on_the_same_score(play):
    whole, _ = play(*PAIR, "--class", "whole", typed=[*UP_TO_THE_COMBAT, *[""] * 200])
    play(*PAIR, typed=UP_TO_THE_COMBAT)
    command = [sys.executable, "-m", "jeux", "play", "--resume"]
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", env=environment
    ) as child:
        child.stdin.write("\n" * 12)
        child.stdin.flush()
        assert any(" bat " in line for line in child.stdout)
        child.kill()
    (killed,) = succeed("games")["games"]
    assert not killed["over"]
    assert sum(killed["points"].values()) > 0
    resumed, _ = play("--resume", typed=[""] * 200)
    assert resumed == whole


def test_undo_goes_back_any_number_of_moves_even_after_a_resume(play):
    play(*PAIR, typed=[*UP_TO_THE_COMBAT, "", "", ""])
    found, said = play("--resume", typed=["<999", "quitter", ""])
    assert "8 coups sont annulés. ── Les cartes ── Léa prend 5 cartes" in said
    assert found["points"] == {}


def test_the_timer_resumes_with_the_time_that_was_left(play):
    play(*PAIR, "--minutes", 6, typed=["", "", "", "p", "-", "-"])
    assert "04:00" in play("--resume", typed=[""])[1]


def test_a_pile_too_small_offers_a_mix_or_a_second_copy(play):
    three = [*PAIR, "--player", "Zoé:2", *small_bank()]
    assert "Le niveau 2 a 11 cartes, et il en faut 15" in (said := play(*three, typed=["o"])[1])
    assert "Zoé prend 3 cartes de niveau 2, 2 cartes de niveau 3." in said
    assert "Zoé prend 5 cartes de niveau 2." in play(*three, typed=["n", "o", "", ""])[1]


def test_a_team_pools_several_rounds(play):
    one_round = ["", "", "f", "+" * 10]
    found, said = play("--player", "Léa:2", "--coop", 7, "--rounds", 2, *small_bank(), typed=[*one_round * 2, "2", "1"])
    assert "Manche 2 sur 2" in said
    assert (found["won"], found["points"]) == (True, {"team": 8})
    assert found["tokens"]["team"] == {"intelligence": 0, "strength": 8, "agility": 7}


def test_rounds_are_refused_when_the_players_then_choose_not_to_be_a_team(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("Léa\nTom\n\nn\n\n"))
    assert "Only a team" in refused("play", "--rounds", 2)[0]["message"]


SHEET = "Élève;201;202;204;301\nléa;1;2;4;1\nTom;1;environ 2;5;\nZoé;1;2;4;1\n"


def test_a_sheet_gives_the_riddles_and_bots_play_the_combat(play):
    found, _ = play(
        *PAIR, "--oldest", "Tom", "--sheet", write("a.csv", SHEET), "--auto", "--record", "g.yaml", *small_bank()
    )
    assert found["over"]
    assert ["earns no token" in warning["message"] for warning in found["warnings"]] == [True]
    assert yaml.safe_load(Path("g.yaml").read_text("utf-8"))["players"] == [
        {"name": "Léa", "seniority": 2, "tokens": {"strength": 2, "agility": 2}},
        {"name": "Tom", "seniority": 1, "tokens": {"agility": 1}},
    ]


def test_editing_the_bank_changes_no_game(play):
    bank = small_bank()
    play(*PAIR, *bank, typed=["201 203 205 207 209", "", "", "f"])
    write_bank(riddle(201, "99"), creatures=[creature(1, points=100)])
    found, _ = play("--resume", "--auto", typed=["1", "2", "3", "4", "-" * 6, "-" * 10])
    assert sum(found["points"].values()) in (3, 5)


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("--player Léa:7", 2, "not a player with a level"),
        ("--player Léa:2 --player Tom:2 --oldest Zoé", 1, "no player called Zoé"),
        ("--player Léa:2 --player Tmo:2 --sheet a.csv", 1, "Did you mean “Tom”?"),
        ("--sheet a.csv --record a.csv", 1, "cannot be written"),
        ("--resume --player Léa:2", 2, "keeps its players"),
    ],
)
def test_a_game_that_cannot_be_set_up(arguments, status, said):
    write("a.csv", SHEET)
    run = jeux("play", *arguments.split(), *small_bank())
    assert (run.status, said in run.err) == (status, True)
    assert succeed("games")["games"] == []
