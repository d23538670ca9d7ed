import pytest

from support import jeux, refused, succeed, write

RECORD = """format: 1
mode: competitive
players:
  - {name: Léa, seniority: 2, tokens: {strength: 3, agility: 2}}
  - {name: Tom, seniority: 1, tokens: {intelligence: 2}}
creatures:
  - {name: Troll, points: 6, needs: {strength: 2, agility: 1}}
  - {name: Hydre, points: 9, needs: {strength: 2, intelligence: 3}}
turns:
  - {player: Léa, roll: 4, place: [strength, strength, agility, strength]}
  - {player: Tom, roll: 5, place: [intelligence, intelligence]}
"""


def changed(old, new):
    assert old in RECORD
    return write("game.yaml", RECORD.replace(old, new))


def test_a_whole_game():
    found = succeed("replay", write("game.yaml", RECORD.replace("\n", "\r\n").encode("cp1252")))
    assert (found["over"], found["next"], found["points"], found["winners"]) == (
        True,
        None,
        {"Léa": 6, "Tom": 0},
        ["Léa"],
    )
    assert found["tokens"]["Léa"] == {"intelligence": 0, "strength": 0, "agility": 1}
    assert "Léa wins!" in jeux("replay", "game.yaml").out


def test_an_unfinished_game_names_the_next_player():
    found = succeed("replay", write("game.yaml", RECORD[: RECORD.rindex("  - {player")]))
    assert (found["over"], found["next"], found["winners"]) == (False, "Tom", [])


def test_a_team():
    team = RECORD[: RECORD.index("turns:")].replace("competitive", "cooperative\ntarget: 5")
    found = succeed("replay", write("game.yaml", team))
    assert (found["points"], found["won"]) == ({"team": 6}, True)


@pytest.mark.parametrize(
    ("old", "new", "turn", "said"),
    [
        ("player: Léa", "player: Tom", 1, "It is not the turn of Tom. (rule T11) It is for Léa to roll"),
        ("roll: 4", "roll: 3", 1, "The die allows no more."),
        ("roll: 4", "roll: 7", 1, "A die has no 7."),
        ("[intelligence, intelligence]", "[intelligence]", 2, "Place 1 token among: 1 intelligence."),
        ("[intelligence, intelligence]", "[strength]", 2, "no strength token"),
        (
            "intelligence]}\n",
            "intelligence]}\n  - {player: Léa, roll: 1, place: [agility]}\n",
            3,
            "The combat is over.",
        ),
    ],
)
def test_an_illegal_turn_is_named(old, new, turn, said):
    (problem,) = refused("replay", changed(old, new))
    assert (problem["turn"], problem["line"]) == (turn, 9 + turn)
    assert said in problem["message"]


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("player: Tom", "player: Tmo", 11, "Did you mean “Tom”?"),
        ("roll: 4", "roll: quatre", 10, "whole number"),
        ("agility, strength]", "agilty]", 10, "Did you mean “agility”?"),
        ("name: Tom", "name: léa", 5, "Two players are called"),
        ("seniority: 2", "seniority: 1", 3, "same seniority"),
        ("{strength: 2, agility: 1}", "{}", 7, "no space"),
        ("format: 1", "format: 2", 1, "newer release"),
        ("competitive", "cooperative", 2, "target"),
        (RECORD, "- 1", 1, "no “format”"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_malformed_record_is_told_apart(old, new, line, said):
    problem = refused("replay", changed(old, new))[0]
    assert (problem["line"], "turn" in problem) == (line, False)
    assert "malformed" in problem["message"]
    assert said in problem["message"]


def test_a_file_of_riddles_is_told_in_one_line_to_be_no_record():
    (problem,) = refused("replay", write("bank.yaml", "riddles: [{number: 1}]\ncreatures: [{number: 1}]"))
    assert "jeux play --record" in problem["message"]
