"""Looking after a class on the pages: undoing, absences, reprints, a new name, deleting, backups."""

import os
from io import BytesIO
from pathlib import Path

import pytest
from playwright.sync_api import expect
from rounds import stored_round, varying_bank

from classes import NAMES, a_class, a_round, give_verdict
from jeux.actions.backups import make_backup
from jeux.actions.banks import own_bank_folder
from jeux.actions.classes import known_classes
from jeux.actions.classes.addresses import class_code
from jeux.actions.classes.kit import print_round
from jeux.actions.classes.pupils import class_pupils
from jeux.actions.classes.rounds import class_round, class_rounds
from jeux.actions.classes.verdicts import give_scores
from jeux.actions.restore import planned_restore, restore_parts
from jeux.core.settings import read_settings, save_settings
from jeux.marking.verdicts import Verdict
from jeux.printing.options import Paper, PrintOptions, Sides
from support import write


def classes():
    return {each.name: [pupil.name for pupil in class_pupils(each.file)] for each in known_classes()}


def accept_questions(page):
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    return asked


def test_a_change_is_undone_from_its_notice_or_from_the_list(page):
    file = a_class(NAMES[:2])
    pupil = a_round(file, riddles=(201,)).sheets[0].pupil.id
    give_scores(file, 1, {pupil: 5}), give_scores(file, 1, {pupil: 7})
    accept_questions(page)
    page.goto("/classe")
    page.get_by_role("button", name="Retirer la manche 1").click()
    expect(page.locator("#notices")).to_contain_text("est retirée")
    assert class_rounds(file) == []
    page.locator("#notices").get_by_role("button", name="Annuler").click()
    expect(page.locator(".rounds li")).to_have_count(1)
    page.reload()
    page.locator("#changements li").first.get_by_role("button", name="Annuler").click()
    expect(page.locator("#notices .notice")).to_be_visible()
    assert class_round(file).sheet_of(pupil).score == 5


@pytest.mark.parametrize(("back", "lands"), [("/corriger?manche=1", "/corriger?manche=1"), ("//ailleurs", "/classe?")])
def test_undoing_comes_back_to_one_of_our_pages_and_says_why_it_cannot(client, back, lands):
    a_class()
    assert client.post("/classe/changements/annuler", data={"change": 99, "back": back}).location.startswith(lands)
    assert "notice warning" in client.get("/classe").text


def test_an_absence_reaches_the_printed_round_only_if_she_says_so(page):
    file = a_class(NAMES[:3])
    a_round(file, riddles=(201,))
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


def test_a_reprint_offers_its_rounds_own_choices(page):
    options = PrintOptions(Paper.LETTER, Sides.SINGLE, low_ink=True)
    print_round(a_class(NAMES[:1]), Path("kit"), options, riddles=(201,))
    save_settings(paper="a4")
    page.goto("/classe")
    page.locator("summary", has_text="Réimprimer").click()
    assert [each.input_value() for each in page.locator(".rounds input:checked").all()] == ["letter", "low", "single"]
    page.get_by_role("button", name="Réimprimer les mêmes").click()
    expect(page.locator(".files li").first).to_contain_text("recto seul")
    expect(page.get_by_role("form", name="La prochaine manche").get_by_label("A4")).to_be_checked()
    assert read_settings().paper == "a4"


def test_a_class_is_renamed_then_deleted(page):
    a_class(["Max"], "5A")
    page.goto(f"/classe?classe={class_code(a_class(['Léa']).path)}")
    page.get_by_label("Son nom").fill("5a")
    page.get_by_role("button", name="Renommer").click()
    expect(page.get_by_role("alert")).to_contain_text("déjà")
    page.get_by_label("Son nom").fill('<i>"CM1"')
    page.get_by_role("button", name="Renommer").click()
    expect(page.locator("h1")).to_have_text('<i>"CM1"')
    asked = accept_questions(page)
    page.get_by_role("button", name="Supprimer la classe").click()
    expect(page.locator("h1")).to_have_text("5A")
    assert ('<i>"CM1"' in asked[0], "aucun nom" in asked[0], classes()) == (True, True, {"5A": ["Max"]})


