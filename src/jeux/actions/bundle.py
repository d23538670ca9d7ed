"""A bundle puts the kits in one archive, in both papers and both inks, for a colleague who will install nothing."""

import zipfile
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from io import BytesIO
from itertools import product
from pathlib import Path

from jeux.actions.banks import selection_of
from jeux.actions.build import KitFile, KitRequest, OnProgress, lay_out_kit, note_as_printed, print_with_progress
from jeux.actions.quests import shipped_quests
from jeux.core.disk import require_ending, write_together
from jeux.core.messages import Message, msg
from jeux.core.problems import Problem
from jeux.printing.bundle_index import ADVENTURE_FOLDER, index_page, licences, options_folder
from jeux.printing.documents.adventure import ADVENTURE
from jeux.printing.masters import Printed
from jeux.printing.options import Paper, PrintOptions, Sides
from jeux.riddles.bank import Selection
from jeux.riddles.bank_files import BUILTIN, with_own_bank

_INKS = {False: msg("in colour"), True: msg("in low ink")}


@dataclass(frozen=True)
class Bundle:
    """A written archive has a `size` in bytes, and `files` whose paths are those inside it."""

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
    ages: Collection[int] = (),
    topics: Collection[str] = (),
    deck: int | None = None,
    batch: str | None = None,
    strict: bool = False,
    sides: Sides = Sides.LONG_EDGE,
    large_print: bool = False,
    adventure: bool | None = None,
    progress: OnProgress = lambda step, share: None,
) -> Bundle:
    """Writes the whole archive or, raising `InputError`, nothing. It is for any printer, so no setting is read.

    Unless `adventure` says otherwise, the adventure is included only when no bank and no riddles are chosen.
    """
    require_ending(path, (".zip",))
    selection = selection_of(levels, strands, riddles, ages, topics, deck)
    request = KitRequest(tuple(banks), selection, (), batch, strict, low_ink=False, large_print=large_print)
    adventure = not request.banks and selection == Selection() if adventure is None else adventure
    every_way = [PrintOptions(paper, sides, low_ink, large_print) for low_ink, paper in product(_INKS, Paper)]
    steps = [msg("Laying out the kit {ink}", ink=ink) for ink in _INKS.values()]
    steps += [msg("Laying out the adventure {ink}", ink=_INKS[each.low_ink]) for each in every_way if adventure]

    kits = {ink: lay_out_kit(request._replace(low_ink=ink), _step(progress, steps, n)) for n, ink in enumerate(_INKS)}
    pdfs: dict[str, Printed] = {}
    for rank, options in enumerate(every_way, len(kits)):
        folder = options_folder(options)
        pdfs |= {f"{folder}/{master.path}": master.printed(options) for master in kits[options.low_ink].masters}
        if adventure:
            advance = _step(progress, steps, rank)
            printed = print_with_progress(ADVENTURE.draft(shipped_quests(), options), options, advance)
            pdfs |= {f"{folder}/{ADVENTURE_FOLDER}/{each.document.path}": each for each in printed}

    progress(msg("Writing the archive"), 1)
    kit = kits[False]
    has_own_riddles = bool(set(request.banks or with_own_bank()) - {BUILTIN})
    page = index_page(pdfs, kit.masters, sides, kit.batch, has_own_riddles=has_own_riddles)
    archive = _zipped({"index.html": page.encode(), **{name: each.pdf for name, each in pdfs.items()}, **licences()})
    write_together({path: archive})
    warnings = (*kits[True].warnings, *note_as_printed(kit))
    files = tuple(KitFile.of(each, Path(name)) for name, each in pdfs.items())
    return Bundle(files, len(archive), kit.proved, kit.unproved, warnings)


def _step(progress: OnProgress, steps: list[Message], rank: int) -> OnProgress:
    """Announces a step, and returns a function that reports its progress as a part of the whole."""
    progress(steps[rank], rank / len(steps))
    return lambda _, share: progress(steps[rank], (rank + share) / len(steps))


def _zipped(contents: Mapping[str, bytes]) -> bytes:
    """Zips the files with no date, so that the same kits give the same bytes."""
    with zipfile.ZipFile(written := BytesIO(), "w") as archive:
        for name, content in contents.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return written.getvalue()
