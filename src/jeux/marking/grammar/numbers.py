"""One number, in digits or words (M3 to M7).

number   = simple [ ("/" | "sur") simple | share | bundle ] [ ["et"] fraction ]
simple   = (digits | cardinal) { scale [simple] } [ "virgule" decimals ]
share    = demi | tiers | quart | dixième …
"""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from text_to_num import text2num

from jeux.core.messages import Message, msg
from jeux.marking.grammar import vocabulary as words
from jeux.marking.grammar.tokens import Cursor, singular

_LONGEST_CARDINAL = 30
_THOUSANDS = msg("It is right only if the comma or point marks thousands.")
_LACKS_A_SPACE = msg("It is right only if this is a mixed number that lacks its space.")
_RANK_OR_SHARE = msg("The word may be a rank or a fraction, and only one of the two is right.")


@dataclass(frozen=True, slots=True)
class Number:
    """`rivals` are less likely readings, each with the reason to review it if it is the key.

    `places` counts the decimals as typed. A `weak` number is an `un` or `une`, which may be only an article.
    """

    value: Fraction
    places: int = 0
    rivals: tuple[tuple[Fraction, Message], ...] = ()
    doubt: Message | None = None
    weak: bool = False

    @property
    def is_whole(self) -> bool:
        return self.value.denominator == 1 and not self.places

    def negated(self) -> "Number":
        rivals = tuple((-value, reason) for value, reason in self.rivals)
        return replace(self, value=-self.value, rivals=rivals, weak=False)


def read_number(cursor: Cursor, *, cents: bool = False) -> Number | None:
    """With `cents`, that word is a coin wherever it could end the number."""
    if cursor.at == len(cursor.words) - 1 and cursor.words[-1].isdecimal():  # most answers end so, and need no grammar
        return Number(Fraction(int(cursor.advance().text)))
    if cursor.take_any(words.NONE_AT_ALL):
        return Number(Fraction(0))
    if cursor.take_any(words.FIRST):
        return Number(Fraction(1), weak=True)
    number = _fraction(cursor, cents)
    if number and number.is_whole and cursor.style.spaces_join:
        start = cursor.at
        cursor.take("unite", "unites", "entier", "entiers")
        if part := read_proper_fraction(cursor):
            return Number(number.value + part)
        cursor.at = start
    return number


def read_proper_fraction(cursor: Cursor) -> Fraction | None:
    """The end of `1 1/2`, `un et demi` or `deux heures et quart`."""
    start = cursor.at
    cursor.take("et")
    part = _fraction(cursor, cents=False) if cursor.peek().link or cursor.peek(-1).kind == "word" else None
    if part and not part.places and 0 < part.value < 1:
        return part.value
    cursor.at = start
    return None


def _fraction(cursor: Cursor, cents: bool) -> Number | None:
    if lone := _lone_share(cursor):
        return _bundled(cursor, lone)
    digits = cursor.peek().text
    top = read_simple(cursor, cents=cents)
    if top is None:
        return _bundled(cursor, Number(Fraction(1))) if singular(digits) in words.BUNDLES else None
    start = cursor.at
    if top.is_whole and cursor.take("/", "sur"):
        bottom = read_simple(cursor)
        if bottom and bottom.is_whole and bottom.value:
            cursor.at += cursor.peek().link == "" and singular(cursor.peek().text) in words.ORDINAL_ENDINGS
            return Number(top.value / bottom.value, rivals=_unspaced_readings(digits, bottom.value))
        cursor.at = start
    if top.is_whole and (share := _share(cursor)):
        return _bundled(cursor, Number(top.value / share))
    cursor.at += cursor.peek().link == "" and cursor.peek().text in words.ORDINAL_ENDINGS
    return _bundled(cursor, top)


def _unspaced_readings(digits: str, bottom: Fraction) -> tuple[tuple[Fraction, Message], ...]:
    """11/2 may be 1 1/2."""
    cuts = [(int(digits[:cut]), int(digits[cut:])) for cut in range(1, min(len(digits), 6)) if digits.isdecimal()]
    return tuple((whole + top / bottom, _LACKS_A_SPACE) for whole, top in cuts if 0 < top < bottom)


def _lone_share(cursor: Cursor) -> Number | None:
    """`la moitié`, or a rank: `le vingt-cinquième`."""
    if share := words.SHARES.get(singular(cursor.peek().text)):
        cursor.advance()
        return Number(Fraction(1, share))
    start, first = cursor.at, cursor.peek().text
    rank = _ordinal(cursor)
    last = cursor.peek(-1).text
    if rank is None or last.endswith("s") or (cursor.at > start + 1 and last in ("centieme", "millieme")):
        cursor.at = start
        return None
    top = _cardinal_value((_spelling(first),)) if cursor.at == start + 2 else 1
    bottom = _cardinal_value((_ordinal_stem(last),)) if cursor.at == start + 2 else rank
    return Number(Fraction(rank), rivals=((Fraction(top or 0, bottom or 1), _RANK_OR_SHARE),))


