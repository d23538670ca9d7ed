"""The pages, served for real on loopback, and Chromium to open them."""

import os
import shutil
import threading
from contextlib import suppress

import pytest
from jinja2 import FileSystemBytecodeCache
from playwright.sync_api import expect, sync_playwright

from jeux.web.app import create_app
from jeux.web.server import listening

BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser"]  # the first takes half the CPU time
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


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
        yield playwright.chromium.launch(executable_path=found, args=QUIET)


@pytest.fixture(scope="session")
def _compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def _app(warm_cache, _compiled_templates):
    """Each test has an application of its own, but a template is compiled only once."""
    app = create_app()
    app.jinja_env.bytecode_cache = _compiled_templates
    yield app
    app.extensions["jobs"].close()


@pytest.fixture
def client(_app):
    """Sends requests that need no browser."""
    return _app.test_client()


@pytest.fixture
def address(_app):
    """Serves the pages, and gives their address."""
    with listening(_app, 0) as (address, server):
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()
        yield address
        server.task_dispatcher.shutdown()
        with suppress(OSError):  # a server that is awake may close before its trigger is pulled
            server.trigger.pull_trigger(lambda: server.asyncore.close_all(server._map))
        thread.join()


@pytest.fixture
def page(browser, address):
    """A test fails if a script fails, a picture is missing or anything is asked of another address.

    `page.context.new_page()` is a second tab.
    """
    faults = []
    context = browser.new_context(base_url=address, viewport={"width": 1280, "height": 800}, locale="fr-FR")
    context.set_default_timeout(60_000)
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("request", lambda r: r.url.startswith((address, "data:", "blob:")) or faults.append(r.url))
    context.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
    context.on("response", lambda r: _is_a_fault(r) and faults.append(f"{r.status} {r.url}"))
    yield context.new_page()
    context.close()
    assert faults == []


def _is_a_fault(response):
    return response.status >= (400 if response.request.resource_type in ("image", "script", "stylesheet") else 500)
