"""Ties, the bell, abandoned games, figures at the marking, and a whole class in a quest."""

from random import Random

import pytest
from playwright.sync_api import expect
from rounds import stored_round

from classes import a_class
from jeux.actions.classes.rounds import class_round
from jeux.actions.classes.verdicts import VerdictChange, give_verdicts
from jeux.actions.play import Entrant, NewQuest, NewTokenGame, Teammate, begin_game, past_quests
from jeux.actions.play.games import bank_to_deal
from jeux.actions.play.tables import table_game
from jeux.actions.quests import load_quest
from jeux.core.messages import msg
from jeux.core.skills import Tokens
from jeux.games.adventure.moves import Earn
from jeux.games.adventure.sheets import team_tokens
from jeux.games.adventure.world import Power
from jeux.games.round import Mark, TimeUp, dealt_cards
from jeux.games.tokens.bots import bot_step
from jeux.games.tokens.combat import Oldest
from jeux.marking.verdicts import Verdict
from support import riddle, write_bank

TWENTY_EIGHT = [
    f"{first} {last}"
    for first in ("Mohammed", "Éloi", "Léa", "Marie-Ève", "Tom", "Charlotte", "Inès")
    for last in ("Roy", "Tremblay", "Diallo", "Nguyen")
]


def deal(game, phase):
    chance = Random(0)
    while (seat := phase(game).dealing_to) is not None:
        game.play(dealt_cards(phase(game), seat, (), chance))


def test_a_tie_asks_who_is_older_and_the_bell_gives_the_points(page, visitor, overflowing):
    file = a_class(TWENTY_EIGHT)
    held = stored_round(file, write_bank(riddle(201), riddle(202)))
    game, *_ = (table_game(file, 1, n, {s.pupil.id: Tokens(9, 9, 9) for s in held.tables[n]}) for n in (1, 2))
    page.goto("/jouer/manches/1/combats")
    assert overflowing() == []
    visitor.open(page.url)
    table = "[aria-label='Table 1']"
    assert "Qui est le plus âgé" in visitor.text(table)
    visitor.press(game.state.combat.names[2], within=table)
    assert "Au combat" in visitor.text(table)
    game.reload()
    assert game.journal.moves == [Oldest(2)]
    while not any(game.state.combat.points.values()):
        game.play(bot_step(game.state, game.chance()))
    visitor.open("/jouer/parties/1")
    visitor.press("Arrêter le combat")
    assert "les points gagnés comptent" in visitor.text(".ended")
    assert {sheet.pupil.name: sheet.score for sheet in class_round(file).tables[1]} == game.state.combat.points
    visitor.press("Annuler")
    assert {sheet.score for sheet in class_round(file).tables[1]} == {None}


def test_de_is_elided_before_a_name(client, school):
    file, held = school
    (table,) = (sheet.table for sheet in held.sheets if sheet.pupil.name == "Éloi Gagnon")
    tokens = {s.pupil.id: Tokens(9, 9, 9) if s.pupil.name == "Éloi Gagnon" else Tokens() for s in held.tables[table]}
    game = table_game(file, 1, table, tokens)
    while not game.state.over:
        game.play(bot_step(game.state, game.chance()))
    assert "victoire d’Éloi Gagnon<" in client.get("/jouer").text
    said = [msg("The sheet has no answers from {name}.", name=name).render("fr") for name in ("Éloi", "Léa", "{x}")]
    assert [each.partition("réponse ")[2] for each in said] == ["d’Éloi.", "de Léa.", "de {x}."]


@pytest.mark.usefixtures("hurried")
def test_a_game_is_abandoned_after_a_question_and_open_pages_follow(page, visitor, client, game):
    page.goto("/jouer/manches/1/combats")
    visitor.open("/jouer/parties/1")
    (board,) = visitor.all("[data-board]")
    visitor.open("/jouer")
    visitor.press("Abandonner : Manche 1, table 1")
    assert "pour de bon" in visitor.asked[0]
    assert "a été abandonnée" in visitor.text("#notices")
    assert "Continuer" not in visitor.texts("a")
    assert str(client.get(board.get("data-poll")).json.get("1")) != board.get("data-revision")
    assert "Cette partie a été abandonnée" in client.get(board.get("data-board")).json["board"]
    expect(page.get_by_role("region", name="Table 1").get_by_role("button", name="Commencer")).to_be_visible()


