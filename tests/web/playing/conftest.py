import pytest
from rounds import stored_round

from classes import a_class
from jeux.actions.play.tables import table_game
from jeux.core.skills import Tokens

BOXES = "html, .stage-bar, .stage-floor, .seatings, .tiles, .small, .counting, .players, .turn, [data-fit='']"


@pytest.fixture
def page(page):
    """Nothing slides or tumbles, so that a click need not wait for it."""
    page.emulate_media(reduced_motion="reduce")
    return page


@pytest.fixture
def school(warm_cache):
    """A class of two tables, and its round, which is not printed."""
    file = a_class()
    return file, stored_round(file, "builtin")


@pytest.fixture
def game(school):
    """The game of table 1, on screen, with plenty of tokens. Its first pupil has most, and starts."""
    file, held = school
    tokens = {sheet.pupil.id: Tokens(6, 6, 6 if seat else 7) for seat, sheet in enumerate(held.tables[1])}
    return table_game(file, held.number, 1, tokens)


@pytest.fixture
def press(page):
    """Presses each key once the board has answered the one before."""

    def run(*keys):
        for key in keys:
            page.keyboard.press(key)
            page.locator("[aria-busy=true]").wait_for(state="detached")

    return run


@pytest.fixture
def click(page):
    """Clicks each button once the board has answered the one before."""

    def run(*names):
        for name in names:
            page.get_by_role("button", name=name).first.click()
            page.locator("[aria-busy=true]").wait_for(state="detached")

    return run


@pytest.fixture
def overflowing(page):
    """Lists what would scroll, on either kind of projector."""

    def find():
        found = []
        for width, height in ((1280, 720), (1024, 768)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
            found += page.locator(BOXES).evaluate_all(
                """all => all.filter(e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
                             .map(e => `${e.tagName} ${e.className} at ${innerWidth}`)"""
            )
        return found

    return find
