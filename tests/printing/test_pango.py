import os
from ctypes.macholib.dyld import dyld_find

import pytest

from jeux.printing.pango import missing_pango, point_to_pango
from support import write


@pytest.fixture
def conda(tmp_path, monkeypatch):
    """An environment that is not activated."""
    write("Hélène Roy/conda-meta/history", "")
    monkeypatch.setattr("sys.base_prefix", str(tmp_path / "Hélène Roy"))
    monkeypatch.setattr("os.environ", {"PATH": r"C:\Windows"})
    return tmp_path / "Hélène Roy"


def test_on_windows_the_environments_libraries_come_first_and_once(conda, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Windows")
    point_to_pango()
    point_to_pango()
    libraries = str(conda / "Library" / "bin")
    assert (os.environ["PATH"], os.environ["WEASYPRINT_DLL_DIRECTORIES"]) == (rf"{libraries};C:\Windows", libraries)


@pytest.mark.skipif(os.name == "nt", reason="a drive's colon would split the list")
def test_on_macos_the_search_of_ctypes_finds_the_environments_pango(conda, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Darwin")
    library = write(conda / "lib" / "libpango-1.0.dylib", "")
    point_to_pango()
    assert dyld_find(library.name) == str(library)


def test_on_macos_homebrew_is_searched_after_what_the_user_named(conda, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Darwin")
    monkeypatch.setattr("sys.base_prefix", str(conda.parent))
    os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = "/mine"
    point_to_pango()
    assert os.environ["DYLD_FALLBACK_LIBRARY_PATH"] == "/mine:/opt/homebrew/lib:/usr/local/lib"


def test_the_advice_names_the_environment(conda):
    assert f'conda install --prefix "{conda}" -c conda-forge pango' in missing_pango().render("en")
