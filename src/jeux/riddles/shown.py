"""Beside its text, a riddle shows a figure and choices. They are drawn here, and its proof may read them."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from jeux.core.keys import LETTERS, read_number, read_time
from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, excerpt
from jeux.core.schemas import schema_faults
from jeux.figures.choices import pictured_choices, with_choices, written_choices
from jeux.figures.fields import Field
from jeux.figures.figure import Figure
from jeux.figures.illustration import Illustration, read_illustration
from jeux.figures.kinds import read_choice_figures, read_figure
from jeux.proof import Constant, Proof, calculate, names_in, plain_word, read_proof
from jeux.riddles.named_numbers import NameCollector, NamedNumbers

_A_LETTER = re.compile(r"\b(?i:réponse|choix|lettre|c.est)(?: est)?(?: l[ae])?[ :]+[A-F]\b(?![-'’])")
CHOICE = "choice"
_FIGURE = re.compile(r"\bfigure(?:_[0-9]+)?\b")
_POINT = 25.4 / 72


@dataclass(frozen=True)
class Shown:
    """A riddle shows one `figure`, which holds its choices too. The rest is for its proof and its marker.

    `contents` are the figure's grids, by the names that a proof gives them. Each choice has one of the `values`, and
    one of the `texts`, which is empty for a picture. The `names` of `let` went into what is printed.
    """

    figure: Figure | Illustration | None = None
    contents: tuple[tuple[str, Constant], ...] = ()
    values: tuple[Constant, ...] = ()
    texts: tuple[str, ...] = ()
    names: frozenset[str] = frozenset()


def read_shown(data: Mapping[str, Any], numbers: NamedNumbers, folder: Path) -> Shown:
    """Draws the figure and the choices of a riddle whose data has passed the schema, or raises `FaultError`."""
    collector, shown = NameCollector(numbers), Shown()
    try:
        if (figure := data.get("figure")) and figure["kind"] == "picture":
            shown = Shown(read_illustration(figure, folder))
        elif figure:
            drawn = read_figure(figure, collector)
            grids = [(f"figure_{n}", _grid_value(grid)) for n, grid in enumerate(drawn.contents, 1)]
            shown = Shown(drawn, (*(("figure", value) for _, value in grids[:1]), *grids))
    except FaultError as error:
        raise error.under("figure") from None
    try:
        if "choices" in data:
            shown = _with_choices(shown, data["choices"], collector, points=14 if int(data["level"]) == 1 else 12)
    except FaultError as error:
        raise error.under("choices") from None
    return replace(shown, names=frozenset(collector.names))


def reads_what_is_shown(data: Mapping[str, Any]) -> bool:
    """Tells whether a riddle has to be drawn before it can be proved."""
    return "choices" in data or ("figure" in data and bool(_FIGURE.search(str(data["proof"]))))


def proof_of(data: Mapping[str, Any], numbers: NamedNumbers, shown: Shown) -> Proof:
    """Reads a riddle's proof, in which `figure` is what its figure holds, and `choice` is any one of its choices."""
    written = data["proof"]
    taken = {*numbers.values, *written.get("unknowns", ()), *written.get("start", ())}
    mentioned = set(_FIGURE.findall(str(written))) - taken
    contents = {name: value for name, value in shown.contents if name in mentioned}
    has_choice = shown.values and CHOICE not in taken and re.search(rf"\b{CHOICE}\b", str(written))
    unknowns = {CHOICE: shown.values} if has_choice else {}
    if declared := sorted(numbers.letters & {*written.get("unknowns", ())}):
        cause = msg("“{name}” stands for any number in the key, so it is no unknown.", name=declared[0])
        fix = msg("Write it as in “find: 2 * (x + 3) + 2 * x”, or remove the proof.")
        raise FaultError(Fault(cause, fix, ("unknowns",)))
    unknowns |= dict.fromkeys(sorted(numbers.letters - taken), (Fraction(1),))
    proof = read_proof(written, numbers.values | contents, numbers.formulas, unknowns)
    if not (contents or shown.values):
        return proof
    in_values = (names_in(each["value"]) for each in data.get("choices", ()) if _has(each, "value"))
    names = (proof.names - contents.keys()).union(shown.names & numbers.values.keys(), *in_values)
    return replace(proof, names=names)


