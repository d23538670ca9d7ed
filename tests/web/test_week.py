"""A teacher's week, by the pages' own links and buttons alone."""

import re
from pathlib import Path

import openpyxl
from playwright.sync_api import expect

import pdfs

LIST = """Nom;Prénom;Né le;Niveau
Roy;Léa;01/02/2016;1
Diallo;Tom;03/04/2016;1
Morin;Inès;05/06/2016;1
Petit;Noé;07/08/2016;1
Côté;Zoé;09/10/2016;1
"""
PRESENT = ["Inès Morin", "Léa Roy", "Noé Petit", "Tom Diallo"]
ABSENT = "Zoé Côté"
RIDDLE = "Nina a 7 sacs de 6 billes."


def test_a_teachers_week(page):
    page.goto("/")
    import_the_list(page)
    print_the_round(page, 1)
    assert [name for name in [*PRESENT, ABSENT] if name in pdfs.text("sheets.pdf")] == PRESENT
    key = project_the_key(page)
    mark_in_the_grid(page, key)
    mark_the_entry_sheet(page, key)
    points = fight_on_the_screen(page)
    read_the_report(page, len(key), points)
    write_a_riddle(page)
    print_the_round(page, 2)
    assert pdfs.text("sheets.pdf").count(RIDDLE) == len(PRESENT)
    assert "42 billes" in pdfs.text("key.pdf")


def follow(page, *names):
    for name in names:
        page.get_by_role("link", name=re.compile(name)).first.click()
        page.locator("main[aria-busy=true]").wait_for(state="detached")
        page.wait_for_load_state()


def click(place, name):
    place.get_by_role("button", name=name).click()


def download(page, link, name):
    with page.expect_download() as started:
        follow(page, link)
    started.value.save_as(name)
    return name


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


def print_the_round(page, number):
    follow(page, "Énigmes et chimères", "Les feuilles")
    expect(page.locator(".proposed").first).to_be_visible()
    seen = page.locator(".proposed-top > b").all_inner_texts()
    click(page, "Imprimer la manche")
    expect(page.get_by_role("heading", name=f"La manche {number} est prête")).to_be_visible()
    download(page, "Télécharger : Les feuilles de 4 élèves", "sheets.pdf")
    download(page, "Télécharger : Corrigé", "key.pdf")
    assert all(riddle in pdfs.text("sheets.pdf") for riddle in seen)


def project_the_key(page):
    """Returns the answers as the class reads them, by riddle, without the bonus."""
    follow(page, "projetez le minuteur", "Minuteur")
    click(page, "Démarrer")
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"0\d:\d\d"))
    follow(page, "Réponses")
    click(page, "Toutes les réponses")
    lines = page.get_by_role("list", name="Réponses : ").get_by_role("listitem").filter(has_not_text="bonus")
    expect(lines.first).to_be_visible()
    key = {line.locator("b").inner_text(): line.locator(".answer").text_content().strip() for line in lines.all()}
    assert all(number in pdfs.text("sheets.pdf") for number in key)
    follow(page, "Jouer")
    return key


def mark_in_the_grid(page, key):
    """Léa has all right, and Tom all but a wrong one and a blank."""
    follow(page, "Corriger")
    for name, verdicts in {"lea": "j" * len(key), "tom": "fv".ljust(len(key), "j")}.items():
        page.keyboard.type(f"n{name}\n{verdicts}")
    expect(page.locator("#tally")).to_have_text("2 feuilles corrigées sur 4")
    expect(page.locator("#saving")).to_contain_text("Tout est enregistré")


def mark_the_entry_sheet(page, key):
    """Inès wrote the projected answers. Noé hedged on one number, which the teacher accepts, and missed the rest."""
    hedged = next(number for number, answer in key.items() if answer.isdigit())
    written = {"Inès Morin": key, "Noé Petit": dict.fromkeys(key, "-") | {hedged: f"{key[hedged]} ou 9999"}}
    book = openpyxl.load_workbook(download(page, "le tableau de saisie", "saisie.xlsx"))
    _, header, *rows = book.active.rows
    for row in rows:
        for title, cell in zip(header, row, strict=True):
            cell.value = written.get(row[0].value, {}).get(title.value, cell.value)
    book.save("saisie.xlsx")
    page.get_by_label("Fichier des réponses").set_input_files("saisie.xlsx")
    click(page, "Corriger ce fichier")
    click(page.get_by_role("form", name="ou 9999"), "Juste")
    expect(page.locator("#revoir")).to_have_count(0)
    expect(page.locator("#tally")).to_have_text("4 feuilles corrigées sur 4")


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
    scores = [(riddles, riddles), (riddles, riddles), (1, riddles), (riddles - 2, riddles)]
    follow(page, "Classe", "Progrès")
    for name, (right, attempted) in zip(PRESENT, scores, strict=True):
        expect(page.get_by_role("row", name=name).locator(".score").first).to_have_text(f"{right} / {attempted}")
    expect(page.get_by_role("row", name=ABSENT)).to_contain_text("absence")
    expect(page.locator(".tiles li", has_text="au combat").locator("b")).to_have_text(str(points))
    click(page, "Préparer le PDF")
    _, _, *for_families = pdfs.pages(download(page, "Télécharger le PDF", "bilan.pdf"))
    everyone = [*PRESENT, ABSENT]
    assert [[name for name in everyone if name in text] for text in for_families] == [[name] for name in everyone]
    book = openpyxl.load_workbook(download(page, "Télécharger le classeur", "bilan.xlsx"))
    assert set(everyone) <= {cell for sheet in book for row in sheet.values for cell in row}


def write_a_riddle(page):
    follow(page, "Écrire")
    page.get_by_role("radio", name="1", exact=True).check()
    page.get_by_label("Par un calcul").check()
    fields = {"Énoncé": f"{RIDDLE} Combien en a-t-elle ?", "Réponse": "42", "Unité": "billes", "Calcul": "7 * 6"}
    for label, text in fields.items():
        page.get_by_label(label, exact=True).fill(text)
    expect(page.locator("#status p:visible")).to_contain_text("Prouvée")
    click(page, "Enregistrer")
    expect(page.locator("#notices")).to_contain_text("901 est enregistrée")
