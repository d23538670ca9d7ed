"""The tab Corriger, for a round whose sheets came in two variants and bore no names."""

import pytest
from playwright.sync_api import expect
from rounds import sheet_of, signs, varying_bank

from classes import a_class
from jeux.actions.classes.composing import RoundRequest, plan_round
from jeux.actions.classes.variants import with_variants
from jeux.actions.classes.verdicts import give_variants
from jeux.classroom.rounds import add_class_round
from jeux.classroom.seating import without_names


@pytest.fixture
def file():
    banks, file = [varying_bank()], a_class(["Ana Roy", "Bob Lam", "Cléo Sy"])
    planned = with_variants(plan_round(file, banks, RoundRequest()), 2, banks).round
    with file.writing() as database:
        add_class_round(database, without_names(planned))
    return file


def tick(page, **letters):
    for name, letter in letters.items():
        page.get_by_role("radiogroup", name=name).get_by_label(letter, exact=True).check()
    page.get_by_role("button", name="Enregistrer les lettres").click()


def test_a_sheet_joins_the_grid_under_its_own_keys_once_its_letter_is_told(page, file):
    page.goto("/corriger")
    expect(page.locator("#desk")).to_have_count(0)
    tick(page, Ana="B", Bob="abs")
    grid = page.get_by_role("grid", name="Niveau 2 · B")
    expect(grid.locator("tbody th")).to_have_text(["Ana Roy"])
    expect(grid.locator("thead .key")).to_have_text([each.answer.written for each in sheet_of(file, "Ana").hand.all])
    expect(page.locator("#variantes summary")).to_contain_text("1 élève")
    grid.locator("td[data-riddle='1']").focus()
    with page.expect_response("**/touches*"):
        page.keyboard.press("j")
    assert (signs(file, "Ana"), sheet_of(file, "Bob").pupil.absent) == ("+...", True)
    tick(page, Ana="A", Cléo="A")
    expect(page.locator("#variantes .problem")).to_contain_text("Ana Roy")
    expect(page.get_by_role("radiogroup", name="Cléo").get_by_label("A", exact=True)).to_be_checked()
    assert sheet_of(file, "Ana").hand.letter == "B"


def test_a_grid_that_shows_the_other_variants_keys_stores_no_verdict(page, file):
    pupil = sheet_of(file, "Ana").pupil.id
    give_variants(file, 1, {pupil: "A"})
    page.goto("/corriger")
    page.locator("td[data-riddle='1']").focus()
    give_variants(file, 1, {pupil: "B"})
    with page.expect_response("**/touches*"):
        page.keyboard.press("j")
    assert signs(file, "Ana") == "...."
