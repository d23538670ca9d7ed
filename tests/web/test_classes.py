"""The tab Classe: a first list, its pupils, its rounds, undoing, a new name and deleting."""

import re
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from playwright.sync_api import expect
from rounds import small_round

import pdfs
from classes import NAMES, a_class, give_verdict
from jeux.actions.banks import own_bank_folder
from jeux.actions.classes import class_code, known_classes
from jeux.actions.classes.pupils import change_pupil, class_pupils
from jeux.actions.classes.rounds import class_round, class_rounds
from jeux.actions.classes.verdicts import give_scores
from jeux.classroom.class_file import ClassFile
from jeux.classroom.pupils import Needs, add_pupil
from jeux.core.settings import read_settings, save_settings
from jeux.marking.verdicts import Verdict
from jeux.web.app import create_app
from support import write

pytestmark = pytest.mark.usefixtures("plain_bank")

ODD = '<b>"Léa" & {{7*7}}'


def classes():
    return {each.name: [pupil.name for pupil in class_pupils(each.file)] for each in known_classes()}


def save_list(client, **fields):
    """Sends a list, then agrees to it as it is shown."""
    shown = client.post("/classe/liste", data=fields).text
    sent, taken = (re.findall(f'name="{name}" value="(\\w+)"', shown) for name in ("sent", "taken"))
    return client.post("/classe/liste", data={"sent": sent, "taken": taken, "save": ""})


def row_of(page, pupil):
    return page.locator("tbody", has=page.locator(f"#pupil-{pupil.id}"))


@pytest.mark.usefixtures("no_previews")
def test_a_class_is_pasted_by_keyboard_then_added_to(page, visitor):
    page.goto("/classe")
    expect(page.get_by_label("Nom de la classe")).to_be_focused()
    page.keyboard.type("CM1/CM2")
    page.keyboard.press("Tab")
    page.keyboard.type("Léa Roy\nTom Diallo")
    page.get_by_label("3", exact=True).check()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Enregistrer la liste")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("CM1/CM2")
    visitor.open("/classe")
    visitor.fill({"fichier de l’école": write("liste.csv", "Prénom;Nom\nLéa;Roy\nZoé;Côté\n".encode("cp1252"))})
    visitor.press("Ajouter à la classe", "Enregistrer la liste")
    assert "1 élève rejoint la classe" in visitor.text("#notices")
    (known,) = known_classes()
    assert [(p.name[:3], p.level) for p in class_pupils(known.file)] == [("Léa", 3), ("Tom", 3), ("Zoé", 1)]


@pytest.mark.parametrize("name", ["../dehors.jeux", "liste.db", ODD])
def test_a_typed_name_is_never_a_path(client, name):
    answer = client.get(save_list(client, name=name, pasted="Léa\nTom").location)
    assert (classes(), "<b>" + '"' in answer.text, Path(name).exists()) == ({name: ["Léa", "Tom"]}, False, False)


def test_a_list_goes_into_the_file_that_the_command_was_given(tmp_path):
    save_list(create_app(tmp_path / "mine.jeux").test_client(), name="6B", pasted="Léa")
    assert [pupil.name for pupil in class_pupils(ClassFile(tmp_path / "mine.jeux"))] == ["Léa"]
    assert list(classes()) == ["6B"]


def test_another_class_is_made_once_and_never_merged_with_its_namesake(client):
    a_class()
    for _ in range(2):
        assert save_list(client, another="", name="5A", pasted="Max").status_code == 303
    refused = client.post("/classe/liste", data={"another": "", "name": "6b", "pasted": "Gaspard"})
    assert (refused.status_code, "Gaspard</textarea>" in refused.text, "déjà" in refused.text) == (422, True, True)
    assert classes() == {"5A": ["Max"], "6B": [pupil.name for pupil in class_pupils(a_class())]}


@pytest.mark.parametrize("sent", [{}, {"pasted": "12\n13"}, {"file": b"\x00\x01"}, {"pasted": "Léa", "file": b"Tom"}])
def test_a_bad_list_makes_no_class_and_keeps_what_was_typed(client, sent):
    upload = {"file": (BytesIO(sent["file"]), "liste.xlsx")} if "file" in sent else {}
    answer = client.post("/classe/liste", data={"name": "Les Hiboux", **sent, **upload})
    assert (answer.status_code, classes()) == (422, {})
    assert all(text in answer.text for text in ('value="Les Hiboux"', 'role="alert"', sent.get("pasted", "")))


