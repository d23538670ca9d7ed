"""The tab Corriger: its grid, its reviews and its slips."""

import json
import random
import re
from dataclasses import replace
from io import BytesIO

import openpyxl
import pytest
from playwright.sync_api import expect
from rounds import stored_round, varying_bank

import pdfs
from classes import NAMES, a_class, give_verdict
from jeux.actions.classes.pupils import change_pupil, class_pupils, erase_pupil
from jeux.actions.classes.rounds import cancel_round, class_round
from jeux.actions.classes.verdicts import keep_answer
from jeux.classroom.pupils import Needs
from jeux.core.messages import msg
from jeux.marking.results import MarkedAnswer
from jeux.marking.verdicts import Verdict
from support import riddle, write_bank

ODD = '<b>"Léa" & {{7*7}}'
LETTERS = {Verdict.RIGHT: "j", Verdict.WRONG: "f", Verdict.BLANK: "v", Verdict.REVIEW: "?"}


@pytest.fixture
def file():
    varying_bank(range(1, 9))
    stored_round(file := a_class(NAMES[:4]))
    return file


def stored(file):
    """Returns each sheet as the keystrokes that would mark it."""
    return [
        "a"
        if sheet.pupil.absent
        else "".join(
            LETTERS[sheet.answers[each.number].verdict] for each in sheet.hand.all if each.number in sheet.answers
        )
        for sheet in class_round(file).sheets
    ]


def open_grid(page):
    page.goto("/corriger")
    expect(page.locator("td.current")).to_be_focused()


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def saved(page):
    expect(page.locator("#saving")).to_contain_text("Tout est enregistré")


def test_sheets_typed_at_full_speed_are_all_in_the_class_file(page):
    file = a_class([f"{first} {last}" for first in ("Ana", "Bob", "Cléo", "Dan") for last in "ABC"])
    for rank, pupil in enumerate(class_pupils(file)):
        change_pupil(file, pupil, replace(pupil, level=1 + rank % 2, needs=Needs(fewer_riddles=rank % 5 == 0)))
    bank = write_bank(*(riddle(number, number, level=1 + number % 2) for number in range(1, 21)))
    held, chance = stored_round(file, bank), random.Random(1)
    hands = [sheet.hand.all if rank % 3 else sheet.hand.riddles for rank, sheet in enumerate(held.sheets)]
    keys = ["a" if rank == 6 else "".join(chance.choices("jjfv", k=len(hand))) for rank, hand in enumerate(hands)]
    open_grid(page)
    page.keyboard.type("\n".join(keys) + "\njjj")
    expect(page.locator("#prompt")).to_contain_text("Tout est corrigé")
    saved(page)
    assert stored(file) == keys
    result = class_round(file).sheets[1].result
    totals = [re.compile(f"^{result.score}/{result.given}"), *map(str, result.tokens.by_skill().values())]
    expect(page.locator("[data-pupil]").nth(1).locator(".score, .tokens")).to_have_text(totals)


def test_every_way_to_give_and_take_back_a_verdict(page, file):
    first, second, *_ = class_round(file).sheets
    open_grid(page)
    expect(page.locator("#prompt-pupil")).to_have_text(first.pupil.name)
    press(page, "J", "F", "Space", "+", "-", "Control+j", "j", "Backspace")
    for key, code in [("à", "Digit0"), ("&", "Digit1")]:
        page.locator("td.current").dispatch_event("keydown", {"key": key, "code": code})
    page.locator("td.current").dispatch_event("keydown", {"key": "j", "repeat": True})
    press(page, "ArrowLeft", "Delete", "ArrowDown")
    expect(page.locator("#prompt-pupil")).to_have_text(second.pupil.name)
    expect(page.locator("#prompt-riddle")).to_contain_text(str(second.hand.all[6].number))
    expect(page.locator("#prompt-key")).to_have_text(str(second.hand.all[6].answer))
    press(page, "a", "a", "Backspace")
    for name in ("Faux", "Sans réponse", "Élève suivant", "Juste"):
        page.locator(".pad").get_by_role("button", name=name).click()
    press(page, "Space")
    saved(page)
    assert stored(file) == ["jfvjff", "a", "fv", "jv"]
    page.locator("[data-pupil] th").nth(1).click()
    press(page, "a")
    saved(page)
    assert stored(file)[1] == ""


