"""The form of the page Écrire becomes a bank's entry and back.

A form may start from an entry, its `base`. Whatever the form does not show, or shows and leaves alone, stays as it is.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any

from jeux.core import latex
from jeux.core.keys import LETTERS, Kind, read_number, read_time
from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError, excerpt
from jeux.core.skills import Skill
from jeux.proof import GOALS
from jeux.riddles.bank import AGES_OF_LEVEL
from jeux.riddles.calculations import BRACES, as_expression, named_side, with_braces
from jeux.riddles.following import as_typed, followed
from jeux.riddles.named_numbers import GAP, as_list
from jeux.riddles.topics import topic_key

Entry = Mapping[str, Any]

CHOICE_FIELDS = tuple(f"choice_{letter.lower()}" for letter in LETTERS)
TOPIC_FIELDS = ("topic_1", "topic_2", "topic_3")

_AS_TYPED = ("level", "title", "picture", "strand", "difficulty", "text", "kind", "unit", "hint", "explanation")
_ORDER = (
    *("number", "level", "title", "picture", "strand", "family", "ages", "difficulty", "topics", "let", "vary", "keep"),
    *("text", "figure", "kind", "choices", "answer", "unit", "accept", "lowest_terms", "within", "reward"),
    *("hint", "explanation", "proof"),
)
_RANGE = re.compile(r"(.+?)\s*\.\.\s*(.+?)(?:\s+step\s+(.+))?")
_QUANTITY = re.compile(r"(?:\{(\w+)\}|(-?[0-9][0-9\s.,/]*?))\s*[^\d\s{}.,/][^\d{}]*")
_MANY_LINES = ("text", "hint", "explanation", "unknowns", "conditions", "accept")
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")
_IN_FRENCH = {"real": "réel", "positive": "positif"}
_DOMAINS = {"reel": "real", **{word: domain for domain, word in _IN_FRENCH.items()}}
_EMPTY_SET = "aucun"
_A_VALUE = msg("Write a number such as 12 or 1,5, or a time such as 8 h 15.")
_ORIGIN_IS_GONE = msg("The riddle that this one started from is no longer there.")


@dataclass(frozen=True)
class NumberRow:
    """A named number has a `value` on the base card. It varies from `least` to `most`, or `among` a list, or not."""

    name: str
    value: str = ""
    least: str = ""
    most: str = ""
    step: str = ""
    among: str = ""


@dataclass(frozen=True)
class RiddleForm:
    """A form holds the fields as typed. `origin` is the number of the riddle that it started from.

    `proof` is `none`, `calculation`, `unknowns` or `kept`, and says which others count. `figure` is `none`, `kept` or
    `new`, and a new one is the `photo`, in base 64. `checked` says that what is kept still suits the text.
    """

    level: str = "2"
    title: str = ""
    picture: str = ""
    strand: str = ""
    youngest: str = ""
    oldest: str = ""
    difficulty: str = ""
    topic_1: str = ""
    topic_2: str = ""
    topic_3: str = ""
    text: str = ""
    numbers: tuple[NumberRow, ...] = ()
    figure: str = "none"
    photo: str = ""
    description: str = ""
    height: str = ""
    kind: str = "number"
    choice_a: str = ""
    choice_b: str = ""
    choice_c: str = ""
    choice_d: str = ""
    choice_e: str = ""
    choice_f: str = ""
    right: str = ""
    answer: str = ""
    unit: str = ""
    accept: str = ""
    lowest_terms: str = ""
    within: str = ""
    intelligence: str = "1"
    strength: str = "0"
    agility: str = "0"
    hint: str = ""
    explanation: str = ""
    proof: str = "none"
    calculation: str = ""
    unknowns: str = ""
    conditions: str = ""
    goal: str = "find"
    target: str = ""
    origin: str = ""
    checked: str = ""

    @classmethod
    def of(cls, typed: Mapping[str, str]) -> "RiddleForm":
        """Reads a page's fields. Those of the named number `a` are `value-a`, `least-a` and so on."""
        names = [key.removeprefix("value-") for key in typed if key.startswith("value-")]
        parts = [each.name for each in fields(NumberRow)[1:]]
        rows = (NumberRow(name, *(_cleaned(part, typed.get(f"{part}-{name}", "")) for part in parts)) for name in names)
        texts = {each.name: _cleaned(each.name, typed[each.name]) for each in fields(cls) if each.name in typed}
        return cls(**{**texts, "numbers": tuple(rows)})  # type: ignore[arg-type]


