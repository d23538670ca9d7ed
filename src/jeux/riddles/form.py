"""The form of the page Écrire becomes a bank's entry and back, and the entry's faults are reworded for the form."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from typing import Any

from jeux.core import french, latex
from jeux.core.keys import MINUTES_IN_A_DAY, Kind, read_number
from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError, excerpt
from jeux.core.skills import Skill
from jeux.proof import GOALS, calculate, names_in
from jeux.riddles.named_numbers import as_list
from jeux.riddles.written_maths import MINUTE, PERCENT, MathsLexeme, changes_a_number, split_maths

_AS_TYPED = ("level", "title", "picture", "strand", "text", "kind", "answer", "unit")
_ON_THE_KEY = ("hint", "explanation")
_MANY_LINES = ("text", "hint", "explanation", "unknowns", "conditions")
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")
_IN_FRENCH = {"real": "réel", "positive": "positif"}
_DOMAINS = {"reel": "real", **{word: domain for domain, word in _IN_FRENCH.items()}}
_EMPTY_SET = "aucun"

_EQUALS = re.compile(r"(?<![<>!=])=(?!=)")
_IN_WORDS = {"fois": "*", "multiplié par": "*", "divisé par": "/", "plus": "+", "moins": "-", "au carré": "^2"}
_OPERATION = re.compile(rf"(?<![^\W\d])(?:{'|'.join(_IN_WORDS)})(?![^\W\d])", re.IGNORECASE)
_SHARE_OF = re.compile(r"(%|[0-9]/[0-9]+)\s*de\b")
_BY_A_FRACTION = re.compile(r"÷\s*[0-9]+/[0-9]")
_WITH_REMAINDER = re.compile(
    r"(?P<whole>[^=]+)[:÷/]\s*(?P<part>[0-9]{1,9})\s*=\s*(?P<quotient>[0-9]{1,9})[\s,(]*(?:et\s)?(?:il\s)?(?:reste|r)"
    r"[\s:=]*(?P<rest>[0-9]{1,9})[\s).]*",
    re.IGNORECASE,
)
_LONGEST_CALCULATION = 2000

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
    given = [_as_condition(condition, unknowns) for condition in given]
    asked = _asked(form.target, goal)
    asked = _as_condition(asked, unknowns) if isinstance(asked, str) else [_as_condition(a, unknowns) for a in asked]
    return {"unknowns": unknowns, **({"given": given} if given else {}), goal: asked}


def _calculation(form: RiddleForm) -> str | list[str]:
    """Returns what the proof finds. Semicolons part a list's values or, for one value, the steps that lead to it."""
    asked, in_minutes = _asked(form.calculation, "find"), form.kind in (Kind.TIME, Kind.DURATION)
    try:
        if isinstance(asked, str):
            return _as_expression(asked, form.answer, in_minutes=in_minutes)
        parts = [_as_expression(part, form.answer, in_minutes=in_minutes) for part in asked]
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


# A calculation as a teacher types it, respelt for the prover: `7 x 6 = 42` becomes `7 * 6`


def _as_expression(typed: str, key: str, *, in_minutes: bool = False) -> str:
    """Returns the side that calculates, once every side is found to have the same value.

    What cannot be respelt is left for the prover to explain. `in_minutes` says that the key is a time or a duration.
    """
    if len(typed) > _LONGEST_CALCULATION:
        return typed
    if division := _WITH_REMAINDER.fullmatch(typed):
        return _in_whole_numbers(division, key)
    written = [side for side in _sides(typed) if side not in ("", "?", "…", "...")]
    if len(written) > 1 and all(letter.isalpha() or letter in " '’" for letter in written[0]):  # total = 7 x 6
        del written[0]
    units = {lexeme.unit for lexeme in split_maths(typed) if lexeme.unit and lexeme.unit != PERCENT}
    if not in_minutes and len({(unit.measure, unit.size) for unit in units}) > len({unit.measure for unit in units}):
        cause = msg("This calculation mixes units.")
        raise FaultError(Fault(cause, msg("Write all its numbers in the unit of the answer.")))
    sides = {side: side if _is_read(side, ()) else _respelt(side, (), in_minutes) for side in written}
    values = {side: calculate(expression, {}) for side, expression in sides.items()} if len(sides) > 1 else {}
    first = next((side for side in sides if not _is_one_number(side)), written[0] if written else "")
    if values and written[-1].endswith("%") and values[written[-1]] == 100 * values[first]:  # 1/4 = 25 %
        is_a_share = (number := read_number(key)) and number.value == values[first]
        return sides[first] if is_a_share else f"100 * ({sides[first]})"
    for side, value in values.items():
        if value != values[first] and not (in_minutes and _is_a_day_apart(value, values[first])):
            cause = msg(
                "“{calculation}” makes {value}, not “{result}”.",
                calculation=excerpt(first),
                value=excerpt(_shown(values[first], in_minutes)),
                result=excerpt(side),
            )
            raise FaultError(Fault(cause, msg("Correct it. For several steps, use brackets: (7 x 6) + 3.")))
    return sides.get(first, typed)


def _as_condition(typed: str, unknowns: Collection[str]) -> str:
    """Returns an expression about these unknowns. It is respelt only if that is what makes it readable."""
    if len(typed) > _LONGEST_CALCULATION or _is_read(typed, unknowns):
        return typed
    respelt = _respelt(typed, unknowns, in_minutes=True, keep_nouns=True)
    return respelt if _is_read(respelt, unknowns) else typed


