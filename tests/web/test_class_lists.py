"""A class list is shown line by line on the page before anything is saved."""

import re

from playwright.sync_api import expect

from classes import NAMES, a_class
from jeux.actions.classes import known_classes
from jeux.actions.classes.pupils import class_pupils


def levels():
    return {pupil.name: pupil.level for known in known_classes() for pupil in class_pupils(known.file)}


def paste(page, text, button="Continuer"):
    page.goto("/classe")
    page.get_by_label("Collez la liste").fill(text)
    page.get_by_role("button", name=button).click()
    expect(page.locator("h1")).to_contain_text("Vérifiez la liste")


def save(page):
    page.get_by_role("button", name="Enregistrer la liste").click()


def sent(client, **fields):
    """The fields that carry a previewed list to the next step."""
    return {
        "sent": re.search(r'name="sent" value="(\w+)"', client.post("/classe/liste", data=fields).text)[1],
        "save": "",
    }


def test_each_line_has_a_tick_and_the_import_is_undone(page):
    paste(page, "Nom;Prénom;Né le\nRoy;Léa;01/02/2016\nBa;Tom;03/04/2016\n<b>Roux;Awa\n\nAESH;Nadia Benali")
    expect(page.get_by_role("checkbox")).to_have_count(5)
    expect(page.locator("label", has_text="Nadia")).to_contain_text("membre du personnel")
    assert (levels(), "2016" in page.locator("main").inner_text()) == ({}, False)
    page.get_by_label("Tom Ba").uncheck()
    expect(page.locator("#ticked")).to_have_text("2 élèves")
    page.get_by_label("Nadia").check()
    save(page)
    expect(page.locator("#notices")).to_contain_text("3 élèves rejoignent la classe")
    assert list(levels()) == ["AESH Nadia Benali", "Awa <b>Roux", "Léa Roy"]
    page.locator("#notices").get_by_role("button", name="Annuler").click()
    expect(page.get_by_label("Collez la liste")).to_be_visible()
    expect(page.locator("#notices")).not_to_contain_text("rejoignent")
    assert levels() == {}


def test_look_alikes_are_asked_about(page):
    a_class()
    paste(page, "ROY Léa\nDIALLO Tom\nMORIN Inès\nPetit Noé\nZoé Nguyên", "Ajouter à la classe")
    page.get_by_role("button", name="tous les mêmes").click()
    page.get_by_role("group", name="Qui est Petit Noé").get_by_label("Un autre élève").check()
    save(page)
    expect(page.locator("#notices")).to_contain_text("1 élève rejoint la classe")
    assert set(levels()) == {*NAMES, "Petit Noé"}


def test_a_schools_export_asks_for_the_class_and_what_its_grade_means(page):
    paste(page, "Élève;Classe\n" + "".join(f"Léa {group}{'a' * n}o;4e {group}\n" for group in "AB" for n in range(9)))
    page.get_by_role("button", name="4e B").click()
    page.get_by_label("Collège ou lycée").check()
    save(page)
    expect(page.locator("#notices")).to_contain_text("9 élèves rejoignent")
    assert {(name[:5], level) for name, level in levels().items()} == {("Léa B", 2)}


def test_nothing_is_saved_with_a_question_left_and_saving_twice_adds_once(client):
    a_class()
    form = {**sent(client, pasted="Roy Léa\nSam"), "taken": [0, 1]}
    assert (client.post("/classe/liste", data=form).status_code, len(levels())) == (422, len(NAMES))
    for _ in range(2):
        assert client.post("/classe/liste", data={**form, "same-0": ""}).status_code == 303
        assert set(levels()) == {*NAMES, "Roy Léa", "Sam"}


def test_a_list_with_no_tick_or_that_is_forgotten_founds_no_class(client):
    for form in (sent(client, pasted="Léa"), {"sent": "0", "save": "", "taken": 0}):
        assert (client.post("/classe/liste", data=form).status_code, known_classes()) == (422, [])
