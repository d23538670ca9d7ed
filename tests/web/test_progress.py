"""The page Progrès."""

import openpyxl
import pytest
from playwright.sync_api import expect
from results import held

import pdfs
from classes import a_class
from jeux.actions.classes.progress import move_to_level
from jeux.actions.classes.pupils import class_pupils, give_class_age

ODD = '<b>"Léa" & {{7*7}}'


@pytest.fixture
def file():
    file = a_class((ODD, "Tom"))
    held(file, "2027-01-12", {ODD: "rrrrrr", "Tom": "rrrw--"})
    held(file, "2027-01-19", {ODD: "rrrrrw"}, absent=["Tom"])
    return file


def test_a_teacher_moves_a_pupil_up_and_downloads_the_report(file, visitor, page):
    visitor.open("/classe/progres")
    assert any("Tom" in row and "absence" in row for row in visitor.texts("tr"))
    visitor.press("Passer au niveau")
    assert f"{ODD} est au niveau 3" in visitor.text("#notices")
    assert {pupil.name: pupil.level for pupil in class_pupils(file)} == {ODD: 3, "Tom": 2}
    visitor.fill({"Au": "2027-01-12"})
    visitor.press("Afficher")
    book = openpyxl.load_workbook(visitor.download("Télécharger le classeur").rename("bilan.xlsx"))
    assert [row[3:5] for row in book["Par manche"].values][1:] == [(9, 12)]
    assert {ODD, "Tom"} <= {cell for sheet in book for row in sheet.values for cell in row}
    toms_page = visitor.link("Tom")
    visitor.press("Préparer le PDF")
    *_, lea, tom = pdfs.pages(visitor.download("Télécharger le PDF"))
    assert [("Léa" in text, "Tom" in text) for text in (lea, tom)] == [(True, False), (False, True)]
    visitor.open(toms_page)
    visitor.press("Préparer le PDF")
    page.goto(visitor.address)
    with page.expect_download() as download:
        page.get_by_role("link", name="Télécharger le PDF").click()
    (text,) = pdfs.pages(download.value.path())
    assert ("Tom" in text, "le 12 janvier 2027" in text, "Léa" in text) == (True, True, False)


def test_a_column_of_marks_is_copied_and_all_are_downloaded(file, page):
    def copied():
        page.get_by_role("button", name="Copier la colonne").click()
        expect(page.locator("#copied")).to_contain_text("2 lignes copiées")
        return page.evaluate("navigator.clipboard.readText()").splitlines()

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("/classe/progres")
    assert copied() == ["16,67", "Abs"]
    for label, value in (("Notes de", "moyenne"), ("Sur", "10")):
        with page.expect_navigation():
            page.get_by_role("combobox", name=label).select_option(value)
    assert copied() == ["9,17", "5"]
    with page.expect_download() as download:
        page.get_by_role("link", name="Télécharger toutes les notes").click()
    assert download.value.path().read_text("utf-8-sig").splitlines()[2] == "Tom;5;Abs;5"


def test_a_weak_topic_leads_to_the_composer_and_a_pupil_moves_by_age(visitor):
    file = a_class(("Léa", "Tom"))
    give_class_age(file, 9)
    for _ in range(2):
        held(file, "2027-01-12", {"Léa": "rrrrrr", "Tom": "wrwrwr"})
    visitor.open("/classe/progres")
    visitor.press("Passer à 10 ans")
    assert "pour 10 ans" in visitor.text("#notices")
    assert [pupil.age for pupil in class_pupils(file)] == [10, 9]
    assert visitor.link("Composer cette manche").startswith("/classe/composer?topic=fractions")


def test_a_second_click_or_an_old_page_moves_nobody(file, client):
    form = {"pupil": 1, "seen": 2, "level": 3}
    for _ in range(2):
        client.post("/classe/progres/niveau", data=form)
    move_to_level(file, 1, 1, seen=3)
    assert "autre fenêtre" in client.post("/classe/progres/niveau", data=form, follow_redirects=True).text
    assert sorted(pupil.level for pupil in class_pupils(file)) == [1, 2]


def test_odd_requests_are_refused_and_dates_are_kept(file, client):
    response = client.get("/classe/progres?du=03/04/2027")
    assert (response.status_code, 'value="03/04/2027"' in response.text) == (422, True)
    assert client.get("/classe/progres/eleves/99999999999999999999").status_code == 404
    assert client.post("/classe/progres/niveau", data={"pupil": 1, "seen": 2, "level": 5}).status_code == 400
    assert "Aucune manche entre" in client.get("/classe/progres/eleves/1?du=2030-01-01").text


def test_with_no_class_the_page_says_where_to_start(client):
    assert "Entrer la liste" in client.get("/classe/progres").text