def _cleaned(name: str, typed: str) -> str:
    """Drops the control characters that come along with pasted text, which no bank may hold."""
    typed = latex.restored(typed, in_double_quotes=False)
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", _LINE_END.sub("\n", typed))).strip()
    return text if name in _MANY_LINES else text.replace("\n", " ")


def entry_of(form: RiddleForm, number: int, base: Entry | None = None) -> tuple[dict[str, Any], list[Fault]]:
    """Returns the bank's entry, less any part that cannot be made of what was typed, and the faults of those parts."""
    before, typed = (form_of(base), as_typed(base)) if base else (None, {})
    entry: dict[str, Any] = {**typed, "number": str(number)}
    faults = [] if form.text else [Fault(msg("The riddle has no text."), msg("Write it here."), ("text",))]
    for key, (names, read) in _PARTS.items():
        if before and all(getattr(form, name) == getattr(before, name) for name in names):
            continue
        try:
            entry[key] = read(form, typed)
        except FaultError as error:
            entry[key] = None
            faults += [fault.under(key) for fault in error.faults]
    entry = {key: value for key, value in entry.items() if value or (key == "answer" and value == [])}
    if entry.get("kind") == Kind.NUMBER:
        del entry["kind"]
    if form.proof == "none" and entry.get("vary", {}).keys() <= typed.get("vary", {}).keys():
        entry = {key: value for key, value in entry.items() if key not in ("vary", "keep")}
    entry, doubts = followed(entry, base or {}, is_proof_kept=form.proof == "kept")
    if "choices" in entry and form.proof in ("calculation", "unknowns") and '"' not in "".join(_target_of(form)):
        entry["choices"] = _with_values(entry["choices"])
    return {key: entry[key] for key in (*_ORDER, *entry) if key in entry}, faults + doubts


def _target_of(form: RiddleForm) -> tuple[str, ...]:
    return (form.calculation,) if form.proof == "calculation" else (form.conditions, form.target)


def _ages(form: RiddleForm, _: Entry) -> list[str] | None:
    if not (form.youngest or form.oldest):
        return None
    ages = [form.youngest, form.oldest]
    with suppress(ValueError, KeyError):
        first, last = AGES_OF_LEVEL[int(form.level)]
        youngest, oldest = map(int, ages := [form.youngest or str(first), form.oldest or str(last)])
        if oldest < first or youngest > last:
            cause = msg("Level {level} is for ages {first} to {last}.", level=form.level, first=first, last=last)
            raise FaultError(Fault(cause, msg("Change the ages, or the level.")))
        if youngest > oldest:
            raise FaultError(Fault(msg("The ages are the wrong way round."), msg("Put the youngest first.")))
    return ages


def _rows(form: RiddleForm, base: Entry) -> list[NumberRow]:
    """Returns the named numbers, less a new one that has since been taken out of the text."""
    shown = {gap["name"] for gap in GAP.finditer(form.text)}
    return [row for row in form.numbers if row.name in shown or row.name in base.get("let", {})]


def _let(form: RiddleForm, base: Entry) -> dict[str, str]:
    let = dict(base.get("let", {}))
    for row in _rows(form, base):
        old = let.get(row.name, "")
        if row.value and row.value == _unquoted(old):
            continue
        if row.value and old.startswith('"'):
            let[row.name] = '"{}"'.format(row.value.replace('"', ""))
        elif _is_a_value(row.value):
            let[row.name] = row.value
        else:
            raise _unreadable(row, _A_VALUE)
    return let


def _vary(form: RiddleForm, base: Entry) -> dict[str, str | list[str]]:
    vary: dict[str, str | list[str]] = {}
    for row in _rows(form, base):
        old = base.get("vary", {}).get(row.name, "")
        if old and row == _row(row.name, row.value, old):
            vary[row.name] = old
        elif row.among:
            vary[row.name] = _parts(row.among, ";")
        elif row.least and row.most:
            if not old and not all(map(_is_a_value, (row.least, row.most, row.step or "1"))):
                raise _unreadable(row, _A_VALUE)
            vary[row.name] = f"{row.least}..{row.most}" + ("" if row.step in ("", "1") else f" step {row.step}")
        elif row.least or row.most:
            cause = msg("The range of {gap} has only one end.", gap=excerpt(f"{{{row.name}}}"))
            raise FaultError(Fault(cause, msg("Give both, or neither.")))
        if row.among and _is_a_value(row.value) and vary[row.name] != old and not all(map(_is_a_value, vary[row.name])):
            raise _unreadable(row, msg("Put a semicolon after each value, as in “2 ; 4,5 ; 6”."))
    return vary


