"""The new-game forms ask who a name is, and add nobody to the class."""

from playwright.sync_api import expect

from classes import a_class
from jeux.actions.adventure.play import past_quests
from jeux.actions.classes.pupils import everyone
from jeux.actions.games import list_games
from jeux.actions.play import past_games

NAMES = ["Léa Petit", "Léa Roy", "Tom Diallo", "Zoé Roy"]
ODD = '<b>"Papa" & {{7*7}}'


def test_the_answers_hold_through_the_next_question(page):
    file = a_class(NAMES)
    page.goto("/jouer/nouvelle-partie")
    for row, name in enumerate(["Léa", "zoe", ODD, "Tom", "Bleus", "Rouges"], 1):
        page.get_by_label(f"Joueur {row}", exact=True).fill(name)
    page.get_by_role("button", name="Commencer").click()
    expect(page.get_by_label("Qui est")).to_have_count(4)
    assert list_games(file) == {}
    for rank, answer in enumerate(["Léa Roy", "Un invité", "Un invité"]):
        page.get_by_label("Qui est").nth(rank).select_option(label=answer)
    page.get_by_role("button", name="Continuer").click()
    expect(page.get_by_label("Qui est")).to_have_count(1)
    page.get_by_label("Qui est").select_option(label="Un invité")
    page.get_by_role("button", name="Continuer").click()
    page.get_by_role("button", name="exemplaires").click()
    expect(page.get_by_role("heading", name="Léa Roy")).to_be_visible()
    names = [seat.name for seat in past_games(file)[0].state.setup.seats]
    assert (names, len(everyone(file))) == (["Léa Roy", "Zoé Roy", ODD, "Tom Diallo", "Bleus", "Rouges"], len(NAMES))


def test_a_quest_asks_too(page):
    file = a_class(NAMES)
    page.goto("/jouer/nouvelle-quete")
    page.get_by_label("Cartes corrigées").check()
    for field, name in zip(page.locator("textarea").all(), ["Léa", "Tom", "Zoé R.", "Papa"], strict=True):
        field.fill(name)
    page.get_by_role("button", name="Commencer").click()
    page.get_by_label("Qui est « Léa").select_option(label="Léa Petit")
    page.get_by_label("Qui est « Papa").select_option(label="Un invité")
    page.get_by_role("button", name="Continuer").click()
    page.wait_for_url("**/quetes/1*")
    names = [player.name for player in past_quests(file)[0].state.setup.players]
    assert (names, len(everyone(file))) == (["Léa Petit", "Tom Diallo", "Zoé Roy", "Papa"], len(NAMES))
