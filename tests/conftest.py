import gc
import os
from contextlib import contextmanager, nullcontext

import diskcache
import pytest
from hypothesis import HealthCheck, settings

from jeux.actions import build
from jeux.classroom import class_file
from jeux.core import cache
from jeux.printing import layout
from jeux.printing.documents.card_game import CARD_GAME
from jeux.printing.documents.card_game.answer_sheets import answer_sheets
from jeux.printing.documents.card_game.riddle_cards import cards_of_each_level
from jeux.printing.documents.class_round import CLASS_ROUND
from jeux.printing.documents.class_round.combat_sheets import combat_sheets
from jeux.printing.layout import templates_hash
from jeux.printing.typesetting import typeset

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

_CACHE_IN_THE_HOME = cache._opened

# One worker reads and proves the shipped bank while the other does without it. The longest files come next, so that
# the workers end together, on short ones.
_FIRST = (
    *("test_content", "proof", "figures", "core", "test_shipped_batch"),
    *("mishaps", "web", "printing", "cli", "test_docs", "test_limits", "actions", "fuzz", "classroom"),
)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is made while the tests are loaded lasts to the end, so looking for garbage in it is wasted time."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_collection_modifyitems(items):
    def rank(item):
        top = item.nodeid.removeprefix("tests/").partition("/")[0].partition(".")[0]
        return _FIRST.index(top) if top in _FIRST else len(_FIRST)

    items.sort(key=rank)


@pytest.fixture(scope="module", autouse=True)
def _short_collections():
    """Keeps the collector from going over thousands of tests and every library, again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(200_000)


@pytest.fixture(scope="session", autouse=True)
def _shared_cache(tmp_path_factory):
    """All tests and workers share one cache, so the shipped bank is read and each document laid out once for the suite.

    It stays open, since opening it costs more than most uses. A program that a test starts does not share it.
    """
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "shared-cache"
    with (
        diskcache.Cache(folder, eviction_policy="none", sqlite_synchronous="OFF") as entries,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setattr(cache, "_opened", opened := lambda: nullcontext(entries))
        patch.setattr(layout, "typeset", _typeset_once)
        yield opened


def _typeset_once(wanted):
    """The program caches nothing that names pupils, nor a card being typed. The tests have the same ones many times."""
    if not wanted.private or wanted.name_letters:
        return typeset(wanted)
    if not (laid_out := cache.recall(name := f"private {wanted!a}")):
        laid_out = typeset(wanted)
        if not (laid_out.undrawn or laid_out.wrong_fonts):
            cache.remember(name, laid_out)
    return laid_out


@pytest.fixture(scope="session", autouse=True)
def _no_wait_for_the_disk():
    """A class file's commits do not wait for the disk, which only a power cut could tell."""
    connect = class_file._connected

    @contextmanager
    def connected(path):
        with connect(path) as database:
            database.execute("PRAGMA synchronous = OFF")
            yield database

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(class_file, "_connected", connected)
        yield


@pytest.fixture(scope="session", autouse=True)
def _nobodys_settings(tmp_path_factory):
    """No test or fixture reads or writes the settings of the person who runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JEUX_HOME", str(tmp_path_factory.mktemp("home")))
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_PAPER"):
            patch.delenv(name, raising=False)
        patch.setenv("LANG", "C.UTF-8")
        yield


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("JEUX_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cold_cache(monkeypatch):
    """Gives the test an empty cache in its own home. It needs one to look in it, or if it patches what gets cached."""
    monkeypatch.setattr(cache, "_opened", _CACHE_IN_THE_HOME)
    monkeypatch.setattr(layout, "typeset", typeset)


@pytest.fixture
def warm_cache(_shared_cache, monkeypatch):
    """Gives the shared cache back to a test whose folder asks for a cold one."""
    monkeypatch.setattr(cache, "_opened", _shared_cache)


@pytest.fixture
def cut_down_kit(monkeypatch):
    """Gives a function that leaves these drafters in the card game's kit, which is cached apart from the whole one."""

    def keep(*drafters):
        monkeypatch.setattr(CARD_GAME, "drafters", lambda: drafters)
        monkeypatch.setattr(build, "templates_hash", lambda: f"{templates_hash()} {[d.__name__ for d in drafters]}")

    return keep


@pytest.fixture
def cards_alone(cut_down_kit):
    """The card game's kit holds only its riddle cards, for a test that looks at no other document."""
    cut_down_kit(cards_of_each_level)


@pytest.fixture
def two_documents(cut_down_kit):
    """The kit holds one document of each level, and one that they all share."""
    cut_down_kit(cards_of_each_level, answer_sheets)


@pytest.fixture
def no_combat_sheets(monkeypatch):
    """A round is printed without its combat sheets, which name pupils and so are drawn anew each time."""
    others = [drafter for drafter in CLASS_ROUND.drafters() if drafter is not combat_sheets]
    monkeypatch.setattr(CLASS_ROUND, "drafters", lambda: others)
