"""For the page Écrire, this module previews a riddle's form, and keeps it in a file of the teacher's own bank."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from jeux.actions.banks import own_bank_folder
from jeux.actions.new import bank_text
from jeux.actions.own_bank import (
    OwnFile,
    changing,
    files_in,
    find_entry,
    forget_picture,
    next_number,
    own_file,
    picture_of,
    stored_picture,
    with_its_picture,
)
from jeux.core.cache import hash_of
from jeux.core.disk import explained, write_together
from jeux.core.french import unaccented
from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, InputError, Problem, StaleError, Where
from jeux.core.schemas import schema_faults
from jeux.core.text import read_bytes
from jeux.printing.documents.card_game.riddle_cards import riddle_cards
from jeux.printing.lettering import alike_in_low_ink, has_missing
from jeux.printing.options import PrintOptions
from jeux.printing.previews import overflows, preview
from jeux.printing.print_job import Document
from jeux.proof import GOALS, Status
from jeux.riddles.bank import Card, Riddle, Source
from jeux.riddles.bank_files import BUILTIN
from jeux.riddles.catalogue import wordings
from jeux.riddles.consistency import equality_faults, faults_of_draw, try_draws
from jeux.riddles.draws import valid_draws
from jeux.riddles.entries import read_riddle
from jeux.riddles.following import Doubt
from jeux.riddles.form import CHOICE_FIELDS, Entry, RiddleForm, entry_of
from jeux.riddles.form_faults import for_a_form
from jeux.riddles.kept_parts import kept_faults, kept_warnings, needs_a_look
from jeux.riddles.loading import open_bank
from jeux.riddles.proving import prove_riddles
from jeux.riddles.topics import all_topics

DRAWS_SHOWN = 3
MOST_FOUND = 12
MAX_PHOTO_BYTES = 30 * 2**20

_FIELDS: dict[Where, str] = {
    (): "text",
    **{(key,): key for key in ("level", "title", "picture", "strand", "text", "kind", "answer", "unit", "reward")},
    **{(key,): key for key in ("hint", "explanation", "proof", "ages", "difficulty", "topics", "figure", "choices")},
    **{(key,): key for key in ("accept", "lowest_terms", "within", "checked")},
    **{(key,): "numbers" for key in ("let", "vary", "keep")},
    **{("proof", goal): "target" for goal in GOALS},
    ("proof", "unknowns"): "unknowns",
    ("proof", "given"): "conditions",
    ("figure", "description"): "description",
}
# A problem knows its place only as a line, so each field is given one.
_LINES = {where: line for line, where in enumerate(_FIELDS)}
_STAND_INS = {"number": "1", "level": "2", "text": "…", "answer": "0", "reward": {"intelligence": "1"}}


class Question(NamedTuple):
    """A question is shown with the faults `at` a field. Each of its doubt's options rewrites the field `about`."""

    at: str
    about: str
    doubt: Doubt


@dataclass(frozen=True)
class RiddlePreview:
    """A preview has `faults`, which would stop a build, and `warnings`, by field. `card` is a PNG, drawn despite them.

    `status` is None while the answer or the proof cannot be read. `disproof` says why the key is not proved.
    Each of the `draws` is proved, and has its card. `needs_a_look` says that kept parts may no longer suit the text.
    """

    riddle: Riddle
    card: bytes
    status: Status | None
    disproof: Problem | None
    faults: Mapping[str, list[Problem]]
    warnings: Mapping[str, list[Problem]]
    draws: tuple[tuple[Riddle, bytes], ...]
    questions: tuple[Question, ...]
    needs_a_look: bool


class UnusableRiddleError(Exception):
    """The riddle would stop a build, so it is not saved."""

    def __init__(self, previewed: RiddlePreview) -> None:
        super().__init__(previewed.faults)
        self.previewed = previewed


class _Draft(NamedTuple):
    """A draft is a form's entry with its faults, the `folder` that holds its picture, and the entry it started from."""

    entry: dict[str, Any]
    faults: list[Fault]
    folder: Path
    base: Entry | None


