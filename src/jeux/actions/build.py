"""This module builds the card game's kit and the calibration page, and saves any kit's PDFs.

What reads and proves riddles is imported late: a reprint does without it, and a first print starts its workers before.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from jeux.actions.card_prints import PrintedSide, note_print, printed_sides
from jeux.core.cache import recall, remember
from jeux.core.disk import write_together
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem
from jeux.core.settings import remember_batch
from jeux.printing.documents.calibration import calibration
from jeux.printing.documents.card_game import CARD_GAME, CardGame
from jeux.printing.layout import layout_workers, templates_hash, tools_hash
from jeux.printing.lettering import alike_in_low_ink
from jeux.printing.masters import Master, Printed
from jeux.printing.options import PrintOptions, Sides
from jeux.printing.print_job import Document, make_masters, print_documents
from jeux.riddles.bank import Selection
from jeux.riddles.bank_files import files_of, version_of

if TYPE_CHECKING:
    from jeux.riddles.loading import LoadedBank

OnProgress = Callable[[Message, float], None]
"""This function is told the step that is under way, and the share of the whole work that is done."""

_LAYING_OUT = msg("Laying out the pages")
_SHARE_ONCE_LAID_OUT = 0.95


@dataclass(frozen=True)
class KitFile:
    """A written file has a number of pages, which take so many sheets of paper."""

    path: Path
    description: Message
    pages: int
    sheets: int
    sides: Sides

    @classmethod
    def of(cls, printed: Printed, path: Path) -> "KitFile":
        document, sheets, _ = printed
        return cls(path, document.description, len(sheets.pages), sheets.count, sheets.sides)


@dataclass(frozen=True)
class Kit:
    """The card game's kit lists its files, and counts the riddles that have a proved key and those that have none."""

    files: tuple[KitFile, ...]
    proved: int
    unproved: int
    warnings: tuple[Problem, ...]


class KitRequest(NamedTuple):
    """A request holds all that decides a kit's pages: all that `build_kit` is asked but the paper, sides and offset."""

    banks: tuple[str | Path, ...]
    selection: Selection
    hands: tuple[tuple[int, ...], ...]
    batch: str | None
    strict: bool
    low_ink: bool
    large_print: bool


class LaidOutKit(NamedTuple):
    """This kit is laid out, and waits only for its paper. `sides` are those of its riddles that are not shipped."""

    masters: tuple[Master, ...]
    proved: int
    unproved: int
    warnings: tuple[Problem, ...]
    batch: str
    sides: tuple[PrintedSide, ...]


def build_kit(
    out: Path,
    options: PrintOptions,
    *,
    banks: Iterable[str | Path] = (),
    levels: Collection[int] = (),
    strands: Collection[str] = (),
    riddles: Collection[int] = (),
    ages: Collection[int] = (),
    topics: Collection[str] = (),
    deck: int | None = None,
    hands: Sequence[tuple[int, ...]] = (),
    batch: str | None = None,
    strict: bool = False,
    progress: OnProgress = lambda step, share: None,
) -> Kit:
    """Proves the keys and writes every PDF of the card game or, raising `InputError`, none.

    It prints each card that has a side of those `levels`, `strands`, `riddles`, `ages` and `topics`. The last three
    look in every deck, unless `deck` names one; otherwise it takes the first. With `hands`, the levels of each player's
    five cards, it prints only the cards and tokens that those players need.
    """
    progress(msg("Proving the keys"), 0)
    selection = Selection(tuple(levels), tuple(strands), tuple(riddles), tuple(ages), tuple(topics), deck)
    request = KitRequest(tuple(banks), selection, tuple(hands), batch, strict, options.low_ink, options.large_print)
    kit = lay_out_kit(request, progress)
    files = save([master.printed(options) for master in kit.masters], out)
    return Kit(files, kit.proved, kit.unproved, (*kit.warnings, *note_as_printed(kit)))


def build_calibration_page(out: Path, options: PrintOptions) -> KitFile:
    """Writes the test page that shows how far the printer drifts between the two sides."""
    (file,) = save(print_documents([calibration(options)], options.paper), out)
    return file


