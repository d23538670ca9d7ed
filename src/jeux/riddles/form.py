"""This turns the form of the page Écrire into a bank's entry and back, and words the entry's faults for the form."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from jeux.core import latex
from jeux.core.keys import Kind, read_number
from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError, excerpt
from jeux.core.skills import Skill
from jeux.proof import GOALS
from jeux.riddles.calculations import as_condition, as_expression
from jeux.riddles.named_numbers import as_list

_AS_TYPED = ("level", "title", "picture", "strand", "text", "kind", "answer", "unit")
_ON_THE_KEY = ("hint", "explanation")
_MANY_LINES = ("text", "hint", "explanation", "unknowns", "conditions")
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")
_IN_FRENCH = {"real": "réel", "positive": "positif"}
_DOMAINS = {"reel": "real", **{french: domain for domain, french in _IN_FRENCH.items()}}
_EMPTY_SET = "aucun"

# A bank's faults speak of YAML. Someone who sees a form is told these instead.
_REWORDED = {
    "“{key}” is too long.": msg("This is too long."),
    "“{key}” has too many items.": msg("This has too many values."),
    "“{key}” cannot be “{value}”.": msg("“{value}” cannot be used here."),
    "“{answer}” is no answer of the kind “{kind}”.": msg("“{answer}” is not an answer of the chosen kind."),
    "An answer of the kind “{kind}” is a list of numbers or words.": msg("The list is empty."),
    "Write it in square brackets, such as [2, 4, 6].": msg("Put a semicolon after each value, as in “2 ; 4,5 ; 6”."),
    "Write a number such as 12, 1,5 or 3/4, with its unit under “unit”, or set “kind”.": msg(
        "Write a number such as 12, 1,5 or 3/4, with its unit in the next field, or choose another kind."
    ),
    "Remove one, or write “kind: list”.": msg("Remove one, or choose a list in order."),
    "“{text}” is not a domain.": msg("“{text}” does not say which values the unknown can take."),
    "Write “1..99”, “real”, “positive”, or a list such as “[rouge, vert]”.": msg(
        "Write “1..99”, “réel”, “positif”, or a list such as “rouge ; vert”."
    ),
    "A range holds whole numbers. For others, use “real” or a list.": msg(
        "A range holds whole numbers. For others, write “réel” or a list."
    ),
    "Write a range without square brackets, or list its values.": msg("Write either one range, or a list of values."),
    "The name “{name}” is defined twice, in “let” or in the proof.": msg("“{name}” has two lines."),
    "Define it first. To mean a word, put it in double quotes; a word that stands alone needs"
    " single quotes around those: '\"{word}\"'.": msg('Add it to the unknowns or, if it is a word, write "{word}".'),
    "Finish it. Inside [ ] or braces, quote an expression that has a comma.": msg("Finish it."),
    "Close it. Inside [ ] or braces, quote an expression that has a comma.": msg("Close it."),
}


@dataclass(frozen=True)
class RiddleForm:
    """A form holds the fields as typed. `proof` is `none`, `calculation` or `unknowns`, and says which others count."""

    level: str = "2"
    title: str = ""
    picture: str = ""
    strand: str = ""
    text: str = ""
    kind: str = "number"
    answer: str = ""
    unit: str = ""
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

    @classmethod
    def of(cls, typed: Mapping[str, str]) -> "RiddleForm":
        return cls(**{each.name: _cleaned(each.name, typed[each.name]) for each in fields(cls) if each.name in typed})


def _cleaned(name: str, typed: str) -> str:
    """Drops the control characters that come along with pasted text, which no bank may hold."""
    typed = latex.restored(typed, in_double_quotes=False)
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", _LINE_END.sub("\n", typed))).strip()
    return text if name in _MANY_LINES else text.replace("\n", " ")


def entry_of(form: RiddleForm, number: int) -> tuple[dict[str, Any], list[Fault]]:
    """Returns the bank's entry, less any part that cannot be made of what was typed, and the faults of those parts."""
    entry: dict[str, Any] = {"number": str(number), **_filled(form, _AS_TYPED)}
    entry["reward"] = {skill.value: count for skill in Skill if (count := getattr(form, skill)) not in ("", "0")}
    entry |= _filled(form, _ON_THE_KEY)
    if form.kind == Kind.NUMBER:
        del entry["kind"]
    faults = [] if form.text else [Fault(msg("The riddle has no text."), msg("Write it here."), ("text",))]
    for key, read in (("answer", _answer), ("proof", _proof)):
        try:
            entry[key] = read(form)
        except FaultError as error:
            entry[key] = None
            faults += [fault.under(key) for fault in error.faults]
    return {key: value for key, value in entry.items() if value is not None}, faults


def _filled(form: RiddleForm, names: tuple[str, ...]) -> dict[str, str]:
    return {name: typed for name in names if (typed := getattr(form, name))}


def _answer(form: RiddleForm) -> str | list[str]:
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


def _proof(form: RiddleForm) -> dict[str, Any] | None:
    if form.proof == "calculation":
        return {"find": _calculation(form)}
    if form.proof != "unknowns":
        return None
    goal = form.goal if form.goal in GOALS else "find"
    unknowns, given = _unknowns(form.unknowns), _parts(form.conditions, "\n")
    given = [as_condition(condition, unknowns) for condition in given]
    asked = _asked(form.target, goal)
    asked = as_condition(asked, unknowns) if isinstance(asked, str) else [as_condition(a, unknowns) for a in asked]
    return {"unknowns": unknowns, **({"given": given} if given else {}), goal: asked}


def _calculation(form: RiddleForm) -> str | list[str]:
    """Returns what the proof finds. Semicolons part a list's values or, for one value, the steps that lead to it."""
    asked, in_minutes = _asked(form.calculation, "find"), form.kind in (Kind.TIME, Kind.DURATION)
    try:
        if isinstance(asked, str):
            return as_expression(asked, form.answer, in_minutes=in_minutes)
        parts = [as_expression(part, form.answer, in_minutes=in_minutes) for part in asked]
    except FaultError as error:
        raise error.under("find") from None
    return parts[-1] if "=" in asked[0] and form.kind not in (Kind.LIST, Kind.SET) else parts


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


def form_of(entry: Mapping[str, Any]) -> RiddleForm | None:
    """Returns the form of an entry that has passed its schema, or None if saving it would lose or change anything."""
    typed = {key: _joined(entry[key]) for key in (*_AS_TYPED, *_ON_THE_KEY) if key in entry}
    typed |= {skill.value: entry["reward"].get(skill, "0") for skill in Skill}
    typed |= {"answer": _EMPTY_SET} if entry["answer"] == [] else {}
    form = RiddleForm.of(typed | _proof_fields(entry.get("proof", {})))
    return form if _essence(entry_of(form, entry["number"])[0]) == _essence(entry) else None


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


def _essence(entry: Mapping[str, Any]) -> dict[str, Any]:
    """Returns what two spellings of one riddle have in common."""
    proof = entry.get("proof", {})
    return {
        "kind": Kind.NUMBER,
        **{key: value for key, value in entry.items() if value != ""},
        "reward": {skill: count for skill, count in entry["reward"].items() if count != "0"},
        "proof": {**proof, "given": list(as_list(proof.get("given", [])))},
    }


def for_a_form(fault: Fault) -> Fault:
    """Rewords a fault that speaks of YAML."""
    return replace(fault, cause=_reworded(fault.cause), fix=_reworded(fault.fix))


def _reworded(said: Message) -> Message:
    plain = _REWORDED.get(said.template)
    return replace(plain, arguments=said.arguments) if plain else said
