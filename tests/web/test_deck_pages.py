"""Choosing a deck of the shipped riddles on the pages."""

import re

import pytest
from playwright.sync_api import expect

import pdfs
from jeux.actions.play import past_games
from jeux.classroom.class_file import ClassFile, class_path


@pytest.fixture
def gallery(page):
    """Opens Imprimer without the pictures of its 48 cards, which are tested on a small bank."""
    page.route("**/cartes/*.png*", lambda route: route.abort())
    page.goto("/imprimer")


@pytest.mark.usefixtures("cards_alone")
def test_a_deck_is_seen_and_printed(page, gallery):
    page.get_by_label("Paquet").select_option("3")
    expect(page.locator(".cards img").first).to_have_attribute("alt", re.compile("^Énigme 2301"))
    page.get_by_role("button", name="Préparer les PDF").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Télécharger").first.click()
    assert pdfs.text(download.value.path()).count("Paquet 3") == 48


def test_a_deck_that_the_level_lacks_is_refused(page, gallery):
    page.get_by_label("Paquet").select_option("5")
    expect(page.locator("#cards")).to_contain_text(re.compile(r"niveau 2 n’a pas de paquet\s5"))


def test_a_game_is_dealt_from_the_chosen_deck(page):
    page.goto("/jouer/nouvelle-partie")
    for row, name in enumerate(["Léa", "Tom"], 1):
        page.get_by_label(f"Joueur {row}", exact=True).fill(name)
    page.get_by_label("Paquet").select_option("3")
    page.get_by_role("button", name="Commencer").click()
    page.wait_for_url("**/parties/1*")
    (game,) = past_games(ClassFile(class_path()))
    assert {card.front.number // 100 for card in game.state.setup.cards} == {13, 23}
