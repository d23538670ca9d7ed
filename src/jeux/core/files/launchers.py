"""The text of a file that runs a command at a double click, for each system.

Its window stays open after a failure, so that the cause can be read.
"""

import re
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path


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
