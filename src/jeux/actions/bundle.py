"""Every kit in one archive, with a page to choose from, for a colleague who will install nothing."""

import tempfile
import zipfile
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import product
from pathlib import Path

from jeux.actions.adventure.build import build_adventure
from jeux.actions.build import KitFile, kit_files, note_as_printed
from jeux.actions.kit_order import Order, plates_for
from jeux.core.disk import require_ending, write_together
from jeux.core.messages import Message, msg
from jeux.core.problems import Problem
from jeux.printing.bundle_index import ADVENTURE, Listed, edition_folder, index_page, licences
from jeux.printing.options import Paper, PrintOptions, Sides
from jeux.riddles.bank_files import BUILTIN

__all__ = ["Bundle", "build_bundle"]

_Progress = Callable[[Message, float], None]
_INKS = {False: msg("in colour"), True: msg("in low ink")}


@dataclass(frozen=True)
class Bundle:
    """The paths of `files` are those in the archive, and `size` is the archive's, in bytes."""

    files: tuple[KitFile, ...]
    size: int
    proved: int
    unproved: int
    warnings: tuple[Problem, ...]


def build_bundle(
    path: Path,
    *,
    banks: Iterable[str | Path] = (),
    levels: Collection[int] = (),
    strands: Collection[str] = (),
    riddles: Collection[int] = (),
    batch: str | None = None,
    strict: bool = False,
    sides: Sides = Sides.LONG_EDGE,
    large_print: bool = False,
    adventure: bool = True,
    progress: _Progress = lambda step, share: None,
) -> Bundle:
    """Writes the whole archive or, raising `InputError`, nothing. It is for any printer, so no setting is read."""
    require_ending(path, (".zip",))
    order = Order(tuple(banks), tuple(levels), tuple(strands), tuple(riddles), (), batch, strict, False, large_print)
    editions = [PrintOptions(paper, sides, low_ink, large_print) for low_ink, paper in product(_INKS, Paper)]
    steps = [msg("Laying out the kit {ink}", ink=ink) for ink in _INKS.values()]
    steps += [msg("Laying out the adventure {ink}", ink=_INKS[each.low_ink]) for each in editions if adventure]
    kits = {ink: plates_for(order._replace(low_ink=ink), _step(progress, steps, n)) for n, ink in enumerate(_INKS)}
    pdfs: dict[KitFile, bytes] = {}
    for rank, options in enumerate(editions, len(kits)):
        printed = [plate.printed(options) for plate in kits[options.low_ink].plates]
        pdfs |= zip(kit_files(printed, Path(edition_folder(options))), (each.pdf for each in printed), strict=True)
        pdfs |= _adventure(options, _step(progress, steps, rank)) if adventure else {}
    progress(msg("Writing the archive"), 1)
    kit = kits[False]
    listed = [Listed(file.path.as_posix(), file.description, file.sheets, file.sides) for file in pdfs]
    page = index_page(listed, kit.plates, kit.batch, has_own_riddles=bool(set(order.banks) - {BUILTIN}))
    archive = _zipped({"index.html": page.encode(), **{f.path.as_posix(): pdfs[f] for f in pdfs}, **licences()})
    write_together({path: archive})
    note_as_printed(kit.batch)
    return Bundle(tuple(pdfs), len(archive), kit.proved, kit.unproved, kits[True].warnings)


def _step(progress: _Progress, steps: list[Message], rank: int) -> _Progress:
    """One step's progress, as a part of the whole."""
    progress(steps[rank], rank / len(steps))
    return lambda _, share: progress(steps[rank], (rank + share) / len(steps))


def _adventure(options: PrintOptions, progress: _Progress) -> dict[KitFile, bytes]:
    with tempfile.TemporaryDirectory(prefix="jeux-") as folder:
        files = build_adventure(Path(folder), options, progress=progress).files
        inside = Path(edition_folder(options), ADVENTURE)
        return {replace(file, path=inside / file.path.name): file.path.read_bytes() for file in files}


def _zipped(contents: Mapping[str, bytes]) -> bytes:
    """With no date, so that the same kits give the same bytes."""
    with zipfile.ZipFile(written := BytesIO(), "w") as archive:
        for name, content in contents.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return written.getvalue()
