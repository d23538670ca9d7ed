"""A double click opens the pages: this module writes the launcher, and finds a server that is already running.

A launcher's window stays open after a failure, so that the cause can be read.
"""

import os
import platform
import re
import shlex
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from jeux.actions.classes import find_class_path
from jeux.core.cache import hash_of
from jeux.core.disk import write_together
from jeux.core.folders import cache_folder, data_folder, scratch_folder, typed_path
from jeux.printing.draft import Draft
from jeux.printing.palette import TITLE
from jeux.riddles.bank_files import BUILTIN

_ADDRESS_FILE = "address"


class Serving(NamedTuple):
    """Another process may `already` serve the pages at an address. `announce` gives ours to the next."""

    already: str | None = None
    announce: Callable[[str], None] = lambda address: None


def serve_options(port: int | None, class_name: str | None, banks: Sequence[str]) -> list[str]:
    """Returns these options of `jeux serve` with whole paths, so that they mean the same from any folder."""
    options = [] if port is None else ["--port", str(port)]
    options += ["--class", str(find_class_path(class_name).absolute())] if class_name else []
    for bank in banks:
        options += ["--bank", bank if bank == BUILTIN else str(typed_path(bank).absolute())]
    return options


def leave_shortcut(options: Sequence[str] = ()) -> list[Path]:
    """Writes the launchers of `jeux serve` with these options, in place of earlier ones, and returns their paths."""
    command = [sys.executable, "-P", "-m", "jeux", "serve", *options]
    variables = {"JEUX_HOME": str(data_folder())} if os.environ.get("JEUX_HOME") else {}
    desktop = platformdirs.user_desktop_path()
    folder = desktop if desktop.is_dir() else Path.home()
    parts: dict[Path, str] = {}
    if platform.system() == "Windows":
        launchers = {folder / f"{TITLE}.cmd": _batch_file(TITLE, command, variables)}
    elif platform.system() == "Darwin":
        launchers = {folder / f"{TITLE}.command": _shell_script(command, variables)}
    else:
        script, icon = data_folder() / "launcher.sh", data_folder() / "launcher.svg"
        parts = {script: _shell_script(command, variables), icon: Draft(low_ink=False).drawing("emoji", emoji="🐲")}
        folders = [*filter(Path.is_dir, [desktop]), platformdirs.user_data_path("applications")]
        launchers = {each / "jeux.desktop": _desktop_entry(TITLE, script, icon) for each in folders}
    write_together({path: text.encode(errors="surrogateescape") for path, text in (parts | launchers).items()})
    for path in launchers:
        path.chmod(0o755)
    return list(launchers)


@contextmanager
def serving(options: Sequence[str]) -> Iterator[Serving]:
    """Looks for a server with the same options. An address lies in a scratch folder, so it ends with its process."""
    parent = cache_folder() / "serving" / hash_of(ascii(options))[:16]

    def announce(address: str) -> None:
        with suppress(OSError):
            (own / _ADDRESS_FILE).write_text(address, "utf-8")

    with ExitStack() as held:
        found = Serving()
        with suppress(OSError):  # at worst, there are two servers
            parent.mkdir(parents=True, exist_ok=True)
            own = held.enter_context(scratch_folder(parent))
            found = Serving(next((note.read_text("utf-8") for note in parent.rglob(_ADDRESS_FILE)), None), announce)
        yield found


def _batch_file(title: str, command: Sequence[str], variables: Mapping[str, str]) -> str:
    """Returns the launcher for Windows. `chcp` makes it read its next lines as UTF-8."""
    lines = [
        f"title {title}",
        *(f'set "{name}={value}"' for name, value in variables.items()),
        " ".join(map(_in_windows_quotes, command)),
    ]
    heading = ["@echo off", "setlocal DisableDelayedExpansion", "chcp 65001 >nul"]
    return "\r\n".join([*heading, *(line.replace("%", "%%") for line in lines), "if errorlevel 1 pause", ""])


def _in_windows_quotes(word: str) -> str:
    """Quotes a word against `&` and `^`, and doubles a last backslash, which would escape the quote."""
    return '"' + re.sub(r"(\\+)$", r"\1\1", word) + '"'


def _shell_script(command: Sequence[str], variables: Mapping[str, str]) -> str:
    """Returns the launcher for macOS, which is also what a desktop entry runs."""
    exports = [f"export {name}={shlex.quote(value)}" for name, value in variables.items()]
    return "\n".join(["#!/bin/sh", *exports, f"{shlex.join(command)} || read -r enter", ""])


def _desktop_entry(title: str, script: Path, icon: Path) -> str:
    """Returns the launcher for Linux. Its specification has an argument quoted, then escaped as any value is."""
    quoted = '"' + re.sub(r'["`$\\]', r"\\\g<0>", str(script)).replace("%", "%%") + '"'
    entry = {
        "Type": "Application",
        "Name": title,
        "Exec": f"/bin/sh {quoted}",
        "Icon": str(icon),
        "Terminal": "true",
        "Categories": "Education;Math;",
    }
    escapes = str.maketrans({"\\": r"\\", "\n": r"\n"})
    return "[Desktop Entry]\n" + "".join(f"{key}={value.translate(escapes)}\n" for key, value in entry.items())