def test_a_damaged_class_is_named_then_restored_without_touching_the_others(page):
    damaged, _ = a_class(["Léa"]).path, a_class(["Max"], "5A")
    page.goto("/classe")
    with page.expect_download() as download:
        page.get_by_role("link", name="Tout sauvegarder").click()
    a_class(["Noé"], "5A")
    damaged.write_text("bonjour")
    page.goto(f"/classe?classe={class_code(damaged)}")
    expect(page.locator(".notice")).to_contain_text("6b")
    assert "--" not in page.locator("main").inner_text().replace(str(damaged), "")
    page.get_by_role("link", name="Restaurer une sauvegarde").click()
    page.get_by_label("Le fichier de sauvegarde").set_input_files(download.value.path())
    page.get_by_role("button", name="Voir ce qu’il contient").click()
    expect(page.locator(".parts > li", has_text="5A")).to_contain_text("Noé")
    page.get_by_role("button", name="Restaurer ce qui est coché").click()
    expect(page.get_by_role("link", name="Voir cette copie")).to_be_visible()
    assert (classes(), page.locator(".unusable").count()) == ({"5A": ["Max", "Noé"], "6B": ["Léa"]}, 0)


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_text("bonjour")])
def test_a_class_that_does_not_open_is_named_on_every_tab_until_it_is_deleted(client, harm):
    harm(path := a_class(name=Path("7C.jeux").absolute()).path)
    assert all("ne s’ouvre pas" in client.get(tab).text for tab in ("/", "/classe", "/corriger", "/jouer"))
    answer = client.post(
        f"/classe/supprimer?classe={class_code(path)}", data={"seen_name": "7C"}, follow_redirects=True
    )
    assert ("notice news" in answer.text, "ne s’ouvre pas" in answer.text, path.exists()) == (True, False, False)


def test_a_restore_waits_if_more_would_be_lost_than_was_shown(page):
    a_class(["Léa"])
    backup = write("a.zip", make_backup().content)
    a_class(["Tom"])
    page.goto("/sauvegarde")
    page.get_by_label("Le fichier de sauvegarde").set_input_files(backup)
    page.get_by_role("button", name="Voir ce qu’il contient").click()
    expect(page.locator(".parts")).to_contain_text("Tom")
    a_class(["Zoé"])
    page.get_by_role("button", name="Restaurer ce qui est coché").click()
    expect(page.locator(".parts")).to_contain_text("Zoé")
    assert classes() == {"6B": ["Léa", "Tom", "Zoé"]}


def test_a_backup_may_be_larger_than_other_files_and_a_wrong_file_is_named(client):
    picture = write(own_bank_folder() / "photo.png", os.urandom(11 * 2**20))
    content = make_backup().content
    picture.unlink()
    answer = client.post("/sauvegarde/fichier", data={"file": (BytesIO(content), "a.zip")}, follow_redirects=True)
    assert "Vos énigmes (1 fichier)" in answer.text
    answer = client.post("/sauvegarde/fichier", data={"file": (BytesIO(b"Nom"), "liste.csv")})
    assert (answer.status_code, "liste.csv" in answer.text) == (422, True)


def test_a_class_with_a_damaged_round_can_be_restored_or_deleted(client):
    stored_round(file := a_class(NAMES[:2]), varying_bank())
    content = make_backup().content
    with file.writing() as database:
        database.execute("UPDATE class_rounds SET creatures = '['")
    shown = client.get("/classe").text
    assert ("Restaurer une sauvegarde" in shown, "Supprimer la classe" in shown) == (True, True)
    with planned_restore(write("a.zip", content)) as plan:
        restore_parts(plan.parts)
    assert len(class_rounds(file)) == 1


def test_a_player_who_is_on_no_list_is_shown_and_erased(client):
    file = a_class(["Léa"])
    with file.writing() as database:
        database.execute("INSERT INTO pupils (name) VALUES ('Philémon')")
    assert "Effacer Philémon" in client.get("/classe").text
    for name in ("Philémon", "Léa"):
        client.post("/classe/hors-liste/effacer", data={"name": name})
    assert ("Philémon".encode() in file.path.read_bytes(), classes()) == (False, {"6B": ["Léa"]})