@pytest.mark.usefixtures("no_previews")
def test_a_pupil_is_changed_in_place_unless_another_window_did_it_then_erased(page):
    file = a_class()
    first, second, *_ = class_pupils(file)
    page.goto("/classe")
    change_pupil(file, second, replace(second, level=3))
    level = row_of(page, second).get_by_role("combobox", name="Niveau")
    level.select_option("1")
    expect(row_of(page, second)).to_contain_text("autre fenêtre")
    expect(level).to_have_value("3")
    assert class_pupils(file)[1].level == 3

    row = row_of(page, first)
    name = row.get_by_role("textbox")
    name.fill(second.name)
    name.press("Enter")
    expect(row).to_contain_text("initiale")
    expect(name).to_have_value(second.name)
    name.fill(ODD)
    row.get_by_role("combobox", name="Niveau").select_option("4")
    for box in row.get_by_role("checkbox").all():
        box.check()
    expect(page.locator("#absentees")).to_contain_text(ODD)
    expect(row).to_contain_text("Enregistré")
    changed = next(pupil for pupil in class_pupils(file) if pupil.id == first.id)
    assert (changed.name, changed.level, changed.absent, changed.needs) == (ODD, 4, True, Needs(True, True, True))

    page.once("dialog", lambda dialog: dialog.dismiss())
    row.get_by_role("button", name="Effacer").click()
    assert len(class_pupils(file)) == len(NAMES)
    page.once("dialog", lambda dialog: dialog.accept() if ODD in dialog.message else dialog.dismiss())
    row.get_by_role("button", name="Effacer").click()
    expect(page.locator("#notices")).to_contain_text(f"{ODD} n’est plus dans la classe")
    assert first.id not in [pupil.id for pupil in class_pupils(file)]


@pytest.mark.usefixtures("no_combat_sheets")
def test_a_round_is_printed_despite_her_broken_bank_reprinted_with_its_own_choices_and_cancelled(visitor):
    def names():
        text = pdfs.text(visitor.download("Ouvrir :"))
        return [name for name in NAMES if name in text]

    file = a_class(NAMES[:2])
    write(own_bank_folder() / "miennes.yaml", "riddles: [")
    visitor.open("/classe")
    visitor.fill({"Lettre": True, "Économe": True, "Recto seul": True, "Domaine": "geometry", "Nombre d’énigmes": "2"})
    visitor.press("Imprimer la manche")
    assert "miennes.yaml" in visitor.text(".printout .warning")
    assert visitor.field("Économe", "#composer").checked
    assert {riddle.strand for riddle in class_round(file).riddles.values()} == {"geometry"}
    assert names() == list(NAMES[:2])
    printed, address = visitor.address, visitor.link("Ouvrir :")

    save_settings(paper="a4")
    visitor.open("/classe")
    assert [each.value for each in visitor.all(".rounds input[checked]")] == ["letter", "low", "single"]
    visitor.fill({"Pour qui": NAMES[1]})
    visitor.press("Réimprimer les mêmes")
    (listed,) = visitor.texts(".files li")
    assert ("recto seul" in listed, names()) == (True, [NAMES[1]])
    assert (visitor.field("A4", "#composer").checked, read_settings().paper) == (True, "a4")

    assert "pas encore de résultats" in visitor.button("Imprimer la manche").get("data-confirm")
    visitor.press("Retirer la manche 1")
    assert "est retirée" in visitor.text("#notices")
    visitor.open(printed)
    assert (class_rounds(file), visitor.all(".files"), visitor.client.get(address).status_code) == ([], [], 404)


def test_an_old_page_neither_prints_a_second_round_nor_loses_results(visitor):
    file = a_class(NAMES[:2])
    visitor.open("/classe")
    held = small_round(file)
    visitor.press("Imprimer la manche")
    assert "entre-temps" in visitor.text("[role=alert]")
    sheet = held.sheets[0]
    give_verdict(file, 1, sheet.pupil.id, sheet.hand.all[0].number, Verdict.RIGHT, seen=None)
    visitor.press("Retirer la manche 1")
    assert "n’est pas retirée" in visitor.text("#notices")
    assert len(class_rounds(file)) == 1
    visitor.press("Retirer la manche 1")
    assert "ne distribuez pas" in visitor.text("#notices")
    assert (["ne compteront plus" in question for question in visitor.asked], class_rounds(file)) == ([False, True], [])


@pytest.mark.parametrize(
    ("path", "sent"),
    [
        ("liste", {"pasted": "Léa", "level": "9"}),
        ("eleves/1", {"name": "Léa"}),
        ("eleves/1/effacer", {"seen_name": "Quelqu’un d’autre"}),
        ("manches", {}),
        ("manches", {"after": "0", "strand": "poetry"}),
        ("manches", {"after": "0", "sides": "fold"}),
        ("manches", {"after": "0", "also": "inconnue.0"}),
        ("manches", {"after": "0", "list": "2-0_un"}),
        ("composer", {"after": "0", "do": "sing", "group": "2-0", "number": "1"}),
        ("composer", {"after": "0", "do": "remove", "group": "2-0", "number": "1"}),
        ("composer", {"after": "0", "do": "deal", "count": "11"}),
        (f"manches/{10**30}/reimprimer", {}),
    ],
)
def test_an_odd_request_is_refused(client, path, sent):
    a_class()
    assert 400 <= client.post(f"/classe/{path}", data=sent).status_code < 500


