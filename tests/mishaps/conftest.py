import os
import tempfile

import pytest


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch, cold_cache):
    """Gives this process, and those that it starts, a new folder for temporary files."""
    (folder := tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", os.fspath(folder))
    monkeypatch.setattr(tempfile, "tempdir", os.fspath(folder))
    return folder
