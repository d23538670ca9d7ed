"""Leave a launcher that opens the pages at a double click."""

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

from jeux.core.cache import hash_of
from jeux.core.disk import write_together
from jeux.core.folders import cache_folder, data_folder, scratch_folder
from jeux.printing.draft import Draft
from jeux.printing.palette import TITLE


def leave_shortcut(options: Sequence[str] = ()) -> list[Path]:
    """The launchers of `jeux serve` with these options, in place of earlier ones. They name this very Python."""
    command = [sys.executable, "-P", "-m", "jeux", "serve", *options]
    variables = {"JEUX_HOME": str(data_folder())} if os.environ.get("JEUX_HOME") else {}
    desktop = platformdirs.user_desktop_path()
    folder = desktop if desktop.is_dir() else Path.home()
    parts: dict[Path, str] = {}
    if platform.system() == "Windows":
        launchers = {folder / f"{TITLE}.cmd": batch_file(TITLE, command, variables)}
    elif platform.system() == "Darwin":
        launchers = {folder / f"{TITLE}.command": shell_script(command, variables)}
    else:
        script, icon = data_folder() / "launcher.sh", data_folder() / "launcher.svg"
        parts = {script: shell_script(command, variables), icon: Draft(low_ink=False).drawing("emoji", emoji="🐲")}
        folders = [*filter(Path.is_dir, [desktop]), platformdirs.user_data_path("applications")]
        launchers = {each / "jeux.desktop": desktop_entry(TITLE, script, icon) for each in folders}
    write_together({path: text.encode(errors="surrogateescape") for path, text in (parts | launchers).items()})
    for path in launchers:
        path.chmod(0o755)
    return list(launchers)


_NOTE = "address"


class Serving(NamedTuple):
    """`already` is the address of another process, if there is one. `announce` tells the next ones of ours."""

    already: str | None = None
    announce: Callable[[str], None] = lambda address: None


@contextmanager
def serving(options: Sequence[str]) -> Iterator[Serving]:
    """Among servers that have the same options. An address lies in a scratch folder, so it ends with its process."""
    parent = cache_folder() / "serving" / hash_of(ascii(options))[:16]

    def announce(address: str) -> None:
        with suppress(OSError):
            (own / _NOTE).write_text(address, "utf-8")

    with ExitStack() as held:
        found = Serving()
        with suppress(OSError):  # at worst, there are two servers
            parent.mkdir(parents=True, exist_ok=True)
            own = held.enter_context(scratch_folder(parent))
            found = Serving(next((note.read_text("utf-8") for note in parent.rglob(_NOTE)), None), announce)
        yield found


def batch_file(title: str, command: Sequence[str], variables: Mapping[str, str]) -> str:
    """For Windows. `chcp` makes it read its next lines as UTF-8."""
    lines = [
        f"title {title}",
        *(f'set "{name}={value}"' for name, value in variables.items()),
        " ".join(map(_in_windows_quotes, command)),
    ]
    heading = ["@echo off", "setlocal DisableDelayedExpansion", "chcp 65001 >nul"]
    return "\r\n".join([*heading, *(line.replace("%", "%%") for line in lines), "if errorlevel 1 pause", ""])


def _in_windows_quotes(word: str) -> str:
    """Always quoted, against `&` and `^`. A last backslash would escape the quote."""
    return '"' + re.sub(r"(\\+)$", r"\1\1", word) + '"'


def shell_script(command: Sequence[str], variables: Mapping[str, str]) -> str:
    """For macOS, which opens a `.command` in Terminal, and for a desktop entry to run."""
    exports = [f"export {name}={shlex.quote(value)}" for name, value in variables.items()]
    return "\n".join(["#!/bin/sh", *exports, f"{shlex.join(command)} || read -r enter", ""])


def desktop_entry(title: str, script: Path, icon: Path) -> str:
    """For Linux, after the Desktop Entry Specification: an argument is quoted, then escaped as any value is."""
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