def _share(cursor: Cursor) -> int | None:
    share = words.SHARES.get(singular(cursor.peek().text))
    cursor.at += share is not None
    return share or _ordinal(cursor)


def _ordinal(cursor: Cursor) -> int | None:
    run = _number_words(cursor)
    stem = _ordinal_stem(cursor.peek(len(run)).text)
    if stem == "" and cursor.words[cursor.at + len(run) :][:2] == ["et", "unieme"]:
        run, stem = (*run, "et"), "un"
    rank = _cardinal_value((*run, stem)) if stem else None
    cursor.at += len(run) + 1 if rank else 0
    return rank


def _ordinal_stem(word: str) -> str:
    """`cinq` from `cinquièmes`; nothing from another word."""
    stem = word.removesuffix("s").removesuffix("ieme") if word.endswith(("ieme", "iemes")) else "?"
    return next((each for each in (words.ORDINAL_STEMS.get(stem), stem, stem + "e") if each in words.CARDINALS), "")


def _bundled(cursor: Cursor, number: Number) -> Number:
    """`trois douzaines`, `une douzaine et demie`."""
    size = words.BUNDLES.get(singular(cursor.peek().text))
    if size is None:
        return number
    cursor.advance()
    return Number((number.value + (read_proper_fraction(cursor) or 0)) * size)


def read_simple(cursor: Cursor, *, cents: bool = False) -> Number | None:
    number = _digits(cursor, cents) if cursor.peek().kind == "digits" else _cardinal(cursor, cents)
    start = cursor.at
    if number and number.is_whole and cursor.take("virgule", "point"):
        decimals = ""
        while (part := cursor.peek().text).isdecimal() or (spelt := _cardinal(cursor, cents)):
            decimals += cursor.advance().text if part.isdecimal() else str(spelt and spelt.value)
        if decimals:
            number = Number(number.value + Fraction(int(decimals), 10 ** len(decimals)), len(decimals))
            return _scaled(cursor, number, cents)
        cursor.at = start
    if number and (scale := words.SCALES.get(_spelling(cursor.peek(-1).text), 0)) >= 10**6:
        return replace(number, value=number.value + scale * (read_proper_fraction(cursor) or 0))
    return number


def _digits(cursor: Cursor, cents: bool) -> Number:
    text = cursor.advance().text.replace(" ", "")
    marks = re.findall("[.,']", text)
    whole, _, decimals = text.rpartition(marks[-1]) if marks else (text, "", "")
    unmarked = Fraction(int(re.sub("[.,']", "", text)))
    if len(marks) > 1 or marks == ["'"]:
        places = len(decimals) if marks[-1] != marks[0] else 0
        return Number(unmarked / 10**places, places, doubt=None if marks[0] == "'" else _THOUSANDS)
    may_mark_thousands = len(decimals) == 3 and 0 < len(whole) <= 3 and whole[0] != "0"
    rivals = ((unmarked, _THOUSANDS),) if may_mark_thousands else ()
    return _scaled(cursor, Number(unmarked / 10 ** len(decimals), len(decimals), rivals), cents)


def _scaled(cursor: Cursor, number: Number, cents: bool) -> Number:
    """`2 mille`, `1,5 million`, `2 millions 500 mille`."""
    scale = words.SCALES.get(_spelling(cursor.peek().text))
    if scale is None or (cents and scale == 100):
        return number
    cursor.advance()
    start, rest = cursor.at, read_simple(cursor, cents=cents)
    if rest is None or rest.value >= scale:
        cursor.at, rest = start, Number(Fraction(0))
    return Number(number.value * scale + rest.value)


def _cardinal(cursor: Cursor, cents: bool) -> Number | None:
    """The longest run of words that is one number."""
    if cursor.take_any(words.ZEROS):
        return Number(Fraction(0))
    run = _number_words(cursor)
    if cents and len(run) > 1 and run[-1] == "cent":
        run = run[:-1]
    for length in range(len(run), 0, -1):
        if value := _cardinal_value(run[:length]):
            cursor.at += length
            return Number(Fraction(value), weak=value == 1)
    return None


def _number_words(cursor: Cursor) -> tuple[str, ...]:
    """`et` belongs to a number only before `un` and `onze`."""
    run: list[str] = []
    while len(run) < _LONGEST_CARDINAL:
        word = _spelling(cursor.peek(len(run)).text)
        joins = run and word == "et" and _spelling(cursor.peek(len(run) + 1).text) in ("un", "onze")
        if word not in words.CARDINALS and not joins:
            break
        run.append(word)
    return tuple(run)


def _spelling(word: str) -> str:
    return words.SPELLINGS.get(word, word)


@lru_cache(maxsize=4096)
def _cardinal_value(run: tuple[str, ...]) -> int | None:
    try:
        return int(text2num(re.sub(r"(?<!quatre )\b(vingt|\w+nte) un\b", r"\1 et un", " ".join(run)), "fr"))
    except ValueError:
        return None
