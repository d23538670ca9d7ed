"""When a number of the text varies, the calculation, the hint, the explanation and the choices follow it.

The teacher writes them in plain digits. Each of those numbers is a varied one, the key, a result, or one that stays,
and she is asked whenever it could be two of these. In braces, `{a}` is a named number, `{a + 3}` is calculated from
one, and `{3}` stays. A bank has only the first form, so each calculation is saved under a name of its own.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations
from typing import Any

from jeux.core import french
from jeux.core.keys import Kind, read_number, read_time
from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError, Where, excerpt
from jeux.proof import GOALS, calculate, names_in
from jeux.riddles.calculations import BRACES, with_braces
from jeux.riddles.named_numbers import GAP, NamedNumbers, as_list

_COUNTED = "deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize"
NUMBER_WORDS = {
    **{word: number for number, word in enumerate(_COUNTED.split(), 2)},
    "vingt": 20,
    "trente": 30,
    "quarante": 40,
    "cinquante": 50,
    "soixante": 60,
    "cent": 100,
    "mille": 1000,
    "double": 2,
    "moitié": 2,
    "demi": 2,
    "paire": 2,
    "triple": 3,
    "tiers": 3,
    "quart": 4,
    "quadruple": 4,
    "dizaine": 10,
    "douzaine": 12,
}

_IMPLIED = {"semaine": 7, "heure": 60, "carré": 4, "triangle": 3, "rectangle": 2, "périmètre": 2}
_USUAL_CONSTANTS = (0, 1, 2, 10, 60, 100, 1000)
_AUTOMATIC = re.compile(r"auto_[0-9]+")
_GUARD = re.compile(r"0 <=? (?:answer|auto_\d+)|floor\(((?:answer|auto_\d+)(?: \* 10+)?)\) = \1")
_IN_PROSE = (
    r"(?<![\d,.^])(?<![^\W\dx])(?:[0-9]{1,2}\s?h\s?[0-5][0-9](?![0-9])"
    r"|[0-9]{1,30}(?:[^\S\n][0-9]{3}(?![0-9])){0,9}(?:[.,][0-9]{1,30})?(?![0-9]|(?:e|er|re|ème)\b))"
)
_IN_A_PROOF = re.compile(r'\{[^{}]*\}|"[^"]*"|(?P<digits>(?<![\w.])[0-9]+(?:\.[0-9]+)?(?![\w.]))')
_OPERATIONS = ("{} + {}", "{} - {}", "{} * {}", "{} / {}", "{} mod {}")
_MOST_OPERANDS = 8
_LONGEST_EQUALITY = 100


@dataclass(frozen=True)
class Doubt(Fault):
    """A doubt is about one number of a field. Each of its `options` has a label, and the field's new text."""

    options: tuple[tuple[Message, str], ...] = ()


def numbers_written(text: str) -> list[Fraction]:
    """Returns the numbers that a text gives in digits, outside its braces."""
    return [value for found in re.finditer(_IN_PROSE, BRACES.sub("…", text)) if (value := _value(found[0])) is not None]


def numbers_in_words(text: str, words: Mapping[str, int] = NUMBER_WORDS) -> list[Fraction]:
    """Returns the numbers that a text gives by these words."""
    found = (word if word in words else word.removesuffix("s") for word in re.findall(r"\w+", text.lower()))
    return [Fraction(words[word]) for word in found if word in words]


def as_typed(entry: Mapping[str, Any]) -> dict[str, Any]:
    """Returns an entry with each saved calculation back in its braces, and without the conditions that guard a draw."""
    let = entry.get("let", {})
    formulas = {name: formula for name, formula in let.items() if _AUTOMATIC.fullmatch(name)}

    def spelt(text: str) -> str:
        return re.sub(r"(?<=\{)auto_[0-9]+", lambda name: _for_a_reader(formulas.get(name[0], name[0])), text)

    typed = {**entry, **{key: spelt(entry[key]) for key in _texts(entry)}}
    if formulas:
        typed["let"] = {name: value for name, value in let.items() if name not in formulas}
    if formulas and "choices" in entry:
        texts = list(map(_text_of, entry["choices"]))
        typed["choices"] = list(map(spelt, texts)) if "{auto_" in "".join(texts) else entry["choices"]
    if _is_guarded(entry):
        typed["keep"] = [condition for condition in as_list(entry["keep"]) if not _GUARD.fullmatch(condition)]
    return typed


