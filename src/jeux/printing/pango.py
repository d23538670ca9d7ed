"""This module finds Pango for WeasyPrint, or says how to install it. It is the one library that pip cannot bring."""

import io
import os
import platform
import re
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Any

from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem

REINSTALL = msg("Install jeux again, as docs/installing.md says.")

_LINUX = {
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "rhel": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "suse": "sudo zypper install libpango-1_0-0",
    "alpine": "sudo apk add pango",
}
_HOMEBREW = ("/opt/homebrew/lib", "/usr/local/lib")


def load_weasyprint() -> Any:
    """Returns the WeasyPrint module. Raises `InputError`, with this system's way to install it, if Pango is missing."""
    point_to_pango()
    os.environ.setdefault("SOURCE_DATE_EPOCH", "946684800")  # or else fontTools writes the time in each font it cuts
    try:
        with redirect_stdout(io.StringIO()):  # it prints advice there
            import weasyprint.text.fonts
    except OSError as error:
        raise InputError(missing_pango()) from error
    return weasyprint


def pango_version() -> str:
    """Returns a version such as 1.50.12, from what `weasyprint --info` says."""
    load_weasyprint()
    from weasyprint.__main__ import main

    with redirect_stdout(io.StringIO()) as said, suppress(SystemExit):
        main(["--info"])
    number = int(re.findall(r"Pango version: (\d+)", said.getvalue())[0])
    return f"{number // 10_000}.{number // 100 % 100}.{number % 100}"


def point_to_pango() -> None:
    """Tells WeasyPrint where to look, before it is imported, since a launcher activates no conda environment.

    It finds a library through `ctypes`, which reads these variables afresh. On Linux, conda's Python needs no help.
    """
    system, conda = platform.system(), _conda_environment()
    if system == "Windows" and conda:
        for variable in ("PATH", "WEASYPRINT_DLL_DIRECTORIES"):  # for Pango itself, and for what it needs
            _put_first(variable, [str(conda / "Library" / "bin")], ";")
    elif system == "Darwin":
        _put_first("DYLD_FALLBACK_LIBRARY_PATH", [str(conda / "lib")] if conda else [], ":", last=_HOMEBREW)


def _put_first(variable: str, folders: list[str], separator: str, last: tuple[str, ...] = ()) -> None:
    listed = [*folders, *os.environ.get(variable, "").split(separator), *last]
    os.environ[variable] = separator.join(dict.fromkeys(filter(None, listed)))


def _conda_environment() -> Path | None:
    """Returns the conda environment that this Python comes from, be it through a virtual environment."""
    return Path(sys.base_prefix) if Path(sys.base_prefix, "conda-meta").is_dir() else None


def missing_pango() -> Problem:
    """Returns the problem that says how to install Pango on this system."""
    return Problem(msg("Printing needs the Pango library, which was not found on this computer."), _how_to_install())


def _how_to_install() -> Message:
    if conda := _conda_environment():
        return _run(f'conda install --prefix "{conda}" -c conda-forge pango')
    return msg(
        "{advice} With no administrator's rights, install jeux from environment.yml: see docs/installing.md.",
        advice=_with_the_systems_tools(),
    )


def _with_the_systems_tools() -> Message:
    if platform.system() == "Darwin":
        return _run("brew install pango")
    if platform.system() == "Windows":
        command = "pacman -S mingw-w64-x86_64-pango"
        return msg("Install MSYS2 (msys2.org) and run “{command}” in its window.", command=command)
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        for name in [release["ID"], *release.get("ID_LIKE", "").split()]:
            if name in _LINUX:
                return _run(_LINUX[name])
    return msg("Install the package “pango” with this system's package manager.")


def _run(command: str) -> Message:
    return msg("Run “{command}”, then try again.", command=command)