def find_riddles(words: str) -> list[Riddle]:
    """Returns the first shipped riddles that have this number, or all these words in their title, text or topics."""
    loaded, wanted = open_bank([BUILTIN]), re.findall(r"\w+", unaccented(words[:200]))
    written = wordings({Path(each.source.file) for each in loaded.unread})
    ranks = {}
    for each in loaded.unread if wanted else ():
        title, topics = unaccented(written[each.number].title), (all_topics()[key].name for key in each.topics)
        whole = unaccented(" ".join((title, written[each.number].text, *topics)))
        if str(each.number) in wanted:
            ranks[each.number] = -len(wanted) - 1
        elif all(re.search(rf"\b{re.sub('(?<=...)[sx]$', '', word)}", whole) for word in wanted):
            ranks[each.number] = -sum(word in title for word in wanted)
    numbers = sorted(ranks, key=lambda number: (ranks[number], number))[:MOST_FOUND]
    found = loaded.reading(numbers).bank.by_number
    return [found[number] for number in numbers]


def prepare_picture(path: Path) -> str:
    """Returns a picture as a riddle would store it, in base 64, for a form to hold until it is saved."""
    try:
        return b64encode(stored_picture(read_bytes(path, MAX_PHOTO_BYTES))[1]).decode()
    except FaultError as error:
        raise InputError(*(Problem(fault.cause, fault.fix) for fault in error.faults)) from None


def origin_of(form: RiddleForm, banks: Sequence[str | Path]) -> tuple[Entry, Path] | None:
    """Returns the riddle that a form started from, with the folder of its pictures."""
    return find_entry(int(form.origin), banks) if re.fullmatch("[0-9]{1,5}", form.origin) else None


def preview_riddle(form: RiddleForm, number: int, banks: Sequence[str | Path] = ()) -> RiddlePreview:
    """Does to a form all that a build would do to its riddle, and stores nothing."""
    with _drafted(form, number, origin_of(form, banks)) as draft:
        return _preview(form, draft)


def add_riddle(form: RiddleForm, banks: Sequence[str | Path]) -> OwnFile:
    """Saves a riddle in a new file, unless it is there already, word for word."""
    with _drafted(form, next_number(banks), origin_of(form, banks)) as draft:
        _require_usable(form, draft)
        entry, pictures = with_its_picture(draft.entry, draft.folder)
    with changing():
        entry["number"] = str(next_number(banks))
        files = (file for file in files_in(own_bank_folder()) if file.is_editable)
        twin = next((file for file in files if {**file.entries[0], "number": entry["number"]} == entry), None)
        return twin or _write(own_bank_folder() / f"{entry['number']}.yaml", entry["number"], entry, pictures)


def replace_riddle(slug: str, seen: str, form: RiddleForm) -> OwnFile:
    """Rewrites a riddle. Raises `StaleError` unless its file is at the version `seen`, or already says the same."""
    file = own_file(slug)
    if not file or not file.is_editable:
        raise StaleError
    with _drafted(form, file.number, (base := file.entries[0], file.path.parent)) as draft:
        if file.version != seen and draft.entry != base:
            raise StaleError
        _require_usable(form, draft)
        entry, pictures = with_its_picture(draft.entry, draft.folder) if form.figure == "new" else (draft.entry, {})
    with changing():
        if not (now := own_file(slug)) or (now.version != file.version and now.entries != (entry,)):
            raise StaleError  # a proof may take seconds, and an editor takes no lock
        saved = _write(file.path, slug, entry, pictures)
        forget_picture(base, file.path.parent)
        return saved


def _write(path: Path, slug: str, entry: dict[str, Any], pictures: Mapping[str, bytes]) -> OwnFile:
    write_together({**{path.parent / name: each for name, each in pictures.items()}, path: bank_text(entry).encode()})
    if not (file := own_file(slug)):
        raise StaleError
    return file


