"""How to install Pango, the one thing that pip cannot bring."""

import platform
import sys
from contextlib import suppress
from pathlib import Path

from jeux.messages import Message, msg
from jeux.problems import Problem

_CONDA = "conda install -c conda-forge pango"
_LINUX = {
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0",
    "fedora": "sudo dnf install pango",
    "rhel": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "suse": "sudo zypper install libpango-1_0-0",
    "alpine": "sudo apk add pango",
}


def missing_pango() -> Problem:
    return Problem(msg("Printing needs the Pango library, which was not found on this computer."), _how_to_install())


def _how_to_install() -> Message:
    system = platform.system()
    if Path(sys.prefix, "conda-meta").is_dir():
        return _run(_CONDA)
    if system == "Darwin":
        return msg(
            "Run “{command}”. If it is still not found, run “{path}” first.",
            command="brew install pango",
            path='export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"',
        )
    if system == "Windows":
        return msg(
            "Install MSYS2 (msys2.org) and run “{command}” in its window. Or, with conda, run “{conda}”.",
            command="pacman -S mingw-w64-x86_64-pango",
            conda=_CONDA,
        )
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        for name in [release["ID"], *release.get("ID_LIKE", "").split()]:
            if name in _LINUX:
                return _run(_LINUX[name])
    return msg("Install the package “pango” with this system's package manager.")


def _run(command: str) -> Message:
    return msg("Run “{command}”, then try again.", command=command)