def test_sheets_are_found_by_name_in_any_order(page, file):
    open_grid(page)
    page.keyboard.type("nnoe\njf/MORIN\nvnpersonne\njjj")
    expect(page.locator("#found")).to_contain_text("Aucun élève")
    saved(page)
    marked = {
        sheet.pupil.name: keys for sheet, keys in zip(class_round(file).sheets, stored(file), strict=True) if keys
    }
    assert marked == {"Noé Petit": "jf", "Inès Morin": "v"}


@pytest.mark.usefixtures("hurried")
def test_a_failed_save_is_shown_guarded_and_made_later(page, file):
    open_grid(page)
    page.route("**/touches*", lambda route: route.abort())
    page.keyboard.type("jfj")
    expect(page.locator("#failure")).to_contain_text("3 touches ne sont pas enregistrées")
    assert not page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    assert stored(file)[0] == ""
    page.unroute("**/touches*")
    saved(page)
    expect(page.locator("#failure")).to_be_hidden()
    assert stored(file)[0] == "jfj"


def test_newer_work_from_elsewhere_is_kept_and_shown(page, file):
    first, *_, last = class_round(file).sheets
    open_grid(page)
    give_verdict(file, 1, first.pupil.id, first.hand.all[0].number, Verdict.WRONG, seen=None)
    erase_pupil(file, last.pupil.id)
    page.keyboard.type("jj")
    expect(page.locator("#overtaken")).to_contain_text(first.pupil.name)
    expect(page.locator("[data-riddle]").first).to_have_accessible_name("faux")
    saved(page)
    expect(page.locator("[data-pupil]")).to_have_count(3)
    assert stored(file) == ["fj", "", ""]
    cancel_round(file, with_results=True)
    page.keyboard.type("j")
    expect(page.locator("#failure")).to_contain_text("L’onglet Classe")


def test_a_stale_verdict_is_left_out_and_one_that_was_seen_can_be_taken_back(file):
    sheet = class_round(file).sheets[0]
    cell = (file, 1, sheet.pupil.id, sheet.hand.all[0].number)
    assert give_verdict(*cell, Verdict.RIGHT, seen=None) == class_round(file).sheets[0] != sheet
    assert give_verdict(*cell, Verdict.WRONG, seen=None).result.score == 1
    assert give_verdict(*cell, None, seen=Verdict.RIGHT) == sheet


def test_the_entry_sheet_is_filled_and_sent_then_the_slips_are_printed(page, visitor, file):
    held = class_round(file)
    sheet, riddle = held.sheets[0], held.sheets[0].hand.all[0]
    visitor.open("/corriger")
    visitor.press("Préparer les billets")
    assert "Aucune feuille" in visitor.text("#billets [role=alert]")
    book = openpyxl.load_workbook(visitor.download("tableau de saisie").rename("saisie.xlsx"))
    cells = [cell for row in book.active.rows for cell in row]
    column = next(cell.column for cell in cells if cell.value == str(riddle.number))
    for name, typed in [(sheet.pupil.name, riddle.answer.typed), (held.sheets[1].pupil.name, "987654")]:
        for rank, cell in enumerate([typed, *"+" * (len(sheet.hand.riddles) - 1)]):
            book.active.cell(next(cell.row for cell in cells if cell.value == name), column + rank, cell)
    book.save(filled := BytesIO())
    open_grid(page)
    for content in (b"\x00\x01", filled.getvalue()):
        page.get_by_label("Fichier des réponses").set_input_files({"name": "r.xlsx", "mimeType": "", "buffer": content})
        page.get_by_role("button", name="Corriger ce fichier").click()
        expect(page.locator("#fichier [role=alert]" if len(content) == 2 else "#receipt")).to_be_visible()
    assert [keys[:1] for keys in stored(file)] == ["j", "f", "", ""]
    expect(page.locator("#missed")).to_contain_text("987654")
    visitor.open("/corriger")
    visitor.press("Préparer les billets")
    assert sheet.pupil.name in pdfs.pages(visitor.download("Ouvrir", "#slips"))[0]
    give_verdict(file, 1, sheet.pupil.id, riddle.number, Verdict.WRONG, seen=Verdict.RIGHT)
    visitor.reload()
    assert visitor.all("#slips") == []