def test_marking_shows_the_figure(page, overflowing):
    new = NewTokenGame([Entrant("Léa", (1,)), Entrant("Tom", (1,))])
    loaded = bank_to_deal(new)
    cards = loaded.bank.cards(1)
    shown = max((each for card in cards for each in card.riddles if each.has_picture), key=lambda each: len(each.text))
    game = begin_game(new, None, loaded)
    game.play(dealt_cards(game.state.round, 0, [shown.number], Random(0)))
    deal(game, lambda game: game.state.round)
    before = game.state.round.riddles(0)[0].number
    game.play([TimeUp(), *([Mark(0, before, Verdict.BLANK)] if before != shown.number else [])])
    page.goto("/jouer/parties/1")
    expect(page.get_by_role("img", name=shown.figure.description)).to_be_visible()
    assert overflowing() == []


def test_choices_are_written_out_when_the_bank_is_gone(client):
    choices = (riddle(number, "B", kind="choice", choices=["un carré", "un losange"]) for number in range(201, 221))
    new = NewTokenGame([Entrant("Léa", (2,)), Entrant("Tom", (2,))])
    game = begin_game(new, None, bank_to_deal(new, [write_bank(*choices)]))
    deal(game, lambda game: game.state.round)
    game.play([TimeUp()])
    shown = client.get("/jouer/parties/1").text
    assert "<li>un losange</li>" in shown
    assert 'class="figure"' not in shown


def test_a_class_of_28_sees_its_card_numbers(page, click, overflowing):
    players = [Teammate(name, list(Power)[rank // 7], (2,)) for rank, name in enumerate(TWENTY_EIGHT)]
    new = NewQuest(load_quest(1), players=players, copies=9)
    quest = begin_game(new, None, bank_to_deal(new, [write_bank(*map(riddle, range(201, 249)))]))
    deal(quest, lambda quest: quest.state.round)
    page.goto("/jouer/quetes/1")
    page.get_by_label("Carte bonus pour").select_option(index=5)
    click("Prendre le bonus")
    assert overflowing() == []
    expect(page.locator(".players li").nth(4).locator(".badge")).to_have_count(3)
    sizes = page.locator(".badge:visible").evaluate_all("all => all.map(e => parseFloat(getComputedStyle(e).fontSize))")
    assert len(sizes) == 57
    assert min(sizes) >= 17
    click("Passer à la correction")
    assert overflowing() == []


def begin_with_the_sheets(visitor):
    visitor.open("/jouer/nouvelle-quete")
    visitor.fill({"Les feuilles d’une manche": True})
    visitor.press("Commencer")


def test_a_morning_s_count_says_how_many_bonuses_it_holds(visitor, page, overflowing):
    stored_round(a_class(TWENTY_EIGHT), write_bank(*map(riddle, range(201, 209))))
    begin_with_the_sheets(visitor)
    visitor.press("Passer aux énigmes", "Compter les bonnes réponses")
    page.goto(visitor.address)
    expect(page.get_by_role("row", name="Naïla")).to_contain_text("sur 14 + 7 bonus")
    assert overflowing() == []


def test_a_quest_takes_its_mornings_from_a_printed_round(visitor, page, click, overflowing):
    file = a_class(TWENTY_EIGHT)
    held = stored_round(file, write_bank(*map(riddle, range(201, 207))))
    begin_with_the_sheets(visitor)
    page.goto(visitor.address)
    click("Passer aux énigmes")
    expect(page.get_by_role("heading", name="la 1re et la 4e énigme")).to_be_visible()
    assert overflowing() == []
    click("Compter les bonnes réponses", "Commencer la journée")
    expect(page.get_by_role("alert")).to_contain_text("Naïla a des feuilles qui ne sont pas corrigées")
    page.get_by_label("équipe d’Octave").fill("7")
    (quest,) = past_quests(file)
    others = {player.name for player in quest.state.setup.players if player.hero != 1}
    marked = [sheet for sheet in held.sheets if sheet.pupil.name in others]
    give_verdicts(
        file, 1, [VerdictChange(s.pupil.id, r.number, Verdict.RIGHT, None) for s in marked for r in s.hand.all]
    )
    click("Relire les corrections")
    expect(page.get_by_role("textbox")).to_have_count(1)
    assert overflowing() == []
    click("Commencer la journée")
    quest.reload()
    earned = [move.tokens for move in quest.state.moves if isinstance(move, Earn)]
    assert earned == [team_tokens(right, 14, 7) for right in (14, 7, 14, 14)]
    octave = [sheet for sheet in held.sheets if sheet not in marked]
    give_verdicts(
        file, 1, [VerdictChange(s.pupil.id, r.number, Verdict.WRONG, None) for s in octave for r in s.hand.all]
    )
    visitor.reload()
    visitor.press("Tombée de la nuit", "Prendre les jetons des feuilles")
    quest.reload()
    assert [move.tokens.total > 0 for move in quest.state.moves if isinstance(move, Earn)][4:] == [
        True,
        False,
        True,
        True,
    ]