def followed(
    entry: dict[str, Any], base: Mapping[str, Any], *, is_proof_kept: bool
) -> tuple[dict[str, Any], list[Fault]]:
    """Returns the entry as a bank writes it, and what is in doubt. The digits that `base` had follow only new names."""
    if "let" not in entry:
        return entry, []
    try:
        follower = _Follower(entry, as_typed(base))
    except FaultError:  # reading the riddle will say why
        return entry, []
    done = dict(entry)
    if "proof" in entry and not is_proof_kept:
        done["proof"] = follower.proof(entry["proof"])
    done |= {key: follower.prose(entry[key], (key,)) for key in _texts(entry)}
    if "choices" in entry:
        done["choices"] = [
            follower.prose(choice, ("choices", rank)) if isinstance(choice, str) else choice
            for rank, choice in enumerate(entry["choices"])
        ]
    if entry.get("vary") and (entry["vary"] != base.get("vary") or _is_guarded(base)):
        done["keep"] = [*as_list(entry.get("keep", ())), *follower.guards(done.get("proof", {}))]
    done["let"] = {**entry["let"], **{name: formula for formula, name in follower.saved.items()}}
    faults = [*follower.doubts.values()] or list(follower.unfollowed(done.get("proof")))
    return {key: value for key, value in done.items() if key != "keep" or value}, faults


