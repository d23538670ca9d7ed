"""`jeux adventure simulate`"""

import json
import subprocess
import sys

import pytest

from support import jeux, refused, succeed, write

SIMULATE = ("adventure", "simulate", "--games", 6)
QUEST = """
quest:
  title: Essai
  days: {days}
  steps: {steps}
  defence_slots: {{3: 0}}
  setup: [{{put: chapardin, at: {space}}}]
  objectives: [{{drive_off: 1}}]
  story: {{1: {{title: Début}}}}
creatures:
  chapardin: {{strength: {strength}}}
"""


def own_quest(strength=50, space=20, days=2, steps=7):
    write("essai.yaml", QUEST.format(strength=strength, space=space, days=days, steps=steps))
    return ("--quest", "essai.yaml")


def test_a_seed_gives_the_same_figures_and_another_seed_others():
    first, again, other = (succeed(*SIMULATE, "--quest", 2, "--players", 2, "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other
    assert (first["games"], first["players"], first["success"]) == (6, 2, 0.6)
    assert first["win_rate"] + sum(first["losses"].values()) == pytest.approx(1)


def test_two_processes_give_the_figures_of_one():
    """Only the real command starts a worker."""
    arguments = ["adventure", "simulate", "--games", "60", *own_quest(strength=5, space=9)]
    shared = subprocess.run([sys.executable, "-m", "jeux", *arguments, "--json"], capture_output=True, check=True)
    alone = succeed(*arguments)
    assert json.loads(shared.stdout) == alone
    assert alone["mean_rounds"] % 1, "the quests differ from one another"


@pytest.mark.parametrize(
    ("quest", "cause"), [({"space": 1}, "castle"), ({"steps": 2}, "story"), ({"days": 1}, "days")], ids=str
)
def test_each_way_of_losing_is_told_apart(quest, cause):
    result = succeed(*SIMULATE, *own_quest(**quest))
    assert (result["win_rate"], result["losses"][cause], result["mean_days"]) == (0, 1, 1)
    assert [each["rate"] for each in result["unmet"]] == [cause != "castle"]


def test_a_teachers_easy_quest_is_always_won_by_the_heroes_named():
    result = succeed(*SIMULATE, *own_quest(strength=0, space=6), "--hero", "archère", "--hero", "Timéo")
    assert (result["players"], result["win_rate"], result["mean_driven_off"]) == (2, 1, 1)


def test_more_riddles_tried_make_up_for_fewer_solved():
    few, many = (succeed(*SIMULATE, "--success", "30%", "--tries", tries)["win_rate"] for tries in (1, 20))
    assert (few, many > 0.5) == (0, True)


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["3 heroes win 0 % of 6 quests.", "100 % Lost after the last day", "100 % Not done: Repoussez"]),
        ("fr", ["3 héros obtiennent 0 % de victoires.", "100 % Défaite après la dernière journée", "journées : 2 ;"]),
    ],
)
def test_the_report_says_why_quests_were_lost(language, lines):
    said = " ".join(jeux(*SIMULATE, *own_quest(), "--lang", language).out.split())
    assert [line for line in lines if line not in said] == []


@pytest.mark.parametrize(
    "words", ["--players 1", "--players 5", "--success 1.5", "--success nan", "--games 0", "--tries 0", "--hero dragon"]
)
def test_a_wrong_option_or_value_is_named(words):
    run = jeux(*SIMULATE, *words.split())
    assert run.status == 2
    assert any(word in run.err for word in words.split())


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--quest 9", "no quest 9"),
        ("--quest absente.yaml", "absente.yaml"),
        ("--hero archer", "two to four different heroes"),
        ("--hero archer --hero Naïla", "two to four different heroes"),
        ("--players 3 --hero archer --hero carter", "2 heroes are named, for 3 players"),
    ],
)
def test_what_cannot_be_played_is_refused(words, cause):
    assert cause in str(refused(*SIMULATE, *words.split()))
