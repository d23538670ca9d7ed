"""A file of answers that is sent on Corriger: its questions, and what it replaced."""

import pytest
from playwright.sync_api import expect
from rounds import entry, form, keys_of, signs, stored_round, varying_bank

from classes import NAMES, a_class
from jeux.actions.classes.rounds import class_round
from support import succeed, write


@pytest.fixture
def file():
    varying_bank()
    return a_class()


def send(page, path):
    page.get_by_label("Fichier des réponses").set_input_files(path)
    page.get_by_role("button", name="Corriger ce fichier").click()


def test_a_moved_row_is_asked_about_then_listed_until_it_is_undone(page, file):
    held = stored_round(file)
    succeed("mark", entry(held, Léa="++++"))
    page.goto("/corriger")
    send(page, entry(held, Tom=["+", f"environ {keys_of(held)[1]}"]))
    expect(page.locator(".question")).to_contain_text("Léa Roy")
    assert signs(file, "Tom") == "...."
    page.get_by_role("button", name="Remplacer").click()
    listed = page.locator("#receipt .replaced")
    expect(listed).to_contain_text("Léa Roy : ses réponses sont retirées")
    expect(listed).to_be_in_viewport()
    page.locator(".review").get_by_role("button", name="Faux").click()
    expect(page.locator("#notices")).to_contain_text("comptée fausse")
    expect(listed).to_have_count(1)
    expect(page.locator(".review")).to_have_count(0)
    assert (signs(file, "Léa"), signs(file, "Tom")) == ("....", "+-__")
    page.locator("#receipt").get_by_role("button", name="Annuler").click()
    expect(page.locator("#receipt")).to_have_count(0)
    assert (signs(file, "Léa"), signs(file, "Tom")) == ("++++", ".-..")


def test_a_form_goes_to_its_own_round_and_its_warnings_stay_in_sight(page, file):
    held, _ = stored_round(file), stored_round(file)
    page.goto("/corriger")
    send(page, form(dict.fromkeys([*NAMES[2:], "Léa R.", "Tomtom", "<b>Max"], keys_of(held))))
    page.get_by_label("Tomtom").select_option("Tom Diallo")
    page.get_by_role("button", name="Corriger avec ces noms").click()
    expect(page.locator("h1")).to_have_text("Corriger la manche 1")
    for _ in range(2):
        expect(page.locator("#receipt .warning")).to_contain_text("<b>Max")
        expect(page.locator("#receipt .warning")).to_be_in_viewport()
        page.reload()
    assert (signs(file, "Léa", 1), signs(file, "Tom", 1), class_round(file, 2).has_results) == ("++++", "++++", False)
    page.locator("#receipt").get_by_role("button", name="Compris").click()
    expect(page.locator("#receipt")).to_have_count(0)


def test_another_classes_sheet_is_one_click_from_its_round(page, file):
    stored_round(file)
    other = a_class(["Max Brun"], "6C")
    sheet = entry(stored_round(other), Max="+-+-")
    page.goto("/corriger")
    send(page, sheet)
    page.get_by_role("button", name="Corriger pour la manche 1 de 6C").click()
    expect(page.locator("#receipt")).to_contain_text("1 feuille")
    assert (signs(other, "Max"), class_round(file).has_results) == ("+-+-", False)


def test_answers_to_the_cards_are_not_stored_in_the_round_on_show(client, file):
    held = stored_round(file, "builtin")
    numbers = ",".join(str(each.number) for each in held.hands[1].riddles)
    base = succeed("list", "--riddles", numbers)["riddles"]
    lines = [["Élève", *(str(each["number"]) for each in base)], ["Léa Roy", *(each["answer"] for each in base)]]
    with write("cards.tsv", "\n".join(map("\t".join, lines))).open("rb") as sent:
        reply = client.post("/corriger/1/fichier", data={"file": sent})
    assert (reply.status_code, "cartes de base" in reply.text, "--" in reply.text) == (409, True, False)
    assert not class_round(file).has_results
