import re

import pytest
from photos import phone_photo
from playwright.sync_api import expect

from classes import NAMES, a_class
from jeux.actions.banks import own_bank_folder, set_aside_folder
from jeux.actions.classes.pupils import change_pupil, class_pupils
from support import riddle, write, write_bank
from visitor import Visitor

# Chromium's own dialog is left out: closing a context just after it can crash the browser.
MAY_LEAVE = "dispatchEvent(new Event('beforeunload', {cancelable: true}))"
AWKWARD = '<b>"Léa" & {{7*7}} : non # 007\n\n</textarea> 14:05 ?'


@pytest.fixture(autouse=True)
def _small_bank(_app):
    """Imprimer draws every card of a deck."""
    _app.config["BANKS"] = (write_bank(riddle(201)).resolve(),)


def saved():
    return sorted(path.name for path in own_bank_folder().glob("*.yaml"))


def fill(page, text, answer):
    page.get_by_label("Énoncé", exact=True).fill(text)
    page.get_by_label("Réponse", exact=True).fill(answer)


def save(page):
    page.get_by_role("button", name="Enregistrer", exact=True).click()


def save_as_typed(page, client):
    """Sends what the browser's form holds, and spares it the next page."""
    typed = page.evaluate("String(new URLSearchParams(new FormData(document.forms.riddle)))")
    assert client.post("/ecrire", data=typed, content_type="application/x-www-form-urlencoded").status_code == 303


def test_writing_a_proved_riddle_that_the_other_pages_use(page, visitor):
    page.goto("/ecrire")
    proof = page.locator("#status p:visible").first
    expect(proof).to_contain_text("À compléter")
    expect(page.locator(".fault:visible")).to_have_count(0)
    assert page.evaluate(MAY_LEAVE)
    page.get_by_role("button", name="Essayer un exemple").click()
    assert not page.evaluate(MAY_LEAVE)
    expect(proof).to_contain_text("Prouvée")
    page.get_by_label("Réponse", exact=True).fill("7")
    expect(proof).to_contain_text("Fausse")
    save(page)
    expect(page.get_by_role("alert")).to_be_focused()
    expect(page.locator("#said-answer")).to_contain_text("la preuve trouve 6")
    assert saved() == []
    fill(page, AWKWARD, "6")
    page.locator(".strength [data-step='1']").click()
    page.get_by_role("button", name="renard").click()
    expect(page.locator("#card")).to_have_attribute("alt", re.compile("Léa"))
    save(page)
    expect(page.locator("#notices")).to_contain_text("901 est enregistrée")
    visitor.open("/ecrire")
    visitor.follow("Modifier l’énigme 901")
    kept = {"Énoncé": AWKWARD, "Force": "1", "Dessin": "🦊", "De quoi ?": "lou"}
    assert {name: visitor.field(name).value for name in kept} == kept
    visitor.follow("Imprimer")
    (card,) = visitor.all("img[alt^='Énigme 901']")
    assert visitor.client.get(card.get("src")).data.startswith(b"\x89PNG")


def test_a_new_riddle_is_saved_once_has_her_pupils_level_and_leads_their_next_round(visitor):
    file = a_class(NAMES[:2])
    for pupil in class_pupils(file):
        change_pupil(file, pupil, pupil.with_settings(age=9))
    visitor.open("/ecrire")
    visitor.fill({"Énoncé": "Un ?", "Réponse": "1"})
    for button in [visitor.button("Enregistrer")] * 2:
        visitor.submit(button)
        assert "901 est enregistrée" in visitor.text("#notices")
    assert ("niveau" in visitor.text("#notices"), saved()) == (False, ["901.yaml"])
    visitor.fill({"3": True, "Énoncé": "Deux ?", "Réponse": "2"})
    visitor.press("Enregistrer")
    assert "Aucun de vos élèves n’est au niveau" in visitor.text("#notices")
    visitor.open("/classe/composer")
    assert visitor.texts(".proposed .wording")[0] == "Un ?"


def test_one_preview_at_a_time_and_the_last_one_wins(page):
    held = []
    page.clock.install()
    page.route("**/apercu*", lambda route: held.append(route))
    with page.expect_request("**/apercu*"):
        page.goto("/ecrire")
    for text in ("Un ?", "Deux ?", "Trois ?"):
        fill(page, text, "3")
        page.clock.run_for(1000)
    assert len(held) == 1
    with page.expect_request("**/apercu*") as second:
        held[0].continue_()
    assert "Trois" in second.value.post_data
    expect(page.locator("#card")).to_be_hidden()
    held[1].continue_()
    expect(page.locator("#card")).to_have_attribute("alt", re.compile("Trois"))


