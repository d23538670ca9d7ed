"""No keystroke in the grid marks a cell that is out of sight, and none loses what a pupil wrote."""

import pytest
from playwright.sync_api import expect
from rounds import stored_round, varying_bank

from classes import a_class
from jeux.actions.classes.rounds import class_round
from jeux.marking.verdicts import Verdict
from support import succeed, write


@pytest.fixture
def file():
    varying_bank(range(1, 9))
    stored_round(file := a_class())
    return file


def verdicts(page, file):
    expect(page.locator("#saving")).to_contain_text("Tout est enregistré")
    return [answer.verdict for sheet in class_round(file).sheets for answer in sheet.answers.values()]


def open_grid(page):
    page.set_viewport_size({"width": 1280, "height": 600})
    page.goto("/corriger")
    expect(page.locator("td.current")).to_be_focused()


def test_at_the_foot_of_the_page_keys_scroll_and_mark_nothing(page, file):
    open_grid(page)
    page.keyboard.type("j")
    page.evaluate("scrollTo(0, 500)")
    expect(page.locator("#prompt")).to_contain_text("Échap")
    for key in ("Space", "j", "a", "Enter", "Delete", "Backspace", "ArrowDown"):
        page.keyboard.press(key)
    page.wait_for_function("() => scrollY > 500 && scrollY === window.last || !(window.last = scrollY)", polling=300)
    assert verdicts(page, file) == [Verdict.RIGHT]
    page.keyboard.press("Escape")
    page.keyboard.type("f ")
    assert verdicts(page, file) == [Verdict.RIGHT, Verdict.WRONG, Verdict.BLANK]


def test_space_goes_on_scrolling_when_the_cell_comes_into_sight(page, file):
    open_grid(page)
    page.evaluate("scrollTo(0, 500)")
    expect(page.locator("#prompt")).to_contain_text("Échap")
    page.evaluate("scrollTo(0, 0)")
    page.keyboard.press("Space")
    assert verdicts(page, file) == []


def test_after_a_click_outside_the_grid_keys_mark_nothing(page, file):
    open_grid(page)
    page.get_by_role("heading", name="Corriger la manche").click()
    page.keyboard.type("j ")
    assert verdicts(page, file) == []
    expect(page.locator("#prompt")).to_contain_text("Échap")


@pytest.mark.parametrize("doubtful", [False, True])
def test_an_emptied_cell_comes_back_with_what_the_pupil_wrote(page, file, doubtful):
    sheet = class_round(file).sheets[0]
    riddle = sheet.hand.all[1]
    typed = f"environ {riddle.answer.typed}" if doubtful else "987654"
    succeed(
        "mark",
        write("a.csv", f"Élève;{riddle.number}\n{sheet.pupil.name};{typed}\n"),
        "--round",
        1,
        "--bank",
        "bank.yaml",
    )
    before = class_round(file).sheets[0].answers[riddle.number]
    assert (before.typed, before.verdict) == (typed, Verdict.REVIEW if doubtful else Verdict.WRONG)
    page.goto("/corriger")
    page.locator("[data-riddle]").nth(1).click()
    page.keyboard.press("Delete")
    assert verdicts(page, file) == []
    page.keyboard.press("Backspace")
    assert verdicts(page, file) == [before.verdict]
    assert class_round(file).sheets[0].answers[riddle.number] == before


def test_a_notice_that_moves_the_grid_loses_no_keystroke(page, file):
    """The second keystroke comes as the notice appears, before the browser has drawn it."""
    open_grid(page)
    page.route("**/touches*", lambda route: route.abort())
    page.evaluate("""() => {
        const keystroke = new KeyboardEvent("keydown", {key: "f", bubbles: true});
        const notice = document.getElementById("failure");
        notice.style.height = "15rem";
        new MutationObserver((_, observer) => notice.hidden || (observer.disconnect(), notice.dispatchEvent(keystroke)))
            .observe(notice, {attributes: true});
    }""")
    page.keyboard.press("j")
    expect(page.locator("#failure")).to_be_visible()
    assert page.locator("td.unsaved").count() == 2
