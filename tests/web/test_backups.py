"""The page Sauvegarde: a backup is downloaded, and restored after a look at what it would replace."""

import os
from io import BytesIO

import pytest
from playwright.sync_api import expect
from rounds import stored_round, varying_bank

from classes import NAMES, a_class
from jeux.actions.backups import make_backup
from jeux.actions.banks import own_bank_folder
from jeux.actions.classes import class_code, known_classes
from jeux.actions.classes.pupils import class_pupils
from jeux.actions.classes.rounds import class_rounds
from jeux.actions.restore import planned_restore, restore_parts
from support import write

pytestmark = pytest.mark.usefixtures("plain_bank")


def classes():
    return {each.name: [pupil.name for pupil in class_pupils(each.file)] for each in known_classes()}


def test_a_damaged_class_is_named_then_restored_without_touching_the_others(visitor, page):
    damaged, _ = a_class(["Léa"]).path, a_class(["Max"], "5A")
    visitor.open("/classe")
    backup = visitor.download("Tout sauvegarder").rename("a.zip")
    a_class(["Noé"], "5A")
    damaged.write_text("bonjour")
    visitor.open(f"/classe?classe={class_code(damaged)}")
    assert "6b" in visitor.text(".notice")
    assert "--" not in visitor.text("main").replace(str(damaged), "")
    page.goto(visitor.link("Restaurer une sauvegarde"))
    page.get_by_label("Le fichier de sauvegarde").set_input_files(backup)
    page.get_by_role("button", name="Voir ce qu’il contient").click()
    expect(page.locator(".parts > li", has_text="5A")).to_contain_text("Noé")
    page.get_by_role("button", name="Restaurer ce qui est coché").click()
    expect(page.get_by_role("link", name="Voir cette copie")).to_be_visible()
    assert (classes(), page.locator(".unusable").count()) == ({"5A": ["Max", "Noé"], "6B": ["Léa"]}, 0)


def test_a_restore_waits_if_more_would_be_lost_than_was_shown(visitor):
    a_class(["Léa"])
    backup = write("a.zip", make_backup().content)
    a_class(["Tom"])
    visitor.open("/sauvegarde")
    visitor.fill({"Le fichier de sauvegarde": backup})
    visitor.press("Voir ce qu’il contient")
    assert "Tom" in visitor.text(".parts")
    a_class(["Zoé"])
    visitor.press("Restaurer ce qui est coché")
    assert "Zoé" in visitor.text(".parts")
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
