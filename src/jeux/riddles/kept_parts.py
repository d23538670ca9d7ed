"""A form keeps the parts of its base that it cannot show, such as a drawn figure. An edit must not leave them false."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from jeux.core import french
from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, excerpt
from jeux.proof import calculate
from jeux.riddles.following import numbers_in_words, numbers_written
from jeux.riddles.form import CHOICE_FIELDS, Entry, RiddleForm, form_of, has_pictured_choices
from jeux.riddles.named_numbers import GAP, NamedNumbers, conditions_without_key

_QUESTION = ("text", "unit", "figure", *CHOICE_FIELDS)


def needs_a_look(form: RiddleForm, base: Entry) -> bool:
    """Tells whether the question or its numbers have changed, while a proof or a drawing is kept."""
    before = form_of(base)
    has_changed = any(getattr(form, name).split() != getattr(before, name).split() for name in _QUESTION)
    return (has_changed or form.numbers != before.numbers) and (form.proof == "kept" or _keeps_a_drawing(form, base))


def kept_faults(form: RiddleForm, entry: Entry, base: Entry) -> Iterator[Fault]:
    """Yields what an edit has surely made false, and asks the teacher about what no program can tell."""
    before = form_of(base)
    if form.proof == "kept" and (lost := _lost_numbers(base, entry)):
        cause = msg("The text no longer gives {numbers}, and the proof that is kept does not know.", numbers=lost)
        fix = msg("Put it back, and change values under “The numbers”. Or else write another proof, or choose none.")
        yield Fault(cause, fix, ("text",))
    elif needs_a_look(form, base) and not form.checked:
        cause = msg("The riddle has changed, and its figure or its proof was made for the earlier one.")
        yield Fault(cause, msg("Tick this if they still hold. If not, remove or replace them."), ("checked",))
    if form.accept and form.accept == before.accept and form.answer != before.answer and "{" not in form.accept:
        cause = msg("The answer has changed, and these spellings have not.")
        yield Fault(cause, msg("Correct it, or remove it."), ("accept",))
    if entry.get("let") != base.get("let") and _broken(entry) - _broken(base):
        cause = msg("These values break a condition that the riddle rests on.")
        yield Fault(cause, msg("Take the values of one of the draws, or put the earlier ones back."), ("let",))


def kept_warnings(form: RiddleForm, entry: Entry, base: Entry) -> Iterator[Fault]:
    """Yields a warning for each part that still says a name which the text has lost, and if it no longer varies."""
    names = set(re.findall(r"(?<=[^.?!\s] )[A-ZÀ-Ý]\w+", base["text"])) - set(re.findall(r"\w+", form.text))
    for key in ("figure", "hint", "explanation", "title"):
        if left := tuple(sorted(names.intersection(re.findall(r"\w+", str(entry.get(key, "")))))):
            cause = msg("This still says {names}, which the text no longer does.", names=left)
            yield Fault(cause, msg("Check that they agree."), (key,))
    if base.get("vary") and form.proof == "none":
        yield Fault(
            msg("With no proof, its numbers no longer vary."), msg("Give a proof to keep the draws."), ("vary",)
        )


def _keeps_a_drawing(form: RiddleForm, base: Entry) -> bool:
    is_drawn = form.figure == "kept" and base.get("figure", {}).get("kind") not in (None, "picture")
    return is_drawn or (form.kind == "choice" and has_pictured_choices(base))


def _lost_numbers(base: Entry, entry: Entry) -> tuple[str, ...]:
    """Returns the numbers that the base's text gave and the entry's does not. One in words must have been replaced."""
    old, new = base["text"], entry.get("text", "")
    words, new_words = Counter(numbers_in_words(old)), Counter(numbers_in_words(new))
    digits, new_digits = Counter(numbers_written(old)), Counter(numbers_written(new))
    lost = set(digits) - set(new_digits) - set(new_words)
    if (new_words + new_digits) - (words + digits):
        lost |= set((words + digits) - (new_words + new_digits))
    gone = _gaps(old) - _gaps(new)
    with suppress(FaultError):
        values = NamedNumbers(base.get("let", {})).values
        gone = {name for name in gone if isinstance(values.get(name), Fraction) or name in base.get("vary", ())}
    return (*map(french.number, sorted(lost)), *(excerpt(f"{{{name}}}") for name in sorted(gone)))


def _gaps(text: str) -> set[str]:
    return {gap["name"] for gap in GAP.finditer(text) if gap["one"] is None}


def _broken(entry: Entry) -> set[str]:
    """Returns the conditions on a draw that the entry's own values do not meet."""
    with suppress(FaultError):
        values = NamedNumbers(entry.get("let", {})).values
        return {condition for condition in conditions_without_key(entry) if not calculate(condition, values)}
    return set()