def named_letters(data: Mapping[str, Any]) -> dict[str, str]:
    """Returns the words by which each text of a riddle names one of its choices, such as “réponse B”."""
    keys = ("text", "hint", "explanation") if "choices" in data else ()
    return {key: found[0] for key in keys if (found := _A_LETTER.search(data.get(key, "")))}


def shuffled(data: Mapping[str, Any], seed: str) -> Mapping[str, Any]:
    """Returns a riddle's data with its choices in the order that the seed gives, and its key following them.

    They keep their order if a text names one by its letter.
    """
    if "choices" not in data or named_letters(data):
        return data
    order = sorted(range(len(data["choices"])), key=lambda n: hashlib.sha256(f"{seed} choice {n}".encode()).digest())
    letter = LETTERS[order.index(LETTERS.index(data["answer"].strip().upper()))]
    return {**data, "choices": [data["choices"][n] for n in order], "answer": letter}


def _with_choices(shown: Shown, entries: Sequence[Any], collector: NameCollector, points: int) -> Shown:
    are_figures = [_has(each, "kind") for each in entries]
    if any(are_figures) and not all(are_figures):
        raise FaultError(Fault(msg("Some choices are texts and some are figures."), msg("Make them all alike.")))
    if all(are_figures):
        specs = [{key: value for key, value in each.items() if key != "value"} for each in entries]
        if faults := [fault.under(n) for n, spec in enumerate(specs) for fault in schema_faults(spec, "figure")]:
            raise FaultError(*faults)
        figures = read_choice_figures(specs, collector, in_one_row=shown.figure is not None)
        drawn, texts = pictured_choices(figures, in_one_row=shown.figure is not None), [""] * len(entries)
        looks: list[object] = [(each.shapes, each.lettering, each.pictures) for each in figures]
        plain = [_grid_value(each.contents[0]) if each.contents else f"({n})" for n, each in enumerate(figures)]
    else:
        fields = [field["text"] for field in Field(entries, collector).entries("text")]
        texts = [field.text for field in fields]
        _check_texts(texts)
        drawn, looks = written_choices(fields, points * _POINT), [text.casefold() for text in texts]
        plain = [_value(field.filled) for field in fields]
    values = [
        _own_value(each, n, collector.numbers) if _has(each, "value") else plain[n] for n, each in enumerate(entries)
    ]
    _check_distinct(looks)
    _check_distinct([plain_word(value) if isinstance(value, str) else value for value in values])
    return replace(shown, figure=with_choices(shown.figure, drawn), values=tuple(values), texts=tuple(texts))


def _has(entry: object, key: str) -> bool:
    return isinstance(entry, dict) and key in entry


def _value(text: str) -> Constant:
    item = read_number(text) or read_time(text)
    return Fraction(item.value) if item else " ".join(text.split())


def _grid_value(word: str) -> Constant:
    """Returns a grid as a word, unless it is one cell with a number. `120 240` is two cells."""
    return word if " " in word else _value(word)


def _own_value(entry: Mapping[str, str], rank: int, numbers: NamedNumbers) -> Constant:
    try:
        item = read_number(entry["value"]) or read_time(entry["value"])
        return item.value if item else calculate(entry["value"], numbers.values)
    except FaultError as error:
        raise error.under(rank, "value") from None


def _check_texts(texts: Sequence[str]) -> None:
    for rank, text in enumerate(texts):
        if not text.strip():
            raise FaultError(Fault(msg("A choice is empty."), msg("Write it, or remove it."), (rank,)))
        if {text.strip().upper(), text.split()[-1]} & set(LETTERS[: len(texts)]):
            cause = msg("The choice “{text}” could be taken for the letter of a choice.", text=excerpt(text))
            fix = msg("Name the things otherwise, by numbers for instance, or ask for the letter with “kind: text”.")
            raise FaultError(Fault(cause, fix, (rank,)))


def _check_distinct(choices: Sequence[object]) -> None:
    for rank, choice in enumerate(choices):
        if (first := choices.index(choice)) < rank:
            cause = msg("Choices {first} and {second} are the same.", first=LETTERS[first], second=LETTERS[rank])
            raise FaultError(Fault(cause, msg("Change one, or remove it."), (rank,)))