class _Follower:
    """A follower reads a riddle's fields in turn, and learns from each which numbers are results."""

    def __init__(self, entry: Mapping[str, Any], base: Mapping[str, Any]) -> None:
        self.entry, self.base = entry, base
        self.numbers = NamedNumbers(entry["let"])
        self.values = {name: value for name, value in self.numbers.values.items() if isinstance(value, Fraction)}
        self.varied = [name for name in entry.get("vary", ()) if name in self.values]
        self.new = {name for name in self.varied if name not in base.get("let", ())}
        self.moving = [name for name in self.values if self._depends(name, set(self.varied))]
        self.question = f"{entry.get('title', '')}\n{entry.get('text', '')}"
        self.fixed = {
            *set(numbers_written(self.question)) - {self.values[name] for name in self.new},
            *(value for inside in BRACES.findall(self.question) if (value := _value(inside)) is not None),
            *numbers_in_words(self.question, NUMBER_WORDS | _IMPLIED),
        }
        is_one = isinstance(entry.get("answer"), str) and entry.get("kind") not in (Kind.CHOICE, Kind.EXPRESSION)
        self.key = _value(entry["answer"]) if is_one else None
        self.results: dict[Fraction, str] = {}
        self.saved: dict[str, str] = {}
        self.doubts: dict[Where, Fault] = {}

    def proof(self, proof: Mapping[str, Any]) -> dict[str, Any]:
        done = dict(proof)
        for key in (key for key in proof if key == "given" or key in GOALS):
            separator = "\n" if key == "given" else " ; "
            old = separator.join(as_list(self.base.get("proof", {}).get(key, ())))
            parts = self._expression(separator.join(as_list(proof[key])), old, ("proof", key)).split(separator)
            done[key] = separator.join(parts) if isinstance(proof[key], str) else parts
        for formula in self._calculated(done):
            self.results[self._calculate(formula) or Fraction(0)] = formula
        return done

    def prose(self, text: str, where: Where) -> str:
        old = " ".join(map(_text_of, self.base.get("choices", ()))) if where[1:] else self.base.get(str(where[0]), "")
        olds, done, end = numbers_written(old), "", 0
        key = self.entry["answer"] if self.key is not None and not read_time(self.entry["answer"]) else ""
        as_a_whole = rf"(?<![\d/]){re.escape(key)}(?![\d/])|" if re.search(r"[/a-z]", key) else ""
        for found in re.finditer(rf"\{{[^{{}}]*\}}|(?P<digits>{as_a_whole}{_IN_PROSE})", text):
            done, end = done + text[end : found.start()], found.end()
            value = _value(found["digits"] or "")
            if value is None or not self.varied or (value in olds and not self.new):
                done += self._in_old_formula(found, where) if found[0] in old else found[0]
            else:
                meanings = self._meanings(value, done, where[0] in ("text", "title"), is_old=value in olds)
                done += self._chosen(found, meanings, where, ":time" * bool(read_time(found[0])))
        return BRACES.sub(self._gap, done + text[end:])

    def guards(self, proof: Mapping[str, Any]) -> Iterator[str]:
        """Yields the conditions that keep the key and each result as whole, as short and as positive as the base's."""
        calculated = self._calculated(proof)
        values = {self._name(formula): self._calculate(formula) for formula in (*calculated, *list(self.saved))}
        if not calculated and self.entry.get("kind", Kind.NUMBER) == Kind.NUMBER:
            values["answer"] = self.key
        is_a_fraction, is_rounded = "/" in str(self.entry.get("answer")), "within" in self.entry
        for name, value in values.items():
            if value is not None and value >= 0:
                yield f"0 {'<' if value else '<='} {name}"
            places = None if value is None or (is_a_fraction and value % 1) else french.decimal_places(value)
            if places is not None and not is_rounded:
                scaled = f"{name} * {10**places}" if places else name
                yield f"floor({scaled}) = {scaled}"

    def unfollowed(self, proof: Mapping[str, Any] | None) -> Iterator[Fault]:
        """Yields a fault for each varied number that the key, the figure or a text would not follow."""
        used, before = self._behind(proof), self._behind(self.base.get("proof"))
        for name in (name for name in self.entry.get("vary", ()) if name in self.new or name in before - used):
            gap = f"{{{name}}}"
            if not proof:
                cause = msg("{gap} varies, and nothing calculates the key of a draw.", gap=gap)
                yield Fault(cause, msg("Give the calculation, under “The proof”."), ("vary",))
            elif name not in used:
                cause = msg("{gap} varies, and the proof does not use it.", gap=gap)
                fix = msg("Write the whole calculation from the numbers of the text, with {gap} in it.", gap=gap)
                yield Fault(cause, fix, ("vary",))
            if name in self.new and self.values[name] in numbers_written(self._figure):
                cause = msg("The figure shows the value of {gap}, and would not change with it.", gap=gap)
                yield Fault(cause, msg("Remove the figure, or stop this number from varying."), ("vary",))
        moving = {*(self.values[name] for name in self.new), *([self.key] if self.new else [])} - self.fixed - {2}
        for key in ("hint", "explanation"):
            if moving.intersection(numbers_in_words(self.entry.get(key, ""))):
                cause = msg("A number that varies is written in words here, and would not change.")
                yield Fault(cause, msg("Write it in digits."), (key,))
        if self.new and proof and self.entry.get("kind") in (Kind.LIST, Kind.SET) and not self._calculated(proof):
            domains = proof.get("unknowns", {}).values()
            if "real" in domains or "positive" in domains or any("/" in str(proof.get(goal)) for goal in GOALS):
                cause = msg("The values of this list might not be whole in a draw.")
                yield Fault(cause, msg("Ask for unknowns that have a range, such as 1..99."), ("vary",))

    def _behind(self, proof: Mapping[str, Any] | None) -> set[str]:
        """Returns the names that a proof depends on. One that reads the figure or the choices depends on them all."""
        words = re.findall(r"\w+", str(proof))
        reads_the_card = any(word == "choice" or word.startswith("figure") for word in words)
        return self.numbers.with_ingredients([*words, *(self.values.keys() - self.new if reads_the_card else ())])

    def _expression(self, text: str, old: str, where: Where) -> str:
        """Follows the numbers of a proof. Where one of them stands twice, only the teacher knows which one varies."""
        written = [Fraction(found[0]) for found in _IN_A_PROOF.finditer(text) if found["digits"]]
        olds = [Fraction(found[0]) for found in _IN_A_PROOF.finditer(old) if found["digits"]]
        words = re.findall(r"\w+", text)

        def follow(found: re.Match[str]) -> str:
            if not found["digits"] or not self.varied or ((value := Fraction(found[0])) in olds and not self.new):
                return found[0]
            among = self.new if value in olds else set(self.varied)
            meanings: list[str | None] = [each for each in self._spellings(among) if self._calculate(each) == value]
            is_twice = written.count(value) > 1 or any(names_in(each or "") & {*words} for each in meanings)
            if meanings and (is_twice or value in self.fixed):
                meanings.append(None)
            elif not meanings and not self.fixed & {value, value * 100, value / 60}:
                meanings = self._guesses(value, among, is_old=value in olds)
            return self._chosen(found, meanings or [None], where)

        return BRACES.sub(self._term, _IN_A_PROOF.sub(follow, text))

    def _spellings(self, names: set[str]) -> Iterator[str]:
        """Yields how a proof may hold the shown numbers that follow these, such as a percentage as a share."""
        shown = {*BRACES.findall(re.sub(r":\w+\}", "}", self.question)), *re.findall(r"\w+", self._figure)}
        for name in (name for name in self.moving if name in shown and self._depends(name, names)):
            yield name
            if re.search(rf"\{{{name}\}}\s*%", self.question):
                yield f"{name} / 100"
            if re.search(rf"\{{{name}\}}\s*h(?:eures?)?\b", self.question):
                yield f"60 * {name}"

    def _meanings(self, value: Fraction, before: str, is_in_question: bool, *, is_old: bool) -> list[str | None]:
        """Returns what this number of a text may stand for: formulas, and None if it may be one that stays."""
        among = self.new if is_old else set(self.varied)
        named: list[str | None] = [n for n in self.moving if self.values[n] == value and self._depends(n, among)]
        if is_in_question:
            return [*named, None]
        if formula := self._left_side(before, value):
            if self._depends(formula, among):
                is_the_key = value == self.key and _terms(formula) == _terms(self.results.get(value, formula))
                self.results[value] = formula
                return ["answer" if is_the_key else formula]
            self.fixed.add(value)
            return [None]
        if value == self.key and not (is_old and self.base.get("vary")):
            named.append("answer")
        elif value in self.results and self._depends(self.results[value], among):
            named.append(self.results[value])
        if value in self.fixed or (named and value in (0, 1)):
            return [*dict.fromkeys(named), None]
        return [*dict.fromkeys(named)] or self._guesses(value, among, is_old=is_old)

    def _guesses(self, value: Fraction, among: set[str], *, is_old: bool) -> list[str | None]:
        """Returns the meanings of a number that the text does not give. Two Nones mean that only the teacher knows."""
        constants = [french.number(each).replace(",", ".") for each in sorted(self.fixed) if 0 < each < 1000]
        operands = [*self.varied, *constants, *(f"({each})" for each in self.results.values())][:_MOST_OPERANDS]
        formulas = [each.format(*pair) for pair in permutations(operands, 2) for each in _OPERATIONS]
        found = [each for each in formulas if self._depends(each, among) and self._calculate(each) == value]
        found = [each for each in found if "(" not in each] or found
        distinct = {frozenset(each.split()): each for each in reversed(found)}
        if found:
            return [*list(distinct.values())[:3], None]
        return [None] if value in _USUAL_CONSTANTS or (is_old and self.base.get("vary")) else [None, None]

    def _left_side(self, before: str, value: Fraction) -> str | None:
        """Returns the calculation that this text ends with, if an = follows it and it makes this value."""
        if not (equals := re.search(r"([^=\n]*)=\s*$", before[-_LONGEST_EQUALITY:])):
            return None
        for start in re.finditer(r"(?<![\w,.{])[0-9({√]", equals[1]):
            typed = re.sub(r"(?<=\w):time\}", "}", equals[1][start.start() :])
            typed = re.sub(r"[0-9]+\s?h\s?[0-9]{2}", lambda time: str(_value(time[0])), typed)
            key = self.results.get(self.key, "answer") if self.key is not None else "answer"
            formula = BRACES.sub(self._term, with_braces(typed.replace("{answer}", f"{{{key}}}").strip(), ()))
            if _value(formula) is None and self._calculate(formula) == value:
                return formula
        return None

    def _in_old_formula(self, found: re.Match[str], where: Where) -> str:
        """Follows a new name inside a calculation in braces that was saved when this number did not vary yet."""
        if not found[0].startswith("{") or GAP.fullmatch(found[0]):
            return found[0]
        formula = found[0]
        for name in sorted(self.new):
            places = [at for at in re.finditer(_IN_PROSE, formula) if _value(at[0]) == self.values[name]]
            named = formula[: places[0].start()] + name + formula[places[0].end() :] if places else formula
            if len(places) > 1 or (places and self.values[name] in self.fixed):
                self._ask(found, where, [named, f"{{({formula[1:-1]})}}"])
            formula = named
        return formula

    def _chosen(self, found: re.Match[str], meanings: list[str | None], where: Where, style: str = "") -> str:
        """Returns the number in braces as its first meaning has it, and asks if it has others."""
        texts = [
            f"{{{found[0]}}}" if each is None else f"{{{_for_a_reader(each)}{'' if each == 'answer' else style}}}"
            for each in meanings
        ]
        if len(meanings) > 1:
            self._ask(found, where, list(dict.fromkeys(texts)))
        return found[0] if None in meanings else texts[0]

    def _ask(self, found: re.Match[str], where: Where, texts: list[str]) -> None:
        before, after = found.string[: found.start()], found.string[found.end() :]
        around = f"{' '.join(before[-18:].split(' ')[len(before) > 18 :])}[{found[0]}]{after[:14]}"
        cause = msg("Does {number} change with the draw, in “{words}”?", number=found[0], words=excerpt(around, 80))
        fix = msg("Choose below, or write how it is calculated in braces, as in {example}.", example=self._example)
        options = tuple((_label(text, found[0]), before + text + after) for text in texts)
        self.doubts.setdefault(where, Doubt(cause, fix, where, options))

    @property
    def _figure(self) -> str:
        figure = self.entry.get("figure", {})
        return " ; ".join(str(value) for key, value in figure.items() if key not in ("file", "height"))

    @property
    def _example(self) -> str:
        return f"{{{self.varied[0]} + 1}}"

    def _term(self, braces: re.Match[str]) -> str:
        """Returns what stands in braces as a proof writes it."""
        inside = with_braces(braces[1].strip(), self.values)
        return inside if re.fullmatch(r"[\w.]+", inside) else f"({inside})"

    def _gap(self, braces: re.Match[str]) -> str:
        """Returns what stands in braces as a bank's text writes it."""
        if GAP.fullmatch(braces[0]):
            return braces[0]
        if _value(braces[1]) is not None:
            return braces[1]
        inside, style = braces[1].removesuffix(":time"), ":time" * braces[1].endswith(":time")
        formula = with_braces(inside.strip(), self.values)
        is_named = self._calculate(formula) is not None and names_in(formula)
        return f"{{{self._name(formula)}{style}}}" if is_named else braces[0]

    def _name(self, formula: str) -> str:
        return self.saved.setdefault(_for_a_proof(formula), f"auto_{len(self.saved) + 1}")

    def _calculated(self, proof: Mapping[str, Any]) -> list[str]:
        """Returns the formulas of a proof that is a mere calculation."""
        formulas = as_list(proof["find"]) if proof.keys() == {"find"} else []
        return formulas if all(self._calculate(each) is not None for each in formulas) else []

    def _calculate(self, formula: str) -> Fraction | None:
        with suppress(FaultError):
            return value if isinstance(value := calculate(formula, self.numbers.values), Fraction) else None
        return None

    def _depends(self, formula: str, names: set[str]) -> bool:
        return not names.isdisjoint(self.numbers.with_ingredients(re.findall(r"\w+", formula)))


