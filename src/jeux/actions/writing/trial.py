"""All that a build would do to a riddle, done to a form."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from jeux.actions.writing.form import RiddleForm, entry_of
from jeux.actions.writing.wording import for_a_form
from jeux.core.files.cache import cache_key
from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, Problem, Where
from jeux.core.schemas import schema_faults
from jeux.printing.documents.riddle_cards import riddle_cards
from jeux.printing.lettering import alike_in_low_ink, has_missing
from jeux.printing.options import PrintOptions
from jeux.printing.press import Document
from jeux.printing.previews import overflows, preview
from jeux.proof import Status
from jeux.proof.outline import GOALS
from jeux.riddles.consistency import equality_faults
from jeux.riddles.entries import read_riddle
from jeux.riddles.model import Card, Riddle, Source
from jeux.riddles.proving import prove_riddles

_FIELDS: dict[Where, str] = {
    (): "text",
    **{(key,): key for key in ("level", "title", "picture", "strand", "text", "kind", "answer", "unit", "reward")},
    **{(key,): key for key in ("hint", "explanation", "proof")},
    **{("proof", goal): "target" for goal in GOALS},
    ("proof", "unknowns"): "unknowns",
    ("proof", "given"): "conditions",
}
# A problem knows its place only as a line, so each field is given one.
_SOURCE = Source("", {where: line for line, where in enumerate(_FIELDS)})
_STAND_INS = {"number": "1", "level": "2", "text": "…", "answer": "0", "reward": {"intelligence": "1"}}


@dataclass(frozen=True)
class Trial:
    """`faults` and `warnings` are by field; any fault would stop a build. `card` is a PNG, drawn despite them.

    `status` is None while the answer or the proof cannot be read. `verdict` says why it is not a good one.
    """

    riddle: Riddle
    card: bytes
    status: Status | None
    verdict: Problem | None
    faults: Mapping[str, list[Problem]]
    warnings: Mapping[str, list[Problem]]


def try_riddle(form: RiddleForm, number: int) -> Trial:
    entry, faults = entry_of(form, number)
    riddle, unreadable, warnings = _read_despite_faults(entry)
    faults += unreadable + equality_faults(riddle)
    status, disproofs = None, []
    if not any(fault.where[0] in ("answer", "kind", "proof") for fault in faults):
        claim = cache_key(ascii([entry.get(key) for key in ("kind", "answer", "proof")]))
        proving = prove_riddles([riddle], claim)
        status, disproofs = proving.statuses.get(riddle.number), list(map(_fault, proving.problems))
    drawn = preview(_card(riddle, PrintOptions()), cached=False)
    faults += [_at_its_field(_fault(problem), riddle) for problem in drawn.problems] or _in_large_print(riddle)
    warnings += map(_fault, alike_in_low_ink(riddle))
    verdict = Problem(disproofs[0].cause, disproofs[0].fix) if status and disproofs else None
    return Trial(riddle, drawn.png(0), status, verdict, _by_field(faults + disproofs, form), _by_field(warnings, form))


def _read_despite_faults(entry: dict[str, Any]) -> tuple[Riddle, list[Fault], list[Fault]]:
    """A stand-in takes the place of each part that is missing or faulty. Returns the faults, then the warnings."""
    faults: list[Fault] = []
    while True:
        whole = _STAND_INS | entry | ({} if "answer" in entry else {"kind": "number"})
        try:
            if misshapen := schema_faults(whole, "riddle"):
                raise FaultError(*misshapen)
            riddle, warnings = read_riddle(whole, _SOURCE)
            return riddle, faults, warnings
        except FaultError as error:
            faults += error.faults
            entry = {key: value for key, value in entry.items() if all(key != each.where[0] for each in faults)}


def _card(riddle: Riddle, options: PrintOptions) -> Document:
    return riddle_cards([Card(riddle, None)], riddle.level, options)


def _in_large_print(riddle: Riddle) -> list[Fault]:
    problems = overflows(_card(riddle, PrintOptions(large_print=True)))
    return [_fault(replace(each, cause=msg("In large print: {cause}", cause=each.cause))) for each in problems]


def _fault(problem: Problem) -> Fault:
    return Fault(problem.cause, problem.fix, list(_FIELDS)[problem.line or 0])


def _at_its_field(fault: Fault, riddle: Riddle) -> Fault:
    """The press reads the answer together with its unit."""
    is_the_unit = fault.where == ("answer",) and not has_missing(riddle.answer.written)
    return replace(fault, where=("unit",)) if is_the_unit else fault


def _by_field(faults: Iterable[Fault], form: RiddleForm) -> dict[str, list[Problem]]:
    found: dict[str, list[Problem]] = {}
    for fault in map(for_a_form, faults):
        field = _FIELDS.get(fault.where[:2]) or _FIELDS.get(fault.where[:1], "text")
        field = "calculation" if field == "target" and form.proof == "calculation" else field
        found.setdefault(field, []).append(Problem(fault.cause, fault.fix))
    return found