def _require_usable(form: RiddleForm, draft: _Draft) -> None:
    with explained(None):
        previewed = _preview(form, draft, is_shown=False)
    if previewed.faults:
        raise UnusableRiddleError(previewed)


@contextmanager
def _drafted(form: RiddleForm, number: int, origin: tuple[Entry, Path] | None) -> Iterator[_Draft]:
    """Yields the form's entry. A new picture lies in a temporary folder until the block ends."""
    base, folder = origin or (None, Path())
    entry, faults = entry_of(form, number, base)
    faults += kept_faults(form, entry, base) if base else ()
    if form.figure != "new" or not picture_of(entry):
        yield _Draft(entry, faults, folder, base)
        return
    if not form.description:
        cause = msg("The picture has no description.")
        faults.append(Fault(cause, msg("Say what it shows, for a pupil who cannot see it."), ("figure", "description")))
    with TemporaryDirectory(prefix="jeux-") as temporary:
        try:
            entry["figure"]["file"], content = stored_picture(b64decode(form.photo))
            write_together({Path(temporary, entry["figure"]["file"]): content})
        except (FaultError, ValueError):
            del entry["figure"]
            faults.append(Fault(msg("The picture cannot be read."), msg("Choose a JPEG or PNG file."), ("figure",)))
        yield _Draft(entry, faults, Path(temporary), base)


def _preview(form: RiddleForm, draft: _Draft, *, is_shown: bool = True) -> RiddlePreview:
    """Checks a draft. Unless it `is_shown`, or has a fault to show, its cards are laid out but have empty pictures."""
    entry, base = draft.entry, draft.base
    riddle, unreadable, warnings = _read_despite_faults(entry, Source(str(draft.folder / "riddle.yaml"), _LINES))
    is_incomplete = any(fault.where[0] in ("let", "choices") for fault in draft.faults)
    faults = draft.faults + ([] if is_incomplete else unreadable) + equality_faults(riddle)
    status, disproofs, draws = None, [], list[Riddle]()
    unsettled = ("answer", "kind", "proof", "let", "choices")
    if (riddle.proof or "proof" not in entry) and not any(fault.where[0] in unsettled for fault in faults):
        proved = {key: entry.get(key) for key in (*unsettled, "figure", "within")}
        proving = prove_riddles([riddle], hash_of(ascii(proved)))
        status, disproofs = proving.statuses.get(riddle.number), list(map(_fault, proving.problems))
    if not disproofs and all(fault.where in (("checked",), ("let",), ("figure", "description")) for fault in faults):
        draws, unsound, doubtful = _draws(riddle)
        faults, warnings = faults + unsound, warnings + doubtful
    drawn = preview(_cards([riddle, *draws], PrintOptions()), cached=False)
    unprintable = [_at_its_field(_fault(problem), riddle) for problem in drawn.problems]
    faults += dict.fromkeys(unprintable or _in_large_print([riddle, *draws]))
    warnings += [*map(_fault, alike_in_low_ink(riddle)), *(kept_warnings(form, entry, base) if base else ())]
    is_open = status is Status.PROVED and any(fault.where == ("checked",) for fault in faults)
    png = drawn.png if is_shown or faults or disproofs else lambda side: b""
    return RiddlePreview(
        riddle=riddle,
        card=png(0),
        status=None if is_open or (form.proof == "kept" and _is_about_the_text(draft.faults)) else status,
        disproof=Problem(disproofs[0].cause, disproofs[0].fix) if status and disproofs else None,
        faults=_by_field(faults + disproofs, form),
        warnings=_by_field(warnings, form),
        draws=tuple((draw, png(side)) for side, draw in enumerate(draws, 1)),
        questions=tuple(_question(fault, form) for fault in faults if isinstance(fault, Doubt)),
        needs_a_look=bool(base and needs_a_look(form, base)),
    )


def _is_about_the_text(faults: Iterable[Fault]) -> bool:
    return any(fault.where == ("text",) for fault in faults)