def test_two_tabs(visitor, client):
    other = Visitor(client)
    for tab, text in ((visitor, "Un ?"), (other, "Deux ?")):
        tab.open("/ecrire")
        tab.fill({"Énoncé": text, "Réponse": "1"})
    for tab in (visitor, other):
        tab.press("Enregistrer")
        tab.follow("Modifier l’énigme 901")
        assert tab.field("Énoncé").value == "Un ?"
    assert saved() == ["901.yaml", "902.yaml"]
    visitor.fill({"Énoncé": "Deux ?"})
    visitor.press("Enregistrer")
    other.fill({"Réponse": "2"})
    for _ in range(2):
        other.press("Enregistrer")
        assert "Deux ?" in other.text("[role=alert]")
        assert (other.field("Énoncé").value, other.field("Réponse").value) == ("Un ?", "2")
    other.press("Remplacer l’autre version")
    assert other.texts(".own small") == ["Un ?", "Deux ?"]


def test_removing_asks_first_and_is_taken_back(visitor):
    write_bank(riddle(901), name=own_bank_folder() / "901.yaml")
    visitor.open("/ecrire")
    visitor.press("Retirer")
    assert "Retirer l’énigme 901" in visitor.asked[0]
    assert "retiré" in visitor.text("#notices")
    assert (saved(), (set_aside_folder() / "901.yaml").exists()) == ([], True)
    assert "Énigmes retirées (1)" in visitor.texts("summary")
    visitor.press("Rétablir l’énigme 901")
    assert "901 est rétablie" in visitor.text("#notices")
    assert saved() == ["901.yaml"]


def test_a_file_written_by_hand_is_listed_and_not_offered(client):
    write_bank(riddle(901, picture="🐉"), riddle(902), name=own_bank_folder() / "901.yaml")
    write(own_bank_folder() / "cassé.yaml", b"\x00riddles: [")
    listed = client.get("/ecrire").text
    assert listed.count("est écrit à la main") == 2
    assert "est écarté" in listed
    assert "Modifier" not in listed
    assert "<textarea" not in client.get("/ecrire/901").text


def test_an_edit_of_a_removed_riddle_keeps_what_was_typed(client):
    answer = client.post("/ecrire/901", data={"text": "Mon travail", "answer": "1"})
    assert answer.status_code == 409
    assert ">Mon travail</textarea>" in answer.text
    assert "Enregistrer comme nouvelle énigme" in answer.text


def test_a_folder_that_cannot_be_written_keeps_what_was_typed(client):
    write(own_bank_folder(), "not a folder")
    answer = client.post("/ecrire", data={"text": "Mon travail", "answer": "1"})
    assert answer.status_code == 422
    assert ">Mon travail</textarea>" in answer.text


@pytest.mark.parametrize("odd", ["", "\x00", "-1", "[]", "9" * 6000])
def test_odd_requests(client, odd):
    names = "level title picture strand text kind answer unit strength hint unknowns conditions goal target"
    names += " youngest oldest difficulty topic_1 figure photo height choice_a right accept within origin value-n1"
    form = dict.fromkeys(names.split(), odd) | {"proof": "unknowns"}
    assert client.post("/ecrire", data=form).status_code == 422
    assert client.post("/ecrire/apercu", data=form | {"number": "901"}).json["faults"]
    assert client.post("/ecrire/apercu", data=form | {"number": odd}).status_code == 400
    assert client.get("/ecrire/902").status_code == 404


