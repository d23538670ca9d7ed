"""A tie for the start, the bell, and games that are abandoned, at the prompts."""

import io

import pytest
from rounds import small_round

from classes import a_class
from jeux.actions.classes.rounds import class_round
from jeux.actions.classes.verdicts import give_scores
from jeux.actions.play.endings import stop_tables
from jeux.actions.play.tables import table_game
from jeux.classroom.saved_games import SavedTokenGame, StaleGameError
from jeux.core.skills import Tokens
from jeux.games.journal import IllegalMoveError
from jeux.games.tokens import combat, team
from jeux.games.tokens.bots import bot_step
from jeux.games.tokens.combat import Bell, Foe, Oldest, Player, TurnUp
from support import jeux, refused, riddle, succeed, write_bank


@pytest.fixture
def typing(monkeypatch):
    return lambda *lines: monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))


@pytest.fixture
def file():
    small_round(file := a_class())
    return file


def begun(file, table, counts=(9, 8, 8, 8)):
    sheets = zip(class_round(file).tables[table], counts, strict=True)
    return table_game(file, 1, table, {sheet.pupil.id: Tokens(count, count, count) for sheet, count in sheets})


def with_a_victory(game):
    while not any(game.state.combat.points.values()):
        game.play(bot_step(game.state, game.chance()))
    return game


def scores(file, table):
    return [sheet.score for sheet in class_round(file).tables[table]]


def test_t8_a_tie_at_a_table_asks_who_is_older_and_its_record_replays(file, typing):
    game = begun(file, 1, (3, 5, 2, 5))
    names = game.state.combat.names
    for move in (Oldest(0), TurnUp(game.state.combat.pile[0].number)):
        with pytest.raises(IllegalMoveError, match="T8"):
            game.play([move])
    typing("", "3", "2")
    assert f"1. {names[1]}   2. {names[3]}" in jeux("play", "--table", 1).out
    game.reload()
    assert (game.journal.moves, game.state.combat.player) == ([Oldest(3)], names[3])
    played = succeed("play", "--table", 1, "--auto", "--record", "table.yaml")
    assert succeed("replay", "table.yaml")["points"] == played["points"]


def test_t8_nobody_is_asked_when_nobody_has_a_token(file):
    assert begun(file, 1, (0, 0, 0, 0)).state.combat.tied == ()


def test_t20_the_bell_gives_the_points_so_far_and_can_be_undone(file, typing):
    game = with_a_victory(begun(file, 1))
    points = game.state.combat.points
    typing("", "cloche")
    played = succeed("play", "--table", 1, "--record", "table.yaml")
    replayed = succeed("replay", "table.yaml")
    assert (played["over"], played["points"], scores(file, 1)) == (True, points, list(points.values()))
    assert (replayed["over"], replayed["points"], replayed["winners"]) == (True, points, played["winners"])
    game.reload()
    game.undo()
    assert (game.state.over, scores(file, 1)) == (False, [None] * 4)


def test_t20_the_bell_stops_a_turn_or_a_team():
    foes = [Foe(number, "Troll", 4, Tokens(2)) for number in (1, 2)]
    players = [Player("Léa", 1, Tokens(5)), Player("Tom", 2, Tokens(1))]
    rolled = combat.apply(combat.apply(combat.start(players, foes), TurnUp(1)), combat.Roll(6))
    assert (combat.apply(rolled, Bell()).over, combat.apply(rolled, Bell()).winners) == (True, [])
    together = team.apply(team.apply(team.start(players, foes, 3), TurnUp(1)), Bell())
    assert (together.over, together.score, together.won) == (True, 4, True)


def test_all_tables_stop_at_once_but_one_that_fought_on_paper(file):
    points = list(with_a_victory(begun(file, 1)).state.combat.points.values())
    begun(file, 2)
    give_scores(file, 1, {sheet.pupil.id: 1 for sheet in class_round(file).tables[2]})
    assert [each["table"] for each in succeed("play", "--stop")["stopped"]] == [1]
    assert (scores(file, 1), scores(file, 2), stop_tables(file)) == (points, [1] * 4, [])
    assert "no combat to stop" in refused("play", "--stop", "--table", 1)[0]["message"]
    SavedTokenGame(file, 1).undo()
    assert scores(file, 1) == [None] * 4
    assert succeed("play", "--stop", "--game", 1)["stopped"][0]["over"]


def test_an_abandoned_combat_gives_no_points_and_frees_its_table(file):
    stale = with_a_victory(begun(file, 1))
    assert "--yes" in refused("games", "--abandon", 1)[0]["message"]
    assert succeed("games")["games"][0]["abandoned"] is False
    (listed,) = succeed("games", "--abandon", 1, "--yes")["games"]
    assert (listed["abandoned"], listed["points"], scores(file, 1)) == (True, {}, [None] * 4)
    assert "no unfinished game" in refused("play", "--resume")[0]["message"]
    assert "was abandoned" in refused("play", "--game", 1)[0]["message"]
    assert "has ended" in refused("games", "--abandon", 1, "--yes")[0]["message"]
    stale.reload()
    with pytest.raises(StaleGameError):
        stale.play([Bell()])
    assert begun(file, 1).number == 2


def test_a_game_abandoned_at_its_prompts_keeps_the_marked_answers(file, typing):
    choice = riddle(201, "B", kind="choice", choices=["un carré", "un losange"])
    bank = write_bank(choice, *map(riddle, range(202, 221)), name="cards.yaml")
    typing("201 203 205 207 209", "", "", "f", "+++", "abandonner", "", "-", "abandonner", "o", "+")
    players = ("--player", "Léa", "--player", "Tom", "--class", "6B")
    said = jeux("play", *players, "--bank", bank).out
    assert "A. un carré   B. un losange" in said
    assert "a été abandonnée" in said
    assert "--resume" not in said
    total = succeed("class", "report")["total"]
    assert total["right"] == 3


def test_a_quest_is_abandoned(typing):
    typing("abandonner", "o")
    assert succeed("adventure", "play", "--hero", "archer", "--hero", "carter")["abandoned"]
    assert "no unfinished quest" in refused("adventure", "play", "--resume")[0]["message"]
    assert "abandoned" in jeux("games").out
