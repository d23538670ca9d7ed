"""The files that the teacher means, when some of the paths are folders."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from jeux.core.disk import describe_failure
from jeux.core.messages import msg
from jeux.marking.sheets.intake import Intake
from jeux.marking.sheets.model import Place

YAML_SUFFIXES = (".yaml", ".yml")
_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".ods", ".csv.zip", *YAML_SUFFIXES)
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")


def list_files(paths: Sequence[Path], intake: Intake) -> list[Path]:
    """Each file once, in the order given, and by name within a folder."""
    files: list[Path] = []
    for path in paths:
        try:
            found = list(_in_folder(path, intake)) if path.is_dir() else [path]
        except OSError as error:
            intake.problems.append(describe_failure(error, path))
            continue
        if not found:
            fix = msg("Put CSV, xlsx, ods, text or YAML files in it.")
            intake.refuse(Place(path), msg("The folder holds no answer sheet."), fix)
        files += found
    return list({file.absolute(): file for file in files}.values())


def _in_folder(folder: Path, intake: Intake) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "~$")) or path.name.lower() in _LITTER:
            continue
        if path.is_dir():
            cause = msg("This folder is inside another, and is left out.")
            intake.warn(Place(path), cause, msg("To mark it too, give its path."))
        elif path.name.lower().endswith(_SUFFIXES):
            yield path
        else:
            cause = msg("This file is not named like an answer sheet, and is left out.")
            intake.warn(Place(path), cause, msg("To mark it too, give its path."))