def _unreadable(row: NumberRow, fix: Message) -> FaultError:
    return FaultError(Fault(msg("{gap} has no value that can be read.", gap=excerpt(f"{{{row.name}}}")), fix))


def _is_a_value(typed: str) -> bool:
    return bool(read_number(typed) or read_time(typed))


def _unquoted(value: str) -> str:
    return found[1] if (found := re.fullmatch('"([^"]*)"', value)) else value


def _row(name: str, value: str, domain: str | list[str]) -> NumberRow:
    if not isinstance(domain, str):
        return NumberRow(name, value, among=" ; ".join(domain))
    return NumberRow(name, value, *(found.groups("") if (found := _RANGE.fullmatch(domain)) else ()))


def _figure(form: RiddleForm, base: Entry) -> dict[str, Any] | None:
    """Returns the figure. A new picture has no file yet: whoever stores it names it."""
    if form.figure not in ("kept", "new"):
        return None
    figure = dict(base.get("figure", {}) if form.figure == "kept" else {"kind": "picture", "file": "?"})
    if not figure:
        raise FaultError(Fault(_ORIGIN_IS_GONE, msg("Remove the figure, or add a picture.")))
    figure["description"] = form.description
    if figure["kind"] == "picture":
        figure["height"] = form.height
    return {key: value for key, value in figure.items() if value or key not in ("description", "height")}


def has_pictured_choices(entry: Entry) -> bool:
    """Tells whether its choices are figures, which a form keeps and cannot edit."""
    return any(isinstance(choice, dict) and "kind" in choice for choice in entry.get("choices", ()))


def _choices(form: RiddleForm, base: Entry) -> list[Any] | None:
    """Returns the choices that are filled in. For a kept proof, each has the value that the base gave its letter."""
    if form.kind != Kind.CHOICE:
        return None
    old = base.get("choices", [])
    if has_pictured_choices(base):
        return list(old)
    texts = {rank: text for rank, name in enumerate(CHOICE_FIELDS) if (text := getattr(form, name))}
    if len(texts) < 2:
        raise FaultError(Fault(msg("It needs two choices at least."), msg("Write them here.")))
    values = {rank: each["value"] for rank, each in enumerate(old) if isinstance(each, dict) and "value" in each}
    if form.proof != "kept" or not values:
        return list(texts.values())
    if old == _with_values(list(map(_text_of, old))):
        return _with_values(list(texts.values()))
    return [{"text": text, "value": values[rank]} if rank in values else text for rank, text in texts.items()]


def _text_of(choice: str | Entry) -> str:
    return choice if isinstance(choice, str) else choice.get("text", "")


def _with_values(choices: list[Any]) -> list[Any]:
    """Gives choices such as `36 cm` their number as a value, which is what a proof finds."""
    found = [_QUANTITY.fullmatch(each) if isinstance(each, str) and not _is_a_value(each) else None for each in choices]
    values = [each[1] or each[2] for each in found if each and (each[1] or read_number(each[2]))]
    if len(set(values)) < len(choices):
        return choices
    return [{"text": text, "value": value} for text, value in zip(choices, values, strict=True)]


def _answer(form: RiddleForm, base: Entry) -> str | list[str]:
    if form.kind == Kind.CHOICE:
        is_pictured = has_pictured_choices(base)
        letters = [
            each for each, name in zip(LETTERS, CHOICE_FIELDS, strict=True) if is_pictured or getattr(form, name)
        ]
        if form.right not in letters:
            raise FaultError(Fault(msg("No choice is marked as the right one."), msg("Tick its letter.")))
        return LETTERS[letters.index(form.right)]
    if not form.answer:
        raise FaultError(Fault(msg("The answer is missing."), msg("Write it here.")))
    if form.kind not in (Kind.LIST, Kind.SET):
        return form.answer
    return [] if form.kind == Kind.SET and form.answer.lower() == _EMPTY_SET else _items(form.answer)


def _items(typed: str) -> list[str]:
    """Cuts a list at its semicolons or, if it has none, at its commas. Refuses a comma that could be a decimal one."""
    bare = typed[1:-1] if typed[0] + typed[-1] in ("[]", "{}") else typed
    if ";" not in bare and any(read_number(part) and "," in part for part in bare.split(", ")):
        cause = msg("A comma in “{text}” could be a decimal one.", text=excerpt(typed))
        raise FaultError(Fault(cause, msg("Put a semicolon after each value, as in “2 ; 4,5 ; 6”.")))
    return _parts(bare, ";" if ";" in bare else ",")


