"""This module reads a pile of scans, page by page and on two cores.

Each page takes two calls to a worker: one finds its codes, and the other reads it with the sides that were looked up
meanwhile. The picture waits in a private scratch folder, so that the caller loads no pixel and no heavy library.
"""

import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

from jeux.core.disk import describe_failure, explained
from jeux.core.folders import scratch_folder
from jeux.core.problems import FaultError, InputError, Problem
from jeux.core.workers import PendingCall, Workers, usable_cores, worker_pool
from jeux.marking.scans.files import MAX_PAGES, pile_files, too_many_pages
from jeux.marking.scans.names import NameInk, name_ink
from jeux.marking.scans.pages import Place, Sighting, Unplaced, UnplacedPage
from jeux.marking.scans.readings import FieldReading
from jeux.marking.scans.sides import Side, SideCode

_Result = TypeVar("_Result")

_MOST_WORKERS = 2  # each takes up to half of the memory that a pile may, for a phone's photo
_IN_COLOUR = ".ppm"
_AROUND_NAME = 2.5  # in mm: a child's letters hang below the line


@dataclass(frozen=True)
class ReadPage:
    """A side was read at this place. `name` is a PNG, and `flawed` has the riddles that were not seen well."""

    place: Place
    code: SideCode
    fields: tuple[FieldReading, ...]
    name: bytes
    flawed: frozenset[int] = frozenset()
    is_black_and_white: bool = False
    name_ink: NameInk = field(default_factory=NameInk)


@dataclass(frozen=True)
class Pile:
    """These are the `pages` of a pile, in its order. `left_out` is what its folders hold beside scans.

    A picture of two sheets counts as one page, and gives two results. So does a side that was scanned twice.
    """

    read: tuple[ReadPage, ...]
    unplaced: tuple[UnplacedPage, ...]
    blank: tuple[Place, ...]
    left_out: tuple[Path, ...]
    pages: int


class _Outcome(NamedTuple):
    """A picture gave these. `glimpsed` are the sheets that only show in part, beside a whole one."""

    place: Place
    read: tuple[ReadPage, ...] = ()
    unplaced: tuple[UnplacedPage, ...] = ()
    glimpsed: tuple[UnplacedPage, ...] = ()


