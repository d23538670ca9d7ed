import pytest
from rounds import stored_round

from classes import a_class
from jeux.actions.artwork import quest_map
from jeux.actions.play.tables import table_game
from jeux.classroom.class_file import ClassFile, class_path
from jeux.core.skills import Tokens
from support import write

BOXES = "html, .stage-bar, .stage-floor, .seatings, .tiles, .small, .counting, .players, .turn, [data-fit='']"
PROJECTORS = ({"width": 1280, "height": 720}, {"width": 1024, "height": 768})
OVERFLOWING = """async (boxes) => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll(boxes)]
        .filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
        .map((e) => `${e.tagName} ${e.className} at ${innerWidth}`);
}"""


@pytest.fixture(autouse=True)
def _bare_land(request, monkeypatch):
    """A map has its spaces and pieces but no scenery, whose thousand shapes the browser draws again at each move."""
    if "scenery" not in request.fixturenames:
        monkeypatch.setattr("jeux.web.pages.playing.quest.quest_map", lambda world: quest_map(world)._replace(svg=""))


@pytest.fixture
def scenery():
    """Keeps the map as the class sees it."""


@pytest.fixture(scope="session")
def _stored_school(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder := tmp_path_factory.mktemp("school"))
        patch.setenv("JEUX_HOME", str(folder))
        held = stored_round(file := a_class(), "builtin")
    return file.path.read_bytes(), held


@pytest.fixture
def school(_stored_school):
    """A class of two tables, and its round, which is not printed. Each test has a copy of its own."""
    content, held = _stored_school
    return ClassFile(write(class_path(held.class_name), content)), held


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
    """Lists what would scroll, on either kind of projector, and what a script of the test finds on the smaller one."""

    def find(script=None):
        found = []
        for size in sorted(PROJECTORS, key=lambda size: size != page.viewport_size):
            if size != page.viewport_size:
                page.set_viewport_size(size)
            found += page.evaluate(OVERFLOWING, BOXES)
            if script and size is PROJECTORS[-1]:
                found += page.evaluate(script)
        return found

    return find