def _parts(typed: str, separator: str) -> list[str]:
    return [part.strip() for part in typed.split(separator) if part.strip()]


def _proof(form: RiddleForm, base: Entry) -> dict[str, Any] | None:
    names = [*base.get("let", {}), *(row.name for row in _rows(form, base))]
    if form.kind == Kind.EXPRESSION:
        names += re.findall("[a-zA-Z]", re.sub("pi|sqrt", "", BRACES.sub("", form.answer)))
    if form.proof == "kept":
        if "proof" not in base:
            raise FaultError(Fault(_ORIGIN_IS_GONE, msg("Write another proof, or choose “No proof”.")))
        return dict(base["proof"])
    if form.proof == "calculation":
        return {"find": _calculation(form, names)}
    if form.proof != "unknowns":
        return None
    goal = form.goal if form.goal in GOALS else "find"
    unknowns = _unknowns(form.unknowns)
    names += unknowns
    given = [with_braces(condition, names) for condition in _parts(form.conditions, "\n")]
    asked = _asked(form.target, goal)
    asked = with_braces(asked, names) if isinstance(asked, str) else [with_braces(each, names) for each in asked]
    firm = [name for name in base.get("proof", {}).get("firm", ()) if name in unknowns]
    return {
        "unknowns": unknowns,
        **({"given": given} if given else {}),
        **({"firm": firm} if firm else {}),
        goal: asked,
    }


def _calculation(form: RiddleForm, names: Collection[str]) -> str | list[str]:
    """Returns what the proof finds. Semicolons part a list's values or, for one value, the steps that lead to it."""
    asked, in_minutes = _asked(form.calculation, "find"), form.kind in (Kind.TIME, Kind.DURATION)
    try:
        parts = [
            with_braces(side, names)
            if (side := named_side(part, names))
            else as_expression(part, form.answer, in_minutes=in_minutes)
            for part in as_list(asked)
        ]
    except FaultError as error:
        raise error.under("find") from None
    is_one = isinstance(asked, str) or ("=" in asked[0] and form.kind not in (Kind.LIST, Kind.SET))
    return parts[-1] if is_one else parts


def _asked(typed: str, goal: str) -> str | list[str]:
    if not (parts := _parts(typed, ";")):
        raise FaultError(Fault(msg("The proof needs this."), msg("Fill it in, or choose “No proof”."), (goal,)))
    if ";" in typed and goal not in ("find", "count"):
        raise FaultError(Fault(msg("This question takes one value."), msg("Remove the semicolon."), (goal,)))
    return parts if ";" in typed else typed


def _unknowns(typed: str) -> dict[str, str | list[str]]:
    unknowns: dict[str, str | list[str]] = {}
    try:
        for line in _parts(typed, "\n"):
            name, domain = _unknown(line)
            if name in unknowns:
                raise FaultError(Fault(msg("“{name}” has two lines.", name=excerpt(name)), msg("Remove one.")))
            unknowns[name] = domain
        if not unknowns:
            raise FaultError(Fault(msg("The proof needs this."), msg("Fill it in, or choose “No proof”.")))
    except FaultError as error:
        raise FaultError(*(fault.under("unknowns") for fault in error.faults)) from None
    return unknowns


def _unknown(line: str) -> tuple[str, str | list[str]]:
    name, _, domain = (part.strip() for part in line.partition(":"))
    if not name or not domain:
        cause = msg("“{line}” does not give a name and its values.", line=excerpt(line))
        raise FaultError(Fault(cause, msg("Write one unknown on each line, as in “lou: 1..99”.")))
    if ";" in domain or domain.startswith("[") or ("," in domain and ".." not in domain):
        return name, _items(domain)
    return name, _DOMAINS.get(domain.lower(), domain)


def _reward(form: RiddleForm, _: Entry) -> dict[str, str]:
    return {skill.value: count for skill in Skill if (count := getattr(form, skill)) not in ("", "0")} or {
        "agility": "0"
    }


def _typed(name: str, *kinds: Kind) -> tuple[tuple[str, ...], Callable[[RiddleForm, Entry], Any]]:
    """Returns the part for a field that is saved as it is typed, for any kind of answer or only for these."""
    return (name, *(["kind"] if kinds else [])), lambda form, _: getattr(form, name) * (not kinds or form.kind in kinds)


