"""Choosing a deck of the shipped riddles on the pages."""

import re

import pytest
from playwright.sync_api import expect

import pdfs
from jeux.actions.play import past_games
from jeux.classroom.class_file import ClassFile, class_path


def test_a_deck_is_seen_unless_the_level_lacks_it(page):
    page.route("**/cartes/*.png*", lambda route: route.abort())  # the pictures are tested on a small bank
    page.goto("/imprimer")
    page.get_by_label("Paquet").select_option("3")
    expect(page.locator(".cards img").first).to_have_attribute("alt", re.compile("^Énigme 2301"))
    page.get_by_label("Paquet").select_option("5")
    expect(page.locator("#cards")).to_contain_text(re.compile(r"niveau 2 n’a pas de paquet\s5"))


@pytest.mark.usefixtures("cards_alone")
def test_a_deck_is_printed(visitor):
    visitor.open("/imprimer")
    visitor.fill({"Paquet": "3"})
    visitor.press("Préparer les PDF")
    assert pdfs.text(visitor.download("Télécharger")).count("Paquet 3") == 48


def test_a_game_is_dealt_from_the_chosen_deck(visitor):
    visitor.open("/jouer/nouvelle-partie")
    visitor.fill({"Joueur 1": "Léa", "Joueur 2": "Tom", "Paquet": "3"})
    visitor.press("Commencer")
    (game,) = past_games(ClassFile(class_path()))
    assert {card.front.number // 100 for card in game.state.setup.cards} == {13, 23}