def _draws(riddle: Riddle) -> tuple[list[Riddle], list[Fault], list[Fault]]:
    """Returns a few proved draws other than the base, then the faults and the warnings that drawing brings out."""
    faults, warnings = try_draws(riddle)
    if not (riddle.recipe and riddle.recipe["vary"] and riddle.proof) or faults:
        return [], faults, warnings
    others = (
        draw for draw in valid_draws(riddle, "preview") if (draw.text, draw.figure) != (riddle.text, riddle.figure)
    )
    draws = list(islice(others, DRAWS_SHOWN))
    faults = [fault for draw in draws for fault in faults_of_draw(riddle, draw)][:1]
    if not draws:
        cause = msg("No other numbers in these ranges give a proved key that is as simple as yours.")
        faults.append(Fault(cause, msg("Widen the ranges, or change their step."), ("vary",)))
    elif len(draws) < DRAWS_SHOWN:
        cause = msg("Few numbers in these ranges give a proved key that is as simple as yours.")
        warnings.append(Fault(cause, msg("Widen the ranges, or change their step."), ("vary",)))
    return [] if faults else draws, faults, warnings


def _read_despite_faults(entry: dict[str, Any], source: Source) -> tuple[Riddle, list[Fault], list[Fault]]:
    """Returns the riddle, its faults and its warnings. A stand-in replaces each part that is missing or faulty."""
    faults: list[Fault] = []
    while True:
        no_answer = {"answer": "A"} if "choices" in entry and entry.get("kind") == "choice" else {"kind": "number"}
        whole = _STAND_INS | entry | ({} if "answer" in entry else no_answer)
        try:
            if misshapen := schema_faults(whole, "riddle"):
                raise FaultError(*misshapen)
            riddle, warnings = read_riddle(whole, source)
            return riddle, faults, warnings
        except FaultError as error:
            if not any(fault.where[0] in ("let", "figure", "choices") for fault in faults):  # or these only follow
                faults += error.faults
            rest = {key: value for key, value in entry.items() if all(key != each.where[0] for each in error.faults)}
            entry = rest if rest != entry else {}


def _cards(riddles: Sequence[Riddle], options: PrintOptions) -> Document:
    cards = [Card(replace(riddle, number=riddles[0].number), None) for riddle in riddles]
    return riddle_cards(cards, riddles[0].level, options)


def _in_large_print(riddles: Sequence[Riddle]) -> list[Fault]:
    problems = overflows(_cards(riddles, PrintOptions(large_print=True)))
    return [_fault(replace(each, cause=msg("In large print: {cause}", cause=each.cause))) for each in problems]


def _fault(problem: Problem) -> Fault:
    return Fault(problem.cause, problem.fix, list(_FIELDS)[problem.line or 0])


def _at_its_field(fault: Fault, riddle: Riddle) -> Fault:
    """Moves a missing character's fault to the unit if it lies there, since the card prints it with the answer."""
    is_the_unit = fault.where == ("answer",) and not has_missing(riddle.answer.written)
    return replace(fault, where=("unit",)) if is_the_unit else fault


def _field(fault: Fault, form: RiddleForm) -> str:
    field = _FIELDS.get(fault.where[:2]) or _FIELDS.get(fault.where[:1], "text")
    if field == "answer" and form.kind == "choice":
        return "choices"
    if field in ("target", "conditions", "unknowns") and form.proof != "unknowns":
        return "calculation" if form.proof == "calculation" else "proof"
    return field


def _question(doubt: Doubt, form: RiddleForm) -> Question:
    at = _field(doubt, form)
    filled = [name for name in CHOICE_FIELDS if getattr(form, name)]
    return Question(at, filled[int(doubt.where[1])] if at == "choices" else at, doubt)


def _by_field(faults: Iterable[Fault], form: RiddleForm) -> dict[str, list[Problem]]:
    found: dict[str, list[Problem]] = {}
    for fault in map(for_a_form, faults):
        found.setdefault(_field(fault, form), []).append(Problem(fault.cause, fault.fix))
    return found
