"""A class list is shown line by line on the page before anything is saved."""

import re

import pytest
from playwright.sync_api import expect
from rounds import small_round

from classes import NAMES, a_class
from jeux.actions.classes import known_classes
from jeux.actions.classes.pupils import class_pupils

pytestmark = pytest.mark.usefixtures("plain_bank")


def levels():
    return {pupil.name: pupil.level for known in known_classes() for pupil in class_pupils(known.file)}


def paste(visitor, text, button="Continuer"):
    visitor.fill({"Collez la liste": text})
    visitor.press(button)


def send_list(page, text, button="Continuer"):
    page.goto("/classe")
    page.get_by_label("Collez la liste").fill(text)
    page.get_by_role("button", name=button).click()


def save(page):
    page.get_by_role("button", name="Enregistrer la liste").click()


def sent(client, **fields):
    """The fields that carry a previewed list to the next step."""
    return {
        "sent": re.search(r'name="sent" value="(\w+)"', client.post("/classe/liste", data=fields).text)[1],
        "save": "",
    }


@pytest.mark.usefixtures("no_previews")
def test_each_line_has_a_tick_and_the_import_is_undone(page):
    send_list(page, "Nom;Prénom;Né le\nRoy;Léa;01/02/2016\nBa;Tom;03/04/2016\n<b>Roux;Awa\n\nAESH;Nadia Benali")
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


@pytest.mark.usefixtures("no_previews")
def test_look_alikes_are_asked_about(page):
    a_class()
    send_list(page, "ROY Léa\nDIALLO Tom\nMORIN Inès\nPetit Noé\nZoé Nguyên", "Ajouter à la classe")
    page.get_by_role("button", name="tous les mêmes").click()
    page.get_by_role("group", name="Qui est Petit Noé").get_by_label("Un autre élève").check()
    save(page)
    expect(page.locator("#notices")).to_contain_text("1 élève rejoint la classe")
    assert set(levels()) == {*NAMES, "Petit Noé"}


SCHOOL = "Élève;Classe\n" + "".join(f"Léa {group}{'a' * n}o;4e {group}\n" for group in "ABC" for n in range(9))


def ages():
    return {known.name: [pupil.age for pupil in class_pupils(known.file)] for known in known_classes()}


def test_a_named_class_is_picked_from_a_schools_export_with_what_its_grade_means(visitor):
    visitor.open("/classe")
    visitor.fill({"Nom de la classe": "Hiboux"})
    paste(visitor, SCHOOL)
    visitor.press("4e B")
    visitor.fill({"Collège ou lycée": True})
    visitor.press("Enregistrer la liste")
    assert "9 élèves rejoignent" in visitor.text("#notices")
    assert {(name[:5], level) for name, level in levels().items()} == {("Léa B", 2)}


@pytest.mark.usefixtures("no_previews")
def test_a_schools_export_makes_the_ticked_classes_and_then_updates_them(page, visitor):
    send_list(page, SCHOOL)
    page.get_by_role("checkbox", name="4e C").uncheck()
    page.get_by_role("region", name="4e B").get_by_text("Voir les noms").click()
    page.get_by_label("Léa Bo").uncheck()
    expect(page.locator("#ticked")).to_have_text("2 classes, 17 élèves")
    page.get_by_label("Collège ou lycée").check()
    page.get_by_role("button", name="Enregistrer ces classes").click()
    expect(page.locator("#notices")).to_contain_text("2 classes sont enregistrées")
    assert ages() == {"4e A": [13] * 9, "4e B": [13] * 8}

    visitor.open(page.url)
    visitor.follow("Créer une autre classe")
    paste(visitor, SCHOOL.replace("Léa Ao;", "Ao Léa;") + "Tom Ba;4e A\n")
    assert "met à jour la classe 4e A : 1 nouvel élève" in visitor.text("[aria-label='4e A']")
    visitor.fill({"C’est Léa Ao": True, "Collège ou lycée": True})
    visitor.press("Enregistrer ces classes")
    assert "Nouveaux élèves : 1" in visitor.text("#notices")
    assert ages() == {"4e A": [13] * 10, "4e B": [13] * 8}


def test_no_class_is_made_while_one_has_a_question_left(client):
    page = client.post("/classe/liste", data={"pasted": SCHOOL}).text
    codes = re.findall(r'name="class" value="(\w+)"', page)
    form = {"sent": re.search(r'name="sent" value="(\w+)"', page)[1], "save": "", "school": "", "grades": "french"}
    for ticks in ({}, {"class": codes, f"{codes[0]}-taken": 0}, {"class": "gone"}):
        assert (client.post("/classe/liste", data=form | ticks).status_code, known_classes()) == (422, [])


@pytest.mark.usefixtures("no_previews")
def test_an_age_is_given_to_a_list_to_a_pupil_and_to_the_class(page, visitor):
    page.goto("/classe")
    page.get_by_label("Collez la liste").fill("Léa Roy\nTom Ba")
    page.get_by_label("Âge des élèves").select_option("12")
    expect(page.get_by_text("Sinon, un niveau")).to_be_hidden()
    page.get_by_role("button", name="Continuer").click()
    save(page)
    age, level = (page.get_by_role("combobox", name=f"{name} Léa Roy") for name in ("Âge", "Niveau"))
    age.select_option("9")
    expect(level).to_have_value("1")
    level.select_option("3")
    expect(age).to_have_value("14")
    visitor.open("/classe")
    visitor.fill({"Âge de toute la classe": "10"})
    visitor.press("Donner cet âge à tous")
    assert list(ages().values()) == [[10, 10]]
    visitor.press("Annuler", within="#notices")
    assert list(ages().values()) == [[14, 12]]


def test_nothing_is_saved_with_a_question_left_and_saving_twice_adds_once(client):
    a_class()
    form = {**sent(client, pasted="Roy Léa\nSam"), "taken": [0, 1]}
    assert (client.post("/classe/liste", data=form).status_code, len(levels())) == (422, len(NAMES))
    for _ in range(2):
        assert client.post("/classe/liste", data={**form, "same-0": ""}).status_code == 303
        assert set(levels()) == {*NAMES, "Roy Léa", "Sam"}


def test_a_refused_list_stays_on_the_page_of_a_class_that_has_rounds(client):
    small_round(a_class())
    answer = client.post("/classe/liste", data={"pasted": "12\n13"})
    assert (answer.status_code, "12\n13</textarea>" in answer.text) == (422, True)


def test_a_list_with_no_tick_or_that_is_forgotten_founds_no_class(client):
    for form in (sent(client, pasted="Léa"), {"sent": "0", "save": "", "taken": 0}):
        assert (client.post("/classe/liste", data=form).status_code, known_classes()) == (422, [])
