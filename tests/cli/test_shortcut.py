import configparser
import os
import re
import shlex
import socket
import subprocess
import sys
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest

from jeux.actions.shortcut import leave_shortcut
from support import jeux, write

AWKWARD = "Hélène d'Arc & 100% $HOME"
posix_only = pytest.mark.skipif(os.name == "nt", reason="it runs a shell script")


@pytest.fixture
def user(tmp_path, monkeypatch):
    folder = tmp_path / AWKWARD
    (folder / "Bureau").mkdir(parents=True)
    monkeypatch.setenv("JEUX_HOME", str(folder / "jeux"))
    monkeypatch.setattr("platformdirs.user_desktop_path", lambda: folder / "Bureau")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: folder / name)
    monkeypatch.setattr(Path, "home", lambda: folder)
    return folder


def launchers(system, monkeypatch, *options):
    monkeypatch.setattr("platform.system", lambda: system)
    run = jeux("serve", "--shortcut", *options)
    assert run.status == 0, run.err
    return [Path(line.strip()) for line in run.out.splitlines() if line.startswith("  ")]


@contextmanager
def started(command):
    """Gives the process, and its first line."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stdin=subprocess.DEVNULL, encoding="utf-8") as server:
        try:
            yield server, server.stdout.readline()
        finally:
            server.terminate()


def fetched(address):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as answer:
        return answer.headers.get_content_type(), answer.read().decode()


def test_on_windows_it_is_a_batch_file_with_whole_paths(user, monkeypatch):
    (launcher,) = launchers("Windows", monkeypatch, "--bank", "mes énigmes", "--bank", "builtin", "--lang", "fr")
    lines = launcher.read_bytes().decode().split("\r\n")
    assert launcher == user / "Bureau" / "Énigmes et chimères.cmd"
    assert "".join(lines[: lines.index("chcp 65001 >nul")]).isascii()
    assert f'set "JEUX_HOME={user / "jeux"}"'.replace("%", "%%") in lines
    bank = Path("mes énigmes").absolute()
    assert (
        lines[-3] == f'"{sys.executable}" "-P" "-m" "jeux" "serve" "--bank" "{bank}" "--bank" "builtin" "--lang" "fr"'
    )


def test_a_last_backslash_does_not_swallow_its_quote(user, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Windows")
    (launcher,) = leave_shortcut(["E:\\", "a"])
    assert ' "E:\\\\" "a"\r\n' in launcher.read_bytes().decode()


def test_with_no_desktop_it_goes_to_the_home_folder(user, monkeypatch):
    (user / "Bureau").rmdir()
    assert launchers("Darwin", monkeypatch) == [user / "Énigmes et chimères.command"]


@posix_only
@pytest.mark.parametrize("system", ["Darwin", "Linux"])
def test_a_double_click_runs_this_python_with_the_options(user, monkeypatch, system):
    python = write(user / "python", '#!/bin/sh\nprintf "%s\\n" "$JEUX_HOME" "$@"')
    python.chmod(0o755)
    monkeypatch.setattr("sys.executable", str(python))
    launcher = launchers(system, monkeypatch, "--class", "6e É")[0]
    command = [launcher] if system == "Darwin" else command_of_entry(launcher)
    said = subprocess.run(command, env={}, capture_output=True, encoding="utf-8").stdout.splitlines()
    own = user / "jeux"
    assert said == [str(own), "-P", "-m", "jeux", "serve", "--class", str(own / "classes/6e é.jeux"), "--lang", "en"]


def command_of_entry(launcher):
    entries = configparser.RawConfigParser()
    entries.read(launcher, "utf-8")
    assert Path(entries["Desktop Entry"]["Icon"]).read_text("utf-8").startswith("<svg")
    line = re.sub(r"\\\\|%%", lambda twice: twice[0][0], entries["Desktop Entry"]["Exec"])
    return [word.replace(r"\$", "$") for word in shlex.split(line)]


def test_a_second_start_leads_to_the_first_unless_that_was_killed():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    command = [sys.executable, "-m", "jeux", "serve", "--no-browser", "--port", port]
    with started(command) as (first, said):
        second = subprocess.run(command, capture_output=True, encoding="utf-8")
        assert (second.returncode, second.stdout) == (0, said.replace("are at", "are already at"))
        first.kill()
    with started(command) as (_, again):
        assert again == said
        assert "Bienvenue" in fetched(said.split()[-1])[1]
