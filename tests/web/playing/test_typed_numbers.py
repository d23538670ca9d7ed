"""Scores and tokens that were typed are not lost, and nobody gets 0 for not having been reached yet."""

import pytest
from playwright.sync_api import expect

from jeux.actions.classes.rounds import class_round
from jeux.actions.classes.verdicts import give_scores
from jeux.actions.play import NewQuest, begin_game, past_games
from jeux.actions.quests import load_quest
from jeux.core.skills import Tokens
from jeux.games.adventure.moves import Earn
from jeux.games.adventure.rules import Team
from jeux.games.adventure.world import Power
from jeux.games.round import TimeUp

SCORES = "/jouer/manches/1/scores"


def scores(file):
    return [sheet.score for sheet in class_round(file).tables[1]]


def typed(within):
    return within.get_by_role("textbox").evaluate_all("all => all.map(field => field.value)")


def all_saved(page):
    expect(page.locator("#saving")).to_contain_text("Tout est enregistré")


@pytest.fixture
def quest(page):
    """Its teams are to count their tokens."""
    game = begin_game(NewQuest(load_quest(1), [Team(Power.CARTER), Team(Power.WARDEN)]))
    game.play([TimeUp()])
    page.goto("/jouer/quetes/1")
    page.get_by_label("Timéo : Intelligence").focus()
    return game


def earned(game):
    game.reload()
    return [move.tokens for move in game.state.moves if isinstance(move, Earn)]


def test_scores_are_saved_by_enter_by_tab_and_by_a_click_on_a_link(page, school):
    page.goto(SCORES)
    page.get_by_role("textbox").first.focus()
    page.keyboard.type("12\n8")
    page.keyboard.press("Tab")
    page.keyboard.type("3\n5")
    page.get_by_role("link", name="Minuteur").click()
    expect(page.get_by_role("timer")).to_be_visible()
    assert scores(school[0]) == [12, 8, 3, 5]


def test_a_score_that_cannot_be_saved_holds_the_page_and_no_other_score(page, school):
    page.goto(SCORES)
    page.get_by_role("textbox").first.focus()
    page.keyboard.type("l2\n8")
    page.get_by_role("link", name="Minuteur").click()
    expect(page.locator("[aria-invalid]")).to_have_value("l2")
    expect(page.locator("[name^=seen-]").nth(1)).to_have_value("8")
    expect(page.locator("#saving")).to_contain_text("Non enregistré")
    assert scores(school[0]) == [None, 8, None, None]
    assert not page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")


@pytest.mark.usefixtures("hurried")
def test_scores_wait_for_a_program_that_does_not_answer(page, school):
    page.goto(SCORES)
    page.route("**/scores*", lambda route: route.abort())
    page.get_by_role("textbox").first.focus()
    page.keyboard.type("12\n")
    expect(page.get_by_role("alert")).to_contain_text("ne répond pas")
    page.unroute("**/scores*")
    all_saved(page)
    assert scores(school[0])[0] == 12


def test_a_replaced_score_is_brought_back_once_the_one_that_is_being_typed_is_saved(page, school):
    file, held = school
    pupil = held.tables[1][0].pupil
    give_scores(file, 1, {pupil.id: 9})
    page.goto(SCORES)
    page.get_by_label(pupil.name).fill("4")
    page.keyboard.type("\n7\n3")
    expect(page.locator("[name^=seen-]").nth(1)).to_have_value("7")
    expect(page.locator("#notices")).to_contain_text(pupil.name)
    page.locator("#notices").get_by_role("button", name="Annuler").click()
    expect(page.get_by_label(pupil.name)).to_have_value("9")
    assert scores(file) == [9, 7, 3, None]


def test_a_tables_tokens_outlive_a_visit_elsewhere_and_enter_skips_nobody(page, school, press):
    page.goto("/jouer/manches/1/combats")
    table = page.get_by_role("region", name="Table 1")
    table.get_by_role("textbox").first.focus()
    page.keyboard.type("4\n\n2\n1")
    for link in ("Tables", "Combats"):
        page.get_by_role("link", name=link).click()
        expect(page.locator("[aria-current=step]")).to_have_text(link)
    expect(table.get_by_role("textbox").first).to_have_value("4")
    assert typed(table) == ["4", "", "2", "1", *[""] * 8]
    table.get_by_role("textbox").last.focus()
    press("3", "Enter")
    expect(table.get_by_role("textbox").nth(6)).to_be_focused()
    assert past_games(school[0]) == []
    page.keyboard.type("0" + "\n" * 5)
    press("Enter")
    (game,) = past_games(school[0])
    assert [each.tokens for each in game.state.players] == [Tokens(4, 0, 2), Tokens(1), Tokens(), Tokens(0, 0, 3)]


def test_enter_goes_through_the_teams_whose_tokens_outlive_a_click_an_undo_and_a_reload(page, quest, click, press):
    press("4", "Tab", "Tab", "2", "Enter", "1", "Enter", "3", "Enter")
    assert earned(quest) == []
    press("Enter")
    assert earned(quest) == [Tokens(4, 0, 2), Tokens(1, 3, 0)]
    wanted = ["4", "", "2", "1", "3", ""]
    for names in (["Annuler"], ["Pièces"], ["Annuler", "Passer aux énigmes", "Compter les jetons"]):
        click(*names)
        assert typed(page) == wanted, names
    page.reload()
    expect(page.get_by_role("textbox").first).to_have_value("4")
    assert (typed(page), earned(quest)) == (wanted, [])
