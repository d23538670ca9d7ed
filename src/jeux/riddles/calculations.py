"""A calculation as a teacher types it is respelt for the prover: `7 x 6 = 42` becomes `7 * 6`."""

import re
from collections.abc import Collection
from contextlib import suppress
from fractions import Fraction

from jeux.core import french
from jeux.core.keys import MINUTES_IN_A_DAY, read_number
from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, excerpt
from jeux.proof import calculate, names_in
from jeux.riddles.written_maths import MINUTE, PERCENT, MathsLexeme, changes_a_number, split_maths

BRACES = re.compile(r"\{([^{}]*)\}")

_NOUN_AFTER_BRACES = re.compile(
    r"(?<=\})\s*(?!(?:fois|plus|moins|divisé|multiplié|mod|de|au|and|or|not|in|if|for)\b)(?:[^\W\d]{2,}|[€$°]|[mgL]\b)"
)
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


def as_expression(typed: str, key: str, *, in_minutes: bool = False) -> str:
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


def as_condition(typed: str, unknowns: Collection[str]) -> str:
    """Returns an expression about these unknowns. It is respelt only if that is what makes it readable."""
    if len(typed) > _LONGEST_CALCULATION or _is_read(typed, unknowns):
        return typed
    respelt = _respelt(typed, unknowns, in_minutes=True, keep_nouns=True)
    return respelt if _is_read(respelt, unknowns) else typed


def with_braces(typed: str, names: Collection[str]) -> str:
    """Respells an expression that may hold these names, and keeps whatever stands in braces as it is."""
    kept: dict[str, str] = {}

    def hide(found: re.Match[str]) -> str:
        kept[name := f"braces_{len(kept)}_"] = found[0]
        return f" {name} " if re.match(r"\w", found.string[found.end() :]) else name

    plain = re.sub(r"\}\s*%\s*(?:de\b|[x×*])", "} / 100 *", _NOUN_AFTER_BRACES.sub("", typed))
    factors = "|".join(["[(]", *(rf"{re.escape(name)}\b" for name in names)])
    plain = re.sub(rf"(\}}|(?<![^\W\d])[^\W\dx]\b{'|x' * ('x' in names)})(?={factors})", r"\1 * ", plain)
    respelt = as_condition(BRACES.sub(hide, plain), [*names, *kept])
    return re.sub(r"braces_[0-9]+_", lambda found: kept.get(found[0], found[0]), respelt)


def named_side(typed: str, names: Collection[str]) -> str | None:
    """Returns the first side of a calculation that has braces or one of these names, if any has."""
    named = (side for side in _sides(typed) if "{" in side or not set(re.findall(r"\w+", side)).isdisjoint(names))
    return next(named, None) if names else None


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