def _texts(entry: Mapping[str, Any]) -> list[str]:
    """Returns the keys of the texts that may have gaps. The explanation, which has more results, precedes the hint."""
    keys = ("text", "title", "explanation", "hint", *(["answer"] if entry.get("kind") == Kind.EXPRESSION else []))
    return [key for key in keys if isinstance(entry.get(key), str)]


def _label(text: str, number: str) -> Message:
    if text in (f"{{{number}}}", f"{{({number[1:-1]})}}"):
        return msg("No, it stays")
    return msg("Yes, it is the answer") if text == "{answer}" else msg("Yes, it is {gap}", gap=text)


def _terms(formula: str) -> list[str]:
    """Returns what two spellings of one calculation have in common."""
    return sorted(re.findall(r"[\w.]+|[^\s()]", _for_a_proof(formula)))


def _for_a_proof(formula: str) -> str:
    return formula.replace("×", "*").replace("÷", "/")


def _for_a_reader(formula: str) -> str:
    return formula.replace(" * ", " × ")


def _value(written: str) -> Fraction | None:
    in_minutes = re.fullmatch(r"([0-9]{1,6})\s?min", written)
    item = read_number(in_minutes[1] if in_minutes else written) or read_time(written)
    return Fraction(item.value) if item else None


def _text_of(choice: str | Mapping[str, Any]) -> str:
    return choice if isinstance(choice, str) else str(choice.get("text", ""))


def _is_guarded(entry: Mapping[str, Any]) -> bool:
    return any(map(_GUARD.fullmatch, as_list(entry.get("keep", ()))))
