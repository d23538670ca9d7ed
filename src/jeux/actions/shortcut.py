"""Leave a launcher that opens the pages at a double click."""

import os
import platform
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from jeux.core.files.home import data_folder
from jeux.core.files.launchers import batch_file, desktop_entry, shell_script
from jeux.core.files.writing import write_together
from jeux.printing.draft import Draft
from jeux.printing.palette import TITLE

__all__ = ["leave_shortcut"]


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
