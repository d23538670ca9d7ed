"""A round's tables, fighting on the screen."""

from random import Random

import pytest
from playwright.sync_api import expect
from rounds import stored_round

from classes import a_class, give_verdict
from jeux.actions.classes.rounds import class_round
from jeux.actions.classes.verdicts import give_scores
from jeux.actions.play import past_games
from jeux.actions.play.tables import table_game
from jeux.core.skills import Tokens
from jeux.games.tokens.bots import choose
from jeux.games.tokens.combat import Place, Roll, TurnUp
from jeux.games.tokens.match import apply
from jeux.marking.verdicts import Verdict
from visitor import JSON


def moves(game):
    game.reload()
    return game.journal.moves


def turn_up(game):
    game.play([TurnUp((foe := game.state.combat.pile[0]).number)])
    return foe


def play_with_bots(game, most):
    """Plays up to so many moves, as one step."""
    state, chance, step = game.state, Random(0), []
    while not state.over and len(step) < most:
        step.append(choose(state.combat, chance))
        state = apply(state, step[-1])
    game.play(step)


def test_a_table_counts_its_tokens_and_fights_to_the_end(page, visitor, school):
    file, held = school
    first, second, *_ = (sheet.pupil for sheet in held.tables[2])
    solved = held.hands[1].riddles[0]
    give_verdict(file, 1, first.id, solved.number, Verdict.RIGHT, seen=None)
    page.goto("/jouer/manches/1/combats")
    table = page.get_by_role("region", name="Table 2")
    for skill, count in zip(("Intelligence", "Force", "Agilité"), ("5", "5", "x"), strict=True):
        table.get_by_label(f"{second.name} : {skill}").fill(count)
    begin = table.get_by_role("button", name="Commencer")
    begin.click()
    expect(table.get_by_role("alert")).to_contain_text(second.name)
    table.get_by_label(f"{second.name} : Agilité").fill("5")
    begin.click()
    table.get_by_role("button", name="Recompter").click()
    table.get_by_label(f"{second.name} : Force").fill("6")
    table.get_by_role("textbox").last.press("Enter")
    expect(table).to_contain_text("Au combat")
    (game,) = past_games(file)
    assert [player.tokens for player in game.state.players] == [solved.reward, Tokens(5, 6, 5), Tokens(), Tokens()]
    page.keyboard.press("Enter")
    expect(table).to_contain_text("lance le dé")
    visitor.open(page.url)
    for _ in range(60):
        if not visitor.all(".ended"):
            visitor.submit(*visitor.all("[aria-label='Table 2'] [data-first]"))
    game.reload()
    assert game.state.over
    assert game.state.combat.winners[0] in visitor.text(".ended")
    assert {sheet.pupil.name: sheet.score for sheet in class_round(file).tables[2]} == game.state.combat.points


def test_a_turn_is_played_and_undone_by_click_and_by_key_and_a_double_click_undoes_once(page, game, press):
    foe = turn_up(game)
    skill = next(iter(foe.needs))
    page.goto("/jouer/parties/1")
    press("f")
    expect(page.get_by_role("alert")).to_contain_text("dé")
    assert len(moves(game)) == 1
    page.get_by_role("button", name="Dé : 1").click()
    page.locator("button.space:not([aria-disabled])").first.click()
    expect(page.locator(".space.filled")).to_have_count(1)
    expect(page.locator("[aria-current=true]")).to_contain_text(game.state.combat.names[1])
    press("4")
    assert moves(game)[1:] == [Roll(1), Place(skill), Roll(4)]
    press("z")
    page.get_by_role("button", name="Annuler").click()
    expect(page.locator(".space.filled")).to_have_count(0)
    page.mouse.down(click_count=2)  # the second click of a slow double click
    page.mouse.up(click_count=2)
    press("Shift")
    assert moves(game)[1:] == [Roll(1)]


@pytest.mark.usefixtures("hurried")
def test_a_page_follows_moves_made_elsewhere_and_leaves_the_focus(page, school, game):
    page.goto("/jouer/manches/1/combats")
    field = page.get_by_role("region", name="Table 2").get_by_role("textbox").first
    field.fill("7")
    foe = turn_up(game)
    expect(page.get_by_role("region", name="Table 1")).to_contain_text(foe.name)
    expect(field).to_be_focused()
    expect(field).to_have_value("7")
    table_game(school[0], 1, 2, {sheet.pupil.id: Tokens(sheet.pupil.id) for sheet in school[1].tables[2]})
    expect(page.get_by_role("region", name="Table 2")).to_contain_text("Au combat")


@pytest.mark.parametrize("move", ["roll", "undo"])
def test_a_move_sent_twice_is_played_once(client, game, move):
    turn_up(game)
    form = {"move": move, "revision": game.revision}
    first, second = (client.post("/jouer/parties/1/coups", data=form, headers=JSON) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 409)
    assert second.json["board"] == first.json["board"]
    assert len(moves(game)) == (2 if move == "roll" else 0)


def test_undoing_a_combat_shows_the_paper_scores_again(client, school, game):
    file, held = school
    give_scores(file, 1, {sheet.pupil.id: 1 for sheet in held.tables[1]})
    play_with_bots(game, 999)
    assert [sheet.score for sheet in class_round(file).tables[1]] == list(game.state.combat.points.values()) != [1] * 4
    client.post("/jouer/parties/1/coups", data={"move": "undo", "revision": game.revision}, headers=JSON)
    shown = client.get("/jouer/manches/1/scores").text
    assert all(f'name="score-{sheet.pupil.id}" value="1"' in shown for sheet in held.tables[1])


def test_odd_requests_change_nothing(client, game):
    turn_up(game)
    for move in ("", "roll-7", "turn-up", "place-all", "stop", "time-up", "take", "right", "place-luck"):
        for revision in (game.revision, "x", 10**30):
            sent = client.post("/jouer/parties/1/coups", data={"move": move, "revision": revision}, headers=JSON)
            assert sent.status_code in (400, 422)
    form = {"revision": game.revision, "seconds": 5}
    combats = "manches/1/combats"
    for path in ("parties/1/temps", f"parties/{10**30}/coups", f"{combats}/9", f"{combats}/1/recompter/1"):
        assert client.post(f"/jouer/{path}", data=form, headers=JSON).status_code in (404, 409)
    assert len(moves(game)) == 1


def test_seven_tables_fit_a_projector_and_names_stay_text(page, overflowing):
    odd = ['<b>"Léa" & {{7*7}}', "Marie-" * 9 + "Roy"]
    file = a_class([*odd, *(f"{first}a {last}o" for first in "BCDFG" for last in "LMNPR"), "Zoé", "Tom"])
    held = stored_round(file, "builtin")
    page.goto("/jouer/manches/1/combats")
    assert overflowing() == []
    for table, sheets in held.tables.items():
        game = table_game(file, 1, table, {sheet.pupil.id: Tokens(10, 10, 10) for sheet in sheets})
        play_with_bots(game, table**3)
    (theirs,) = (sheet.table for sheet in held.sheets if sheet.pupil.name == odd[0])
    for path in ("manches/1/combats", "manches/1/tables", f"parties/{theirs}"):
        page.goto(f"/jouer/{path}")
        expect(page.get_by_text(odd[0]).first).to_be_visible()
        assert overflowing() in ([], ["DIV tiles at 1280"])  # a name of 57 letters may need more than 720 pixels
    assert len(held.tables) == 7
