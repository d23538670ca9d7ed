"""The pages, served for real on loopback, and Chromium to open them."""

import inspect
import os
import re
import shutil
import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from jinja2 import FileSystemBytecodeCache
from playwright.sync_api import Error, expect, sync_playwright

from jeux.web.app import create_app
from jeux.web.server import listening
from support import riddle, write_bank
from visitor import Visitor

BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser"]  # the first takes half the CPU time
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]
# A list of features replaces Playwright's own. Without the last three, each page that loads gets a frame of its own.
FEWER_FEATURES = [
    "--disable-features=HttpsUpgrades,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,"
    "RenderDocument,ProactivelySwapBrowsingInstance,SpareRendererForSitePerProcess"
]
SCREEN = {"width": 1280, "height": 800}
CANNOT_BE_UNDONE = re.compile(r"\.clock\.|\.add_init_script\(|\.on\(|\.emulate_media\(")
LEAVE_UNASKED = "addEventListener('beforeunload', (event) => event.stopImmediatePropagation(), true)"
SHORTER_WAITS = """{
    const wait = setTimeout;
    window.setTimeout = (work, delay, ...more) => wait(work, 1000 <= delay && delay <= 3000 ? 300 : delay, ...more);
}"""
NEVER_ANSWERED = """{
    const ask = fetch;
    window.fetch = (to, ...more) => (/apercu|composer.cartes/.test(to) ? new Promise(() => {}) : ask(to, ...more));
}"""


@pytest.fixture(scope="session")
def browser():
    """Starts one Chromium for all the tests of a worker.

    `JEUX_BROWSER` names one that is not on the PATH. When it is set, as in CI, these tests cannot be skipped.
    """
    named = os.environ.get("JEUX_BROWSER")
    found = next(filter(None, map(shutil.which, [named] if named else BROWSERS)), None)
    if not found:
        (pytest.fail if named else pytest.skip)("there is no Chromium: install it, or name it in JEUX_BROWSER")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=[*QUIET, *NO_GPU, *FEWER_FEATURES])


@pytest.fixture(scope="session")
def _compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def _app(_compiled_templates):
    """Each test has an application of its own, but a template is compiled only once."""
    app = create_app()
    app.config["SEND_FILE_MAX_AGE_DEFAULT"] = 3600  # no script or style sheet changes during a test
    app.jinja_env.bytecode_cache = _compiled_templates
    yield app
    app.extensions["jobs"].close()


@pytest.fixture(scope="session")
def _plain_riddles(tmp_path_factory):
    riddles = (
        riddle(100 * level + rank, level=level, strand="geometry" if rank % 2 else "logic")
        for level in (1, 2, 3, 4)
        for rank in range(1, 11)
    )
    return write_bank(*riddles, name=tmp_path_factory.mktemp("bank") / "plain.yaml")


@pytest.fixture
def plain_bank(_app, _plain_riddles):
    """Serves ten plain riddles a level. Each visit to Classe composes a round, and the shipped ones take seconds."""
    _app.config["BANKS"] = (_plain_riddles,)


@pytest.fixture
def client(_app):
    """Sends requests that need no browser."""
    return _app.test_client()


@pytest.fixture
def visitor(client):
    """Follows links and sends forms with no browser. `page` can then open its `address`."""
    return Visitor(client)


class Tab:
    """One tab serves test after test at one address, since a new one costs more than most tests do."""

    def __init__(self):
        self.page, self.address, self.faults = None, "", []

    def open(self, browser, address):
        self.faults.clear()
        if self.page and address == self.address:
            return self.page
        self.close()
        context = browser.new_context(base_url=address, viewport=SCREEN, locale="fr-FR", reduced_motion="reduce")
        context.set_default_timeout(60_000)
        note = self.faults.append
        context.on("weberror", lambda error: note(error.error))
        context.on("request", lambda r: r.url.startswith((address, "data:", "blob:")) or note(r.url))
        context.on("console", lambda said: "Content Security Policy" in said.text and note(said.text))
        context.on("response", lambda r: _is_a_fault(r) and note(f"{r.status} {r.url}"))
        self.page, self.address = context.new_page(), address
        return self.page

    def wipe(self):
        """Leaves nothing of a test but the fonts, pictures and scripts that the browser has cached."""
        page = self.page
        for other in page.context.pages:
            if other is not page:
                other.close()
        page.evaluate(LEAVE_UNASKED)
        page.goto("/static/keys.js")  # a page may store something as it goes, and only its own site can clear that
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.unroute_all(behavior="ignoreErrors")
        page.context.unroute_all(behavior="ignoreErrors")
        page.context.clear_cookies()
        page.context.clear_permissions()
        page.context.set_offline(False)
        page.set_viewport_size(SCREEN)
        page.mouse.move(0, 0)

    def close(self):
        if self.page:
            self.page.context.close()
        self.page = None


@pytest.fixture(scope="session")
def _tab():
    return Tab()


@pytest.fixture
def address(_app, _tab):
    """Serves the pages, on the same port as for the last test if it is still free, and gives their address."""
    with listening(_app, _if_free(urlsplit(_tab.address).port or 0)) as (address, server):
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()
        yield address
        server.task_dispatcher.shutdown()
        with suppress(OSError):  # a server that is awake may close before its trigger is pulled
            server.trigger.pull_trigger(lambda: server.asyncore.close_all(server._map))
        thread.join()


@pytest.fixture
def page(browser, address, _tab, request):
    """A test fails if a script fails, a picture is missing or anything is asked of another address.

    `page.context.new_page()` is a second tab. Nothing slides or tumbles, so that a click need not wait for it.
    The next test gets a new tab if this one fails, or if its own body sets the clock, adds a script or listens.
    """
    failures = request.session.testsfailed
    yield _tab.open(browser, address)
    if request.session.testsfailed > failures or CANNOT_BE_UNDONE.search(inspect.getsource(request.function)):
        _tab.close()
    else:
        try:
            _tab.wipe()
        except Error:  # the test ended while its page was still on its way to another
            _tab.close()
    assert _tab.faults == []


@pytest.fixture
def hurried(page):
    """The pages look for news, and send a failed save again, after 0.3 seconds instead of 1 to 3."""
    with page.context.add_init_script(SHORTER_WAITS):
        yield


@pytest.fixture
def no_previews(page):
    """Écrire never gets the picture of its card, nor Classe its next round, for a test that looks at neither."""
    with page.context.add_init_script(NEVER_ANSWERED):
        yield


def _if_free(port):
    with suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return port
    return 0


def _is_a_fault(response):
    return response.status >= (400 if response.request.resource_type in ("image", "script", "stylesheet") else 500)