def _in_whole_numbers(division: re.Match[str], key: str) -> str:
    """Returns the quotient of `17 : 5 = 3 reste 2`, unless the key is its remainder or the next whole number."""
    whole, part = _respelt(division["whole"], (), in_minutes=False), division["part"]
    whole = whole if whole.isdecimal() else f"({whole})"
    quotient, rest = f"floor({whole} / {part})", f"{whole} mod {part}"
    found = [_shown(calculate(expression, {}), in_minutes=False) for expression in (quotient, rest)]
    if found != [french.number(int(division[name])) for name in ("quotient", "rest")]:
        cause = msg("This division makes {quotient}, remainder {rest}.", quotient=found[0], rest=found[1])
        raise FaultError(Fault(cause, msg("Correct it.")))
    choices = {str(int(division["quotient"]) + 1): f"ceil({whole} / {part})", found[1]: rest, found[0]: quotient}
    return choices.get(key, quotient)


def _sides(typed: str) -> list[str]:
    """Cuts a calculation at each =, except inside brackets, where it is a condition that counts as 1 or 0."""
    cuts = [
        at.start() for at in _EQUALS.finditer(typed) if typed.count("(", 0, at.end()) <= typed.count(")", 0, at.end())
    ]
    return [typed[start + 1 : end].strip() for start, end in zip([-1, *cuts], [*cuts, len(typed)], strict=True)]


def _is_read(expression: str, unknowns: Collection[str]) -> bool:
    with suppress(FaultError):
        return (not names_in(expression) or bool(unknowns)) and not _BY_A_FRACTION.search(expression)
    return False


def _is_one_number(side: str) -> bool:
    kinds = [lexeme.kind for lexeme in split_maths(side.lstrip("-−")) if lexeme.kind != "word"]
    return kinds == ["number"] and "/" not in side


def _is_a_day_apart(first: Fraction | str, second: Fraction | str) -> bool:
    return not (isinstance(first, str) or isinstance(second, str)) and abs(first - second) == MINUTES_IN_A_DAY


def _shown(value: Fraction | str, in_minutes: bool) -> str:
    return value if isinstance(value, str) else french.duration(value) if in_minutes else french.number(value)


def _respelt(typed: str, unknowns: Collection[str], in_minutes: bool, *, keep_nouns: bool = False) -> str:
    text = _OPERATION.sub(lambda found: f" {_IN_WORDS[found[0].lower()]} ", typed.rstrip(". "))
    text = re.sub(r"√\s*([0-9]+(?:,[0-9]+)?)", r"sqrt(\1)", _SHARE_OF.sub(r"\1 *", text)).replace("√", "sqrt")
    if not {"x", "X"} & set(unknowns):
        text = re.sub(r"(?<![^\W\d])[xX](?![^\W\d])", " * ", text)
    lexemes = split_maths(text, clocks=in_minutes and not keep_nouns)
    parts: list[str] = []
    for at, lexeme in enumerate(lexemes):
        last = lexemes[at - 1] if at else lexeme._replace(kind="other")
        if lexeme.kind == "word" and last.kind == "number" and not keep_nouns and _is_a_noun(lexeme, lexemes[at + 1 :]):
            continue
        is_a_factor = lexeme.text == "(" or lexeme.text in unknowns
        parts += ["*"] if is_a_factor and (last.kind == "number" or last.text == ")") else []
        if lexeme.kind == "number" and lexeme.unit and lexeme.text.lstrip("0123456789, ") in unknowns:  # 3m, 2 t
            parts += [_number(lexeme._replace(unit=None), False, False), "*", lexeme.text.lstrip("0123456789, ")]
        elif lexeme.kind == "number":
            parts.append(_number(lexeme, in_minutes, is_alone=len(lexemes) == 1, of_a_whole=_multiplies(lexemes, at)))
        else:
            parts.append({":": "/"}.get(lexeme.text, lexeme.text))
    return re.sub(r"(?<=\() | (?=[)^,])|(?<=\^) |(?<=[a-z]) (?=\()", "", " ".join(parts))


def _is_a_noun(word: MathsLexeme, after: list[MathsLexeme]) -> bool:
    """Tells whether the word only says what the number before it counts."""
    return word.text != "mod" and not changes_a_number(word) and (not after or after[0].kind == "sign")


def _multiplies(lexemes: list[MathsLexeme], at: int) -> bool:
    return any(lexeme.text == "*" for lexeme in lexemes[max(at - 1, 0) : at + 2])


def _number(lexeme: MathsLexeme, in_minutes: bool, is_alone: bool, *, of_a_whole: bool = False) -> str:
    """Spells a number for a proof. A percentage is the number before its sign, unless it is taken of something."""
    value = lexeme.value
    if lexeme.unit == PERCENT and of_a_whole:
        value *= PERCENT.size
    elif lexeme.unit and lexeme.unit.measure == MINUTE.measure and in_minutes:
        value *= lexeme.unit.size / MINUTE.size
    written = "".join(french.number(value, as_fraction="/" in lexeme.text).split()).replace(",", ".")
    return f"({written})" if "/" in written and not is_alone else written