_PROOF_FIELDS = ("proof", "calculation", "unknowns", "conditions", "goal", "target", "kind", "answer")
_PARTS: dict[str, tuple[tuple[str, ...], Callable[[RiddleForm, Entry], Any]]] = {
    **{name: _typed(name) for name in _AS_TYPED},
    "lowest_terms": _typed("lowest_terms", Kind.NUMBER),
    "within": _typed("within", Kind.NUMBER),
    "ages": (("youngest", "oldest", "level"), _ages),
    "topics": (TOPIC_FIELDS, lambda form, _: [*dict.fromkeys(filter(None, (getattr(form, n) for n in TOPIC_FIELDS)))]),
    "let": (("numbers", "text"), _let),
    "vary": (("numbers", "text"), _vary),
    "figure": (("figure", "description", "height"), _figure),
    "choices": (("kind", "proof", "numbers", *CHOICE_FIELDS), _choices),
    "answer": (("kind", "answer", "right", *CHOICE_FIELDS), _answer),
    "accept": (("kind", "accept"), lambda form, _: form.kind != Kind.CHOICE and _parts(form.accept, "\n")),
    "reward": (tuple(Skill), _reward),
    "proof": (_PROOF_FIELDS, _proof),
}
"""Each key of an entry is read from these fields, by this function."""


def form_of(entry: Entry) -> RiddleForm:
    """Returns the form of an entry that has passed its schema.

    Its proof is `kept` if the form cannot spell it, or if it has a family, as the shipped riddles and their copies do.
    """
    entry, figure = as_typed(entry), entry.get("figure", {})
    typed = {key: _joined(entry[key]) for key in (*_AS_TYPED, "lowest_terms", "within") if key in entry}
    typed |= {skill.value: entry["reward"].get(skill, "0") for skill in Skill}
    typed |= zip(("youngest", "oldest"), entry.get("ages", ()), strict=False)
    with suppress(FaultError):
        typed |= zip(TOPIC_FIELDS, list(map(topic_key, entry.get("topics", ()))), strict=False)
    if not has_pictured_choices(entry):
        typed |= zip(CHOICE_FIELDS, map(_text_of, entry.get("choices", ())), strict=False)
    answer = _EMPTY_SET if entry["answer"] == [] else _joined(entry["answer"])
    typed |= {"right": answer.upper()} if entry.get("kind") == Kind.CHOICE else {"answer": answer}
    typed |= {"accept": "\n".join(as_list(entry.get("accept", ()))), "origin": entry["number"]}
    typed |= {"figure": "kept", "description": figure.get("description", "")} if figure else {}
    typed |= {"height": figure.get("height", "")} if figure.get("kind") == "picture" else {}
    vary = entry.get("vary", {})
    rows = tuple(
        _row(name, _unquoted(value), vary.get(name, ""))
        for name, value in entry.get("let", {}).items()
        if name in vary or _is_a_value(value) or _unquoted(value) != value
    )
    form = replace(RiddleForm.of(typed | _proof_fields(entry.get("proof", {}))), numbers=rows)
    return replace(form, proof="kept") if "proof" in entry and ("family" in entry or not _spells(form, entry)) else form


def _spells(form: RiddleForm, entry: Entry) -> bool:
    """Tells whether the form's fields give back the entry's proof."""
    with suppress(FaultError):
        one, other = ({**p, "given": as_list(p.get("given", []))} for p in (_proof(form, entry) or {}, entry["proof"]))
        return one == other
    return False


def _proof_fields(proof: Mapping[str, Any]) -> dict[str, str]:
    goal = next((key for key in proof if key in GOALS), None)
    if goal is None:
        return {}
    if "unknowns" not in proof:
        return {"proof": "calculation", "calculation": _joined(proof[goal])}
    domains = {name: _joined(domain) for name, domain in proof["unknowns"].items()}
    return {
        "proof": "unknowns",
        "unknowns": "\n".join(f"{name}: {_IN_FRENCH.get(domain, domain)}" for name, domain in domains.items()),
        "conditions": "\n".join(as_list(proof.get("given", []))),
        "goal": goal,
        "target": _joined(proof[goal]),
    }


def _joined(value: str | list[str]) -> str:
    return value if isinstance(value, str) else " ; ".join(value) + " ;" * (len(value) == 1)
