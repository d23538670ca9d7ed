"""Records of quests: saved by the program, or written by a person."""

import re
from pathlib import Path
from random import Random

import pytest

from jeux.actions.play import NewQuest, begin_game, save_record
from jeux.actions.play.records import replay_quest_record
from jeux.actions.quests import load_quest
from jeux.core.schemas import schema_faults
from jeux.games.adventure import match
from jeux.games.adventure.record import MOVES, keys_of
from jeux.games.adventure.rules import Team
from jeux.games.adventure.world import Power
from support import ROOT, jeux, refused, succeed, write

MANUAL = (ROOT / "docs" / "quests.md").read_text("utf-8")
QUEST = """\
quest:
  title: "Essai: #1"
  setup: [{put: cible, at: 1}]
  objectives: [{drive_off: 1}]
  story: {1: {title: "true", text: "Il dit : « {oui} », *et*\\n- puis [non]"}}
creatures:
  cible: {name: Cible, strength: 1, willpower: 3, dice: 1, reward: 2}
heroes: {carter: {dice: {1: 2}}}
rates: {strength: 2}
"""
RECORD = """\
quest: q.yaml
heroes: [juggler, carter]
moves:
  - {move: earn, hero: carter, tokens: {strength: 2}}
  - pass
  - {move: walk, path: [1]}
  - pass
  - {move: attack, space: 1}
  - {move: roll, faces: [5, 2]}
  - {move: roll, faces: [3]}
  - {move: share, hero: carter, coins: 2}
"""


def record(text=RECORD):
    write("games/q.yaml", QUEST)
    return write("games/record.yaml", text)


def saved(quest, moves=400):
    """A record of random play, and where it ended."""
    teams = (Team(Power.ARCHER, 2), Team(Power.JUGGLER), Team(Power.CARTER))
    game = begin_game(NewQuest(load_quest(quest), teams))
    chance, state, step = Random(0), game.state, []
    while not state.over and len(step) < moves:
        step.append(chance.choice(match.legal_moves(state)))
        state = match.apply(state, step[-1])
    if step:
        game.play(step)
    save_record(Path("saved.yaml"), game)
    return Path("saved.yaml"), state.adventure


def test_a_person_leaves_out_what_goes_without_saying():
    replayed = succeed("adventure", "replay", record())
    carter = replayed["heroes"][1]
    assert (replayed["won"], replayed["moves"], replayed["creatures"]) == (True, 8, [])
    assert (carter["strength"], carter["coins"], carter["hours"], carter["space"]) == (2, 2, 2, 1)


def test_an_offer_that_the_next_move_does_not_take_is_declined():
    fight = RECORD.replace("  - pass\n", "  - {move: walk, path: [1]}\n", 1).replace("  - pass\n", "")
    fight = fight.split("  - {move: roll")[0] + "  - {move: roll, faces: [2]}\n"
    flipped = fight + "  - {move: flip, face: 2}\n  - {move: roll, faces: [1]}\n"
    assert "Share the reward" in jeux("adventure", "replay", record(flipped)).out
    assert "A pause" in jeux("adventure", "replay", record(fight + "  - {move: roll, faces: [1]}\n")).out
    assert "(rule A4" in refused("adventure", "replay", record(fight + "  - {move: flip, face: 6}\n"))[0]["message"]


def test_it_tells_the_quest_in_either_language():
    assert "The quest is won!" in jeux("adventure", "replay", record()).out
    assert "gagnée" in jeux("adventure", "replay", record(), "--lang", "fr").out


def test_an_illegal_move_has_its_line_and_its_rule():
    run = jeux("adventure", "replay", record(RECORD.replace("path: [1]", "path: [9]")), "--json")
    (problem,) = run.json["problems"]
    assert (run.status, problem["line"], run.json["moves"], run.json["next"]) == (1, 6, 2, "carter")
    assert problem["message"].startswith("Move 3 is illegal: No path joins space 0 to space 9. (rule A1)")


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("moves:", "turns:", 1, "jeux replay"),
        ("quest:", "format: 2\nquest:", 1, "newer release"),
        ("q.yaml", "8", 1, "no quest 8"),
        ("q.yaml", "absent.yaml", 1, "absent.yaml"),
        ("juggler, carter", "carter", 2, "(A6)"),
        ("juggler,", "jugler,", 2, "Did you mean “juggler”?"),
        ("hero: carter", "hero: archer", 4, "not in this quest"),
        ("- pass", "- pas", 5, "Did you mean “pass”?"),
        ("- pass", "- walk", 5, "“walk” needs “path”"),
        ("- pass", "- {move: pass, space: 1}", 5, "“space” does not go with “pass”"),
        ("- pass", "- {move: drop, hero: carter, item: sword}", 5, "“sword” is not known"),
        ("[5, 2]", "5", 9, "Write a list"),
    ],
)
def test_a_malformed_record_is_refused_with_its_line(old, new, line, said):
    (problem,) = refused("adventure", "replay", record(RECORD.replace(old, new, 1)))
    assert said in problem["message"]
    assert (Path(problem["file"]).name, problem["line"]) == ("record.yaml", line)


@pytest.mark.parametrize(("quest", "moves"), [(1, 0), (2, 400), (3, 400)])
def test_a_saved_quest_replays_to_the_same_position(quest, moves):
    path, played = saved(quest, moves)
    replayed = replay_quest_record(path)
    assert (replayed.adventure, replayed.illegal) == (played, None)
    assert len(re.findall(r"(?m)^  - ", path.read_text("utf-8").split("\nworld:")[0])) == replayed.moves


def test_a_saved_record_needs_none_of_the_quests_files():
    path, played = saved(own := write("q.yaml", QUEST))
    own.unlink()
    assert replay_quest_record(path).adventure == played


def test_the_world_in_a_record_is_checked():
    path, _ = saved(write("q.yaml", QUEST), moves=0)
    text = path.read_text("utf-8")
    (problem,) = refused("adventure", "replay", write(path, text.replace("put: cible", "put: cibel")))
    assert "put: cible" in text.split("\n")[problem["line"] - 1]
    (problem,) = refused("adventure", "replay", write(path, re.sub(r"\n  rates:.*", "", text)))
    assert "“rates” is missing" in problem["message"]
    assert "adventure replay" in refused("check", path)[0]["message"]


def test_the_manuals_record_replays():
    (text,) = [block for block in re.findall(r"(?s)```yaml\n(.*?)```", MANUAL) if "moves:" in block]
    replayed = succeed("adventure", "replay", write("game.yaml", text))
    assert (replayed["day"], replayed["heroes"][0]["space"]) == (2, 4)


@pytest.mark.parametrize("name", MOVES)
def test_the_schema_and_the_manual_know_every_move_and_its_keys(name):
    (row,) = [row for row in MANUAL.split("| Moves |")[1].split("\n|") if f"`{name}`" in row.split("|")[0]]
    assert [key for key in keys_of(name) if f"`{key}`" not in row] == []
    data = {"quest": "1", "heroes": [], "moves": [name, {"move": name, **dict.fromkeys(keys_of(name), "")}]}
    assert [fault for fault in schema_faults(data, "quest-record") if "is empty" not in str(fault.cause)] == []