def lay_out_kit(request: KitRequest, progress: OnProgress) -> LaidOutKit:
    """Lays the kit out, or takes it from the cache, so that a reprint reads no riddle and lays out no page."""
    version = version_of(files_of(request.banks))
    name = f"kit {request!a} {version} {tools_hash()} {templates_hash()}"
    kit: LaidOutKit | None = recall(name)
    if not kit:
        with layout_workers():
            loaded = _chosen_cards(request)
            kit = _lay_out_what_fits(loaded, request, progress)
        # Another version means that a file was saved meanwhile, or that the bank rests on picture files too.
        if loaded.version.split()[0] == version:
            remember(name, kit)
    return kit


def print_with_progress(
    documents: Sequence[Document], options: PrintOptions, progress: OnProgress, share_done: float = 0
) -> list[Printed]:
    """Prints the documents, while `progress` goes on from the share of the work that is already done."""
    progress(_LAYING_OUT, share_done)
    return print_documents(documents, options.paper, _advancing(progress, len(documents), share_done))


def save(printed: Sequence[Printed], out: Path) -> tuple[KitFile, ...]:
    """Writes all the PDFs in that folder, or none."""
    write_together({out / each.document.path: each.pdf for each in printed})
    return kit_files(printed, out)


def kit_files(printed: Sequence[Printed], out: Path) -> tuple[KitFile, ...]:
    """Describes the files that these PDFs become in that folder."""
    return tuple(KitFile.of(each, out / each.document.path) for each in printed)


def note_as_printed(kit: LaidOutKit) -> list[Problem]:
    """Remembers a kit's batch and riddles for `jeux mark`. Its files are written by now, so a failure is a warning."""
    if kit.batch:
        with suppress(InputError):
            remember_batch(kit.batch)
    try:
        note_print(kit.batch, kit.sides)
    except InputError as error:
        cause = msg("The keys of these cards are not noted, so do not edit their riddles.")
        return [Problem(cause, msg("Mend what follows, then print them again.")), *error.problems]
    return []


def _chosen_cards(request: KitRequest) -> "LoadedBank":
    """Reads the riddles of the cards to print, as the batch has them. A refusal names the wrong keys too."""
    from jeux.actions.banks import choose_cards, prove_bank, selection_of
    from jeux.riddles.loading import open_bank

    selection, loaded = selection_of(**asdict(request.selection)), open_bank(request.banks)
    if loaded.problems:
        raise InputError(*prove_bank(loaded).problems, warnings=loaded.warnings)
    loaded = choose_cards(loaded, selection, request.batch, request.hands)
    if loaded.problems:
        raise InputError(*prove_bank(loaded, strict=request.strict).problems, warnings=loaded.warnings)
    return loaded


def _lay_out_what_fits(loaded: "LoadedBank", request: KitRequest, progress: OnProgress) -> LaidOutKit:
    """Lays the kit out, less any riddle of the teacher's own bank that cannot be printed."""
    try:
        return _prove_and_lay_out(loaded, request, progress)
    except InputError as error:
        rest = loaded.with_problems(error.problems)
        if request.strict or rest.problems or len(rest.bank.riddles) in (0, len(loaded.bank.riddles)):
            raise
    return _lay_out_what_fits(rest, request, progress)


def _prove_and_lay_out(loaded: "LoadedBank", request: KitRequest, progress: OnProgress) -> LaidOutKit:
    from jeux.actions.banks import prove_bank

    game = CardGame(loaded.bank, len(request.hands), request.selection.deck or 1)
    documents = CARD_GAME.draft(game, PrintOptions(low_ink=request.low_ink, large_print=request.large_print))

    def documents_then_proofs() -> Iterator[Document]:
        """Hands the documents to the workers, and proves the keys while those are busy."""
        yield from documents
        if problems := prove_bank(loaded, strict=request.strict).problems:
            raise InputError(*problems, warnings=loaded.warnings)

    masters = make_masters(documents_then_proofs(), _advancing(progress, len(documents)))
    riddles = loaded.bank.riddles
    alike = [warning for riddle in riddles if request.low_ink for warning in alike_in_low_ink(riddle)]
    unproved = sum(riddle.proof is None for riddle in riddles)
    warnings = (*loaded.warnings, *alike)
    return LaidOutKit(tuple(masters), len(riddles) - unproved, unproved, warnings, game.batch, printed_sides(riddles))


def _advancing(progress: OnProgress, documents: int, share_done: float = 0) -> Callable[[], None]:
    """Returns the function to call each time that one of so many documents is laid out."""
    done, step = count(1), (_SHARE_ONCE_LAID_OUT - share_done) / documents
    return lambda: progress(_LAYING_OUT, share_done + step * next(done))
