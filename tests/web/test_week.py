"""A teacher's week, by the pages' own links and buttons alone."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pdfs

LIST = """Nom;Prénom;Né le;Niveau
Roy;Léa;01/02/2016;1
Diallo;Tom;03/04/2016;1
Morin;Inès;05/06/2016;1
Côté;Zoé;09/10/2016;1
"""
PRESENT = ["Inès Morin", "Léa Roy", "Tom Diallo"]
ABSENT = "Zoé Côté"


@pytest.mark.usefixtures("no_combat_sheets")
def test_a_teachers_week(page):
    page.goto("/")
    import_the_list(page)
    printed = print_the_round(page)
    numbers = project_the_key(page)
    assert numbers == printed[: len(numbers)]
    mark_in_the_grid(page, len(numbers))
    points = fight_on_the_screen(page)
    read_the_report(page, len(numbers), points)
    write_a_riddle(page)


def follow(page, *names):
    for name in names:
        page.get_by_role("link", name=re.compile(name)).first.click()
        page.locator("main[aria-busy=true]").wait_for(state="detached")
        page.wait_for_load_state()


def click(place, name):
    place.get_by_role("button", name=name).click()


def import_the_list(page):
    Path("liste.csv").write_text(LIST, "cp1252")
    follow(page, "La liste")
    page.get_by_label("Nom de la classe").fill("CM2 B")
    page.get_by_label("fichier de l’école").set_input_files("liste.csv")
    click(page, "Continuer")
    click(page, "Enregistrer la liste")
    page.wait_for_load_state()
    page.get_by_role("checkbox", name=f"Absent {ABSENT}").check()
    expect(page.locator("#absentees")).to_contain_text(ABSENT)


def print_the_round(page):
    """It is three clicks from the first page. Returns the numbers of its riddles."""
    follow(page, "Énigmes et chimères", "Les feuilles")
    expect(page.locator(".proposed").first).to_be_visible()
    seen = page.locator(".proposed-top > b").all_inner_texts()
    click(page, "Imprimer la manche")
    with page.expect_download() as started:
        page.get_by_role("link", name="Télécharger : Les feuilles de 3 élèves").click()
    sheets = pdfs.text(started.value.path())
    assert [word for word in [*PRESENT, ABSENT, *seen] if word in sheets] == [*PRESENT, *seen]
    return seen


def project_the_key(page):
    """Returns the numbers of the riddles that it answers, without the bonus."""
    follow(page, "projetez le minuteur", "Réponses")
    click(page, "Toutes les réponses")
    lines = page.get_by_role("list", name="Réponses : ").get_by_role("listitem").filter(has_not_text="bonus")
    expect(lines.first.locator(".answer")).to_be_visible()
    numbers = lines.locator("> b").all_inner_texts()
    follow(page, "Jouer")
    return numbers


def mark_in_the_grid(page, riddles):
    """Inès and Léa have all right, and Tom all but a wrong one and a blank."""
    follow(page, "Corriger")
    for name, mistakes in {"ines": "", "lea": "", "tom": "fv"}.items():
        page.keyboard.type(f"n{name}\n{mistakes.ljust(riddles, 'j')}")
    expect(page.locator("#tally")).to_have_text("3 feuilles corrigées sur 3")
    expect(page.locator("#saving")).to_contain_text("Tout est enregistré")


def fight_on_the_screen(page):
    """With the tokens of the marked sheets, up to a first victory and the bell. Returns the table's points."""
    follow(page, "Jouer", "Combats")
    table = page.get_by_role("region", name="Table 1")
    click(table, "Commencer le combat")
    click(table, "Inès Morin")  # she has as many tokens as Léa, and is older
    expect(table.get_by_role("button", name="Première créature")).to_be_focused()
    for _ in range(300):
        if set(table.locator(".points b").all_inner_texts()) - {"0"}:
            break
        page.keyboard.press("Enter")
        page.locator("[aria-busy=true]").wait_for(state="detached")
    scores = dict(zip(*(table.locator(part).all_inner_texts() for part in (".name", ".points b")), strict=True))
    click(page, "La cloche")
    click(page, "Arrêter tous les combats")
    expect(page.locator("#steps [aria-current]")).to_have_text("Scores")
    assert {name: page.get_by_label(f"Points pour {name}").input_value() for name in PRESENT} == scores
    follow(page, "Jouer")
    return sum(map(int, scores.values()))


def read_the_report(page, riddles, points):
    scores = [(riddles, riddles), (riddles, riddles), (riddles - 2, riddles)]
    follow(page, "Classe", "Progrès")
    for name, (right, attempted) in zip(PRESENT, scores, strict=True):
        expect(page.get_by_role("row", name=name).locator(".score").first).to_have_text(f"{right} / {attempted}")
    expect(page.get_by_role("row", name=ABSENT)).to_contain_text("absence")
    expect(page.locator(".tiles li", has_text="au combat").locator("b")).to_have_text(str(points))


def write_a_riddle(page):
    follow(page, "Écrire")
    page.get_by_role("radio", name="1", exact=True).check()
    page.get_by_label("Par un calcul").check()
    text = "Nina a 7 sacs de 6 billes. Combien en a-t-elle ?"
    fields = {"Énoncé": text, "Réponse": "42", "Unité": "billes", "Calcul": "7 * 6"}
    for label, typed in fields.items():
        page.get_by_label(label, exact=True).fill(typed)
    expect(page.locator("#status p:visible")).to_contain_text("Prouvée")
    click(page, "Enregistrer")
    expect(page.locator("#notices")).to_contain_text("901 est enregistrée")