def read_pile(
    paths: Iterable[Path],
    sides: Mapping[SideCode, Side],
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Pile:
    """Reads these files and folders. If one is refused, raises `InputError` before any page is read."""
    files, count = pile_files(paths), min(usable_cores(), _MOST_WORKERS)
    outcomes: list[_Outcome] = []
    with (
        explained(None),
        scratch_folder(Path(tempfile.gettempdir()), private=True) as folder,
        worker_pool(count) as workers,
    ):
        places = _places(files.scans, workers)
        progress(0, len(places))
        for outcome in _in_turn(_readings(places, sides, folder, workers, count), count):
            outcomes.append(outcome)
            progress(len(outcomes), len(places))
    read = tuple(page for outcome in outcomes for page in outcome.read)
    named = {page.code for page in read if page.code.sheet}
    unplaced = [
        page
        for outcome in outcomes
        for page in (*outcome.unplaced, *(each for each in outcome.glimpsed if each.code not in named))
    ]
    blank = tuple(outcome.place for outcome in outcomes if not outcome.read and not outcome.unplaced)
    return Pile(read, tuple(unplaced), blank, files.left_out, len(places))


def _places(files: Sequence[Path], workers: Workers) -> list[Place]:
    """Checks every file, and returns the places of their pages."""
    places: list[Place] = []
    problems: list[Problem] = []
    for file, call in [(file, workers.submit(_count, file)) for file in files]:
        if not isinstance(pages := call.result(), int):
            problems += pages
        elif len(places) + pages > MAX_PAGES:
            raise InputError(*problems, too_many_pages(file))
        else:
            places += (Place(file, page, pages) for page in range(1, pages + 1))
    if problems:
        raise InputError(*problems)
    return places


def _readings(
    places: Sequence[Place], sides: Mapping[SideCode, Side], folder: Path, workers: Workers, ahead: int
) -> Iterator[PendingCall[_Outcome]]:
    """Hands each page over to be read, once its codes are known."""
    spares = [folder / f"{rank}.pgm" for rank in range(len(places))]
    looks = (workers.submit(_look, place, spare) for place, spare in zip(places, spares, strict=True))
    for place, spare, sighting in zip(places, spares, _in_turn(looks, ahead), strict=True):
        codes = {corner.code for corner in sighting.corners}
        known = {code: side for code in codes if (side := sides.get(code))}
        yield workers.submit(_read, place, spare, sighting, known)


def _in_turn(calls: Iterator[PendingCall[_Result]], ahead: int) -> Iterator[_Result]:
    """Yields the results in order, with only so many more calls under way, so that memory does not grow."""
    waiting: deque[PendingCall[_Result]] = deque()
    for call in calls:
        waiting.append(call)
        if len(waiting) > ahead:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


# What follows runs in a worker, where there is one.


def _count(file: Path) -> int | list[Problem]:
    from jeux.marking.scans.pictures import count_pages

    try:
        return count_pages(file)
    except FaultError as error:
        return [Problem(fault.cause, fault.fix, str(file)) for fault in error.faults]
    except OSError as error:
        return [describe_failure(error, file)]


def _look(place: Place, spare: Path) -> Sighting:
    """Finds the codes of a page and, if it has any, leaves its picture in the spare file, and its colours beside it."""
    from jeux.marking.scans.corners import find_corners
    from jeux.marking.scans.pictures import is_intact, scanned_page

    try:
        scan = scanned_page(place.file, place.page)
    except FaultError:
        return Sighting(trouble=Unplaced.DAMAGED)
    sighting = find_corners(scan.grey)
    if sighting.corners:
        scan.grey.save(spare)
        if scan.colours:
            scan.colours.save(spare.with_suffix(_IN_COLOUR))
    elif not sighting.trouble and not is_intact(place.file, place.page, scan.grey):
        return Sighting(trouble=Unplaced.DAMAGED)
    return sighting._replace(is_black_and_white=scan.is_black_and_white)


def _read(place: Place, spare: Path, sighting: Sighting, sides: Mapping[SideCode, Side]) -> _Outcome:
    from PIL import Image

    from jeux.marking.scans.fields import read_field
    from jeux.marking.scans.pictures import Scan
    from jeux.marking.scans.placing import sheets_in

    if not sighting.corners:
        return _Outcome(place, unplaced=(UnplacedPage(place, sighting.trouble),) if sighting.trouble else ())
    read: list[ReadPage] = []
    unplaced: list[UnplacedPage] = []
    glimpsed: list[UnplacedPage] = []
    files = [path for path in (spare, spare.with_suffix(_IN_COLOUR)) if path.exists()]
    with ExitStack() as opened:
        grey, *colours = (Image.open(opened.enter_context(path.open("rb"))) for path in files)
        scan = Scan(grey, next(iter(colours), None), sighting.is_black_and_white)
        for code, page, is_a_neighbour in sheets_in(scan, sighting.corners, sides):
            if isinstance(page, Unplaced):
                (glimpsed if is_a_neighbour else unplaced).append(UnplacedPage(place, page, code))
            else:
                fields = tuple(read_field(page, each) for each in sides[code].fields)
                label, flawed = sides[code].name, frozenset(page.flaws)
                name, ink = page.png(label.grown(_AROUND_NAME)), name_ink(page, label)
                read.append(ReadPage(place, code, fields, name, flawed, scan.is_black_and_white, ink))
    for path in files:
        path.unlink()
    return _Outcome(place, tuple(read), tuple(unplaced), tuple(glimpsed))
