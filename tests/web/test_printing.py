"""The Imprimer pages."""

import re

import pytest
from playwright.sync_api import expect

import pdfs
from jeux.actions.banks import own_bank_folder
from jeux.core.settings import read_settings
from jeux.printing.documents.adventure import ADVENTURE
from jeux.printing.documents.adventure.quest_sheets import quest_sheets
from support import creature, riddle, write_bank


@pytest.fixture(autouse=True)
def _small_bank(_app):
    """The gallery lays out a whole level, so each level has two riddles."""
    varied = {"let": {"n": 11}, "vary": {"n": "12..49"}, "text": "Le double de {n} ?", "proof": {"find": "2 * n"}}
    first = riddle(101, "22", level=1, **varied), riddle(102, level=1)
    second = riddle(201, text="Combien d’écus ?"), riddle(202)
    _app.config["BANKS"] = (write_bank(*first, *second, creatures=[creature()]).resolve(),)


@pytest.mark.usefixtures("cards_alone")
def test_choosing_seeing_and_downloading(page):
    page.goto("/imprimer")
    first = page.locator(".cards img").first
    expect(first).to_have_attribute("alt", re.compile("^Énigme 201.*écus"))
    assert first.evaluate("card => card.decode().then(() => card.naturalWidth)") > 600
    page.get_by_label("Niveau 1").check()
    page.get_by_label("Niveau 2").uncheck()
    page.get_by_role("button", name="Nouvelle série").click()
    code = page.get_by_label("Série").input_value()
    assert re.fullmatch(r"\w{4}", code)
    page.get_by_label("Série").fill("nov")
    expect(page.locator("#cards h2")).to_have_text("Les cartes du niveau 1 série NOV")
    page.get_by_label("Lettre").check()
    page.get_by_role("button", name="Préparer les PDF").dblclick()
    expect(page.locator("#kit")).to_contain_text("recto verso, bord long")
    with page.expect_download() as download:
        page.get_by_role("link", name="Télécharger").first.click()
    printed = pdfs.text(download.value.path())
    assert "série NOV" in printed
    (drawn,) = re.findall(r"double de (\d\d)", first.get_attribute("alt"))
    assert drawn != "11"
    assert f"double de {drawn}" in printed
    assert (read_settings().paper, read_settings().batches) == ("letter", ("NOV",))
    page.get_by_label("Économe").check()
    expect(page.get_by_text("Vous avez changé vos choix")).to_be_visible()


def test_a_faulty_form_keeps_what_was_typed(client):
    answer = client.post("/imprimer", data={"batch": "<b>été", "ink": "low"})
    assert answer.status_code == 422
    assert 'value="&lt;b&gt;été"' in answer.text
    assert 'value="low" checked' in answer.text
    assert "Aucun niveau" in answer.text


def test_the_picture_follows_the_ink_the_type_and_the_teachers_riddle(client):
    def card(text, looks=""):
        write_bank(riddle(901, level=1, text=text), name=own_bank_folder() / "901.yaml")
        return client.get(f"/imprimer/cartes/901.png?level=1{looks}").data

    pictures = {card("Un ?"), card("Deux ?"), card("Deux ?", "&ink=low"), card("Deux ?", "&large_print=on")}
    assert [picture[:4] for picture in pictures] == [b"\x89PNG"] * 4


@pytest.mark.usefixtures("cards_alone")
def test_a_faulty_riddle_of_hers_is_left_out_with_its_reason(visitor):
    write_bank(riddle(901, answer="3", proof={"find": "4"}), name=own_bank_folder() / "901.yaml")
    visitor.open("/imprimer")
    visitor.press("Préparer les PDF")
    assert "la preuve trouve 4" in visitor.text("#kit")
    visitor.follow("Écrire")
    assert "Fausse" in visitor.text(".own-files")


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("/imprimer?travail=gone", 200),
        ("/imprimer?level=9&batch=%00", 200),
        ("/imprimer/cartes?level=1&batch=é", 200),
        ("/imprimer/cartes/7.png", 404),
        ("/imprimer/cartes/101.png?batch=é", 422),
    ],
)
def test_odd_requests(client, address, status):
    assert client.get(address).status_code == status


def test_the_adventure_is_printed_for_the_quests_that_are_ticked(visitor, monkeypatch):
    monkeypatch.setattr(ADVENTURE, "drafters", lambda: [quest_sheets])
    visitor.open("/imprimer")
    visitor.follow("L’aventure")
    visitor.fill({"Quête 1": False, "Quête 2": False, "Quête 3": False, "Lettre": True})
    visitor.press("Préparer les PDF")
    assert "Aucune quête" in visitor.text("[role=alert]")
    visitor.fill({"Quête 1": True})
    visitor.press("Préparer les PDF")
    (sheet,) = pdfs.pages(visitor.download("Télécharger"))
    assert "Quête 1" in sheet
    assert read_settings().paper == "letter"
