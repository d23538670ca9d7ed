"""A stored riddle that `check` refuses stops no page, and is corrected in Écrire."""

import pytest

import pdfs
from classes import NAMES, a_class
from jeux.actions.banks import own_bank_folder
from jeux.actions.writing import own_file
from support import riddle, write_bank

pytestmark = pytest.mark.usefixtures("plain_bank")


@pytest.fixture(autouse=True)
def _her_riddles(_own_home):
    for entry in (
        riddle(901, "12", text="Lou a 20 billes et en perd 8. Combien en reste-t-il ?", explanation="20 - 8 = 28."),
        riddle(902, "12", text="Combien font 3 \times 4 ?"),
        riddle(903, "12", text="Combien d’œufs dans une douzaine ?"),
    ):
        write_bank(entry, name=own_bank_folder() / f"{entry['number']}.yaml")


@pytest.mark.usefixtures("no_combat_sheets")
def test_a_round_leaves_it_out_until_it_is_corrected(visitor):
    a_class(NAMES[:2])
    visitor.open("/classe")
    visitor.fill({"Nombre d’énigmes": "2"})
    visitor.press("Imprimer la manche")
    assert "20 − 8 = 28" in visitor.text(".printout .warning")
    sheets = pdfs.text(visitor.download("Télécharger : Les feuilles"))
    assert (sheets.count("dans une douzaine"), "Lou a 20 billes" in sheets) == (2, False)
    assert "903" in pdfs.text(visitor.download("Télécharger : Corrigé"))
    visitor.follow("Écrire")
    assert len(visitor.all(".own-files .fault")) == 2
    visitor.follow("Modifier l’énigme 901")
    previewed = visitor.client.post("/ecrire/apercu", data=visitor.sent_by(*visitor.all("#riddle"))).json
    assert "est fausse" in previewed["faults"]["explanation"][0]
    visitor.fill({"Explication": "20 - 8 = 12.", "Par un calcul": True, "Calcul": "20 - 2 x 4 = 12"})
    visitor.press("Enregistrer")
    assert (len(visitor.all(".own-files .fault")), visitor.texts(".own-files .status-proved")) == (1, ["Prouvée"])


def test_the_cards_and_the_games_go_on_without_it(client):
    cards = client.get("/imprimer?level=2").text
    assert [f"Énigme {number}." in cards for number in (901, 902, 903)] == [False, False, True]
    form = {"name-1": "Léa", "level-1": "2", "age-1": 1, "target": 35, "rounds": 1, "minutes": 10}
    assert client.post("/jouer/nouvelle-partie", data=form).status_code == 303


def test_a_spoilt_command_is_shown_as_it_was_typed(client):
    assert ">Combien font 3 \\times 4 ?</textarea>" in client.get("/ecrire/902").text
    same = {"text": "Combien font 3 \\times 4 ?", "answer": "12", "intelligence": "0", "strength": "1"}
    answer = client.post("/ecrire/902", data={**same, "seen": own_file("902").version})
    assert (answer.status_code, "LaTeX" in answer.text) == (422, True)
    mended = {**same, "text": "Combien font 3 x 4 ?", "seen": own_file("902").version}
    assert client.post("/ecrire/902", data=mended).status_code == 303
    assert "Énigme 902." in client.get("/imprimer?level=2").text