def test_a_change_is_undone_from_its_notice_or_from_the_list(visitor):
    file = a_class(NAMES[:2])
    pupil = small_round(file).sheets[0].pupil.id
    give_scores(file, 1, {pupil: 5}), give_scores(file, 1, {pupil: 7})
    visitor.open("/classe")
    visitor.press("Retirer la manche 1")
    assert class_rounds(file) == []
    visitor.press("Annuler", within="#notices")
    assert len(visitor.all(".rounds li")) == 1
    visitor.press("Annuler", within="#changements")
    assert visitor.all("#notices .notice")
    assert class_round(file).sheet_of(pupil).score == 5


@pytest.mark.parametrize(("back", "lands"), [("/corriger?manche=1", "/corriger?manche=1"), ("//ailleurs", "/classe?")])
def test_undoing_comes_back_to_one_of_our_pages_and_says_why_it_cannot(client, back, lands):
    a_class()
    assert client.post("/classe/changements/annuler", data={"change": 99, "back": back}).location.startswith(lands)
    assert "notice warning" in client.get("/classe").text


@pytest.mark.usefixtures("no_previews")
def test_an_absence_reaches_the_printed_round_only_if_she_says_so(page):
    file = a_class(NAMES[:3])
    small_round(file)
    ines, lea, tom = class_pupils(file)
    page.goto("/classe")

    def tick(pupil, *, absent=True):
        row = page.locator("tbody", has=page.locator(f"#pupil-{pupil.id}"))
        row.locator("[name=absent]").set_checked(absent)
        expect(row).to_contain_text("Enregistré")
        return row

    tick(lea).get_by_role("button", name="Non").click()
    tick(tom).get_by_role("button", name="Oui").click()
    expect(page.locator(".absence:visible")).to_contain_text("vaut aussi pour la manche 1")
    expect(tick(tom, absent=False)).to_contain_text("réimprimez sa feuille")
    row = tick(ines)
    give_verdict(file, 1, lea.id, 201, Verdict.RIGHT, seen=None)
    row.get_by_role("button", name="Oui").click()
    expect(row).to_contain_text("a changé entre-temps")
    tick(ines, absent=False)
    expect(tick(ines).locator(".absence")).to_be_hidden()
    assert [sheet.pupil.id for sheet in class_round(file).sheets if sheet.pupil.absent] == [tom.id]
    assert [pupil.absent for pupil in class_pupils(file)] == [True, True, False]


def test_a_class_is_renamed_then_deleted(visitor):
    a_class(["Max"], "5A")
    visitor.open(f"/classe?classe={class_code(a_class(['Léa']).path)}")
    visitor.fill({"Son nom": "5a"})
    visitor.press("Renommer")
    assert "déjà" in visitor.text("[role=alert]")
    visitor.fill({"Son nom": '<i>"CM1"'})
    visitor.press("Renommer")
    assert visitor.text("h1") == '<i>"CM1"'
    visitor.press("Supprimer la classe")
    (asked,) = visitor.asked
    assert visitor.text("h1") == "5A"
    assert ('<i>"CM1"' in asked, "aucun nom" in asked, classes()) == (True, True, {"5A": ["Max"]})


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_text("bonjour")])
def test_a_class_that_does_not_open_is_named_on_every_tab_until_it_is_deleted(client, harm):
    harm(path := a_class(name=Path("7C.jeux").absolute()).path)
    assert all("ne s’ouvre pas" in client.get(tab).text for tab in ("/", "/classe", "/corriger", "/jouer"))
    answer = client.post(
        f"/classe/supprimer?classe={class_code(path)}", data={"seen_name": "7C"}, follow_redirects=True
    )
    assert ("notice news" in answer.text, "ne s’ouvre pas" in answer.text, path.exists()) == (True, False, False)


def test_a_player_who_is_on_no_list_is_shown_and_erased(client):
    file = a_class(["Léa"])
    with file.writing() as database:
        add_pupil(database, "Philémon")
    assert "Effacer Philémon" in client.get("/classe").text
    for name in ("Philémon", "Léa"):
        client.post("/classe/hors-liste/effacer", data={"name": name})
    assert ("Philémon".encode() in file.path.read_bytes(), classes()) == (False, {"6B": ["Léa"]})