def test_a_selected_number_varies_and_three_draws_are_shown(page, visitor):
    page.goto("/ecrire")
    fill(page, "Léa a 13 boîtes de 3 billes, et 4 autres billes. Combien a-t-elle de billes ?", "43")
    page.get_by_label("Énoncé", exact=True).evaluate("text => text.setSelectionRange(6, 8)")
    page.get_by_role("button", name="Faire varier ce nombre").click()
    page.get_by_label("et varie de").fill("5")
    page.get_by_label("à", exact=True).fill("9")
    page.get_by_label("Calcul", exact=True).fill("13 x 3 + 4")
    page.get_by_label("Explication").fill("Les 13 boîtes ont 39 billes, et 39 + 4 = 43.")
    page.get_by_label("À partir de").select_option("9")
    page.get_by_label("Thème principal").select_option("fractions")
    for _ in range(2):
        page.get_by_role("button", name="Oui, c’est {n1 × 3}").click()
    expect(page.locator("#draws li")).to_have_count(3)
    for draw in page.locator("#draws li").all():
        boxes = int(re.search("[0-9]+", draw.locator("img").get_attribute("alt"))[0])
        assert 5 <= boxes <= 9
        expect(draw).to_contain_text(f"ont {3 * boxes} billes, et {3 * boxes} + 4 = {3 * boxes + 4}.")
    save_as_typed(page, visitor.client)
    visitor.open("/ecrire/901")
    kept = {"et varie de": "5", "Thème principal": "fractions", "Jusqu’à": "11"}
    assert {name: visitor.field(name).value for name in kept} == kept
    assert visitor.field("1", "#level").checked
    assert len(visitor.client.post("/ecrire/apercu", data=visitor.sent_by(*visitor.all("#riddle"))).json["draws"]) == 3


def test_a_choice_riddle_with_a_photo_is_sent_and_received(page, visitor):
    page.goto("/ecrire")
    page.get_by_label("Énoncé", exact=True).fill("Quelle est la couleur du mur ?")
    page.get_by_label("Sorte de réponse").select_option("choice")
    page.get_by_label("Choix A").fill("bleu")
    page.get_by_label("Choix B").fill("rouge")
    page.get_by_label("B est le bon choix").check()
    for content, said in ((b"\0\0\0\x18ftypheic", 1), (phone_photo(), 0)):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Ajouter une image").click()
        chooser.value.set_files({"name": "IMG.jpg", "mimeType": "image/jpeg", "buffer": content})
        expect(page.get_by_text("HEIC")).to_have_count(said)
    expect(page.locator("#said-description")).to_contain_text("description")
    page.get_by_label("Description de l’image").fill("Un mur rouge")
    page.get_by_label("Taille").select_option("24")
    expect(page.locator("#said-description")).to_be_empty()
    expect(page.locator("#card")).to_be_visible()
    save_as_typed(page, visitor.client)
    visitor.open("/ecrire")
    parcel = visitor.submit(visitor.button("Envoyer les énigmes cochées"))
    assert "mes-enigmes.enigmes" in parcel.headers["Content-Disposition"]
    page.route("**/apercu*", lambda route: route.abort())
    page.get_by_role("button", name="Enlever l’image").click()
    visitor.follow("Modifier l’énigme 901")
    (figure,) = visitor.all("[name=figure]")
    assert figure.value == "kept"
    figure.value = page.locator("[name=figure]").input_value()
    visitor.press("Enregistrer")
    assert "enregistrée" in visitor.text("#notices")
    assert not list(own_bank_folder().glob("pictures/*"))
    for said in ("901 → 902", "déjà l’énigme 902"):
        visitor.fill({"Fichier d’énigmes reçu": write("mes-enigmes.enigmes", parcel.data)})
        visitor.press("Recevoir")
        assert said in visitor.text("#notices")
    assert len(list(own_bank_folder().glob("pictures/*"))) == 1


def test_a_copy_of_a_shipped_riddle_asks_before_it_keeps_its_proof(page, visitor):
    visitor.open("/ecrire")
    visitor.follow("Partir d’une énigme du jeu")
    visitor.fill({"Son numéro, ou quelques mots": "montre bateau"})
    visitor.press("Chercher")
    page.goto(visitor.link("Copier l’énigme 111"))
    visitor.follow("Copier l’énigme 111")
    proof, text = page.locator("#status p:visible").first, visitor.field("Énoncé").value.replace("bateau", "train")
    expect(proof).to_contain_text("Prouvée")
    page.get_by_label("Énoncé", exact=True).fill(text)
    expect(proof).to_contain_text("À relire")
    visitor.fill({"Énoncé": text})
    visitor.press("Enregistrer")
    assert "La figure et la preuve" in visitor.text("[role=alert]")
    visitor.fill({"J’ai relu": True})
    visitor.press("Enregistrer")
    assert "Prouvée" in visitor.text(".own-files")
    assert "kind: clock" in (own_bank_folder() / "901.yaml").read_text(encoding="utf-8")