def test_a_form_without_numbers_follows_a_sheet_and_no_option_is_named(client, file):
    sheet = class_round(file).sheets[0]
    riddles, numbers = sheet.hand.riddles, [str(riddle.number) for riddle in sheet.hand.riddles]
    header = ["Nom", *(f"Que trouves-tu {'?' * (rank + 1)}" for rank in range(len(riddles)))]
    export = "\n".join(map("\t".join, [header, [sheet.pupil.name, *(riddle.answer.typed for riddle in riddles)]]))
    for listed, status in [([], 422), (numbers[:2], 422), (["x"], 400), (numbers, 303)]:
        sent = {"file": (BytesIO(export.encode()), "formulaire.tsv"), "riddles": " ".join(listed)}
        answer = client.post("/corriger/1/fichier", data=sent)
        assert (answer.status_code, "--riddles" in answer.text) == (status, False)
    assert stored(file)[0] == "j" * len(riddles)


def test_reviews_that_are_alike_are_settled_together_and_once(page, visitor, file):
    for sheet, typed in zip(class_round(file).sheets, [f"{ODD}\n2", f"{ODD}\n2", "autre"], strict=False):
        keep_answer(file, 1, sheet.pupil.id, MarkedAnswer.of(sheet.hand.all[0], typed, msg("It differs from the key.")))
    visitor.open("/corriger")
    page.goto("/corriger")
    expect(page.locator(".review")).to_have_count(2)
    page.locator(".review", has_text=ODD).get_by_role("button", name="Juste").click()
    expect(page.locator(".review")).to_have_count(1)
    (settled,) = (form for form in visitor.all(".review") if ODD in form.text_content())
    visitor.submit(settled.find(".//button[@data-verdict='wrong']"))
    assert "déjà tranchée" in visitor.text("#notices")
    assert stored(file) == ["j", "j", "?", ""]


def test_without_a_round_the_page_says_what_to_do(client):
    assert "Créer la classe" in client.get("/corriger").text
    assert client.get("/corriger?manche=1").status_code == 422
    a_class()
    assert "Imprimer une manche" in client.get("/corriger").text


def test_an_odd_request_is_refused(client, file):
    odd = [None, 3, [3], [{}], [{"pupil": [], "absent": True}], [{"pupil": 1, "riddle": 1, "verdict": "so-so"}]]
    answers = [client.post("/corriger/1/touches", data={"notes": notes}) for notes in ["{", *map(json.dumps, odd)]]
    answers += [client.post(f"/corriger/{path}") for path in ("1/revoir", "1/fichier", f"{10**30}/billets")]
    answers += [client.get(f"/corriger{path}") for path in ("?manche=x", "?manche=2", "/2/bilan", "/2/saisie.xlsx")]
    assert [answer.request.url for answer in answers if not 400 <= answer.status_code < 500] == []


def test_a_long_name_is_whole_in_the_grid_and_above_it(page):
    varying_bank(range(1, 9))
    stored_round(a_class([name := "Mohammed-Amine BERNARD"]))
    page.goto("/corriger")
    for place in (page.locator("#prompt-pupil"), page.locator("[data-pupil] .name")):
        expect(place).to_have_text(name)
        assert place.evaluate("e => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight + 4")
