"""The notice that stands beside a set of files while they are replaced, and stays if that is cut short."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

NOTICE = "ATTENTION.txt"

# In both languages, and not through the catalogue: whoever opens the folder may not be who ran the command.
_HEADING = """\
jeux a été arrêté pendant qu’il écrivait ces fichiers. Certains peuvent être anciens, ou manquer.
Refaites-les avant d’imprimer. Cet avis disparaîtra alors.

jeux was stopped while it wrote these files. Some may be old, or missing.
Make them again before you print. This notice will then go away.

"""


def notices(paths: Collection[Path]) -> tuple[dict[Path, bytes], dict[Path, bytes | None]]:
    """Those to write before these files, and what becomes of them afterwards: None once no file is in doubt."""
    during: dict[Path, bytes] = {}
    after: dict[Path, bytes | None] = {}
    for folder in dict.fromkeys(path.parent for path in paths):
        notice, names = folder / NOTICE, {path.name for path in paths if path.parent == folder}
        if (listed := _listed(notice)) is None:
            continue
        if len(paths) > 1:
            during[notice] = _text(listed | names)
        if len(paths) > 1 or listed & names:
            after[notice] = _text(listed - names) if listed - names else None
    return during, after


def _listed(notice: Path) -> set[str] | None:
    """None for a teacher's own file of that name, which is left alone."""
    with suppress(OSError, ValueError):
        if not notice.exists():
            return set()
        if notice.is_file() and (text := notice.read_text("utf-8")).startswith(_HEADING):
            return set(text.removeprefix(_HEADING).splitlines())
    return None


def _text(names: Iterable[str]) -> bytes:
    return (_HEADING + "".join(f"{name}\n" for name in sorted(names))).encode(errors="replace")
