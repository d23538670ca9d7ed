"""A whole answer, as its quantities and what stands between them (M13 to M16)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from jeux.core.messages import msg
from jeux.marking.grammar import vocabulary as words
from jeux.marking.grammar.quantities import Expected, Quantity, read_quantity
from jeux.marking.grammar.tokens import Cursor, Token

Item = Quantity | str
QuantityReader = Callable[[Cursor, Expected], Quantity | None]

_DASH = msg("It is right only if the dash is no minus sign.")


@dataclass(frozen=True)
class Sentence:
    """`items` are quantities, and the words and signs around them."""

    items: tuple[Item, ...]
    hedged: bool

    @property
    def quantities(self) -> list[Quantity]:
        return [item for item in self.items if isinstance(item, Quantity)]


def read_sentence(tokens: Sequence[Token], expected: Expected, reader: QuantityReader = read_quantity) -> Sentence:
    cursor, hedged = Cursor(tokens), False
    items: list[Item] = []
    while cursor.at < len(tokens):
        word = cursor.peek().text
        if _take_hedge(cursor, expected, reader):
            hedged = True
            items.append(word)
        else:
            items.append(_signed(cursor, expected, reader, items[-1] if items else "") or cursor.advance().text)
    return Sentence(_without_articles(items), hedged or items[-1:] == ["+"])


def _take_hedge(cursor: Cursor, expected: Expected, reader: QuantityReader) -> bool:
    """`12 de plus que Tom` and `il n'en reste plus que 12` hedge nothing."""
    if cursor.take_phrase(words.HEDGES):
        return True
    start, before = cursor.at, cursor.words[: cursor.at]
    if cursor.take_phrase(words.HEDGES_BEFORE_A_NUMBER):
        end, phrase = cursor.at, cursor.words[start : cursor.at]
        only = phrase == ["plus", "que"] and any(word in before for word in ("ne", "n", "reste"))
        elapsed = phrase == ["apres"] and reader is read_quantity  # `après 8 jours`, unlike `après 14 h`
        cursor.take("-")
        if before[-1:] != ["de"] and not only and not elapsed and reader(cursor, expected):
            cursor.at = end
            return True
    cursor.at = start
    return False


def _signed(cursor: Cursor, expected: Expected, reader: QuantityReader, previous: Item) -> Quantity | None:
    start = cursor.at
    subtracts = isinstance(previous, Quantity) or previous in (")", "²", "³")
    negative = not subtracts and cursor.take("-", "moins")
    may_be_a_dash = negative and cursor.peek(-1).text == "-" and cursor.peek(-2).kind == "word" and previous != "x"
    quantity = reader(cursor, expected)
    if quantity is None:
        cursor.at = start
    elif negative or cursor.take_phrase(words.BELOW_ZERO):
        number = quantity.number.negated()
        dash = ((quantity.value, _DASH),) if may_be_a_dash and cursor.tokens[start + 1].link == " " else ()
        return replace(quantity, number=replace(number, rivals=number.rivals + dash))
    return quantity


def _without_articles(items: list[Item]) -> tuple[Item, ...]:
    """Beside another number, `un` is an article, unless it is one of a choice or a term of a calculation (M14)."""

    def is_mere_article(rank: int, item: Item) -> bool:
        beside = [other for other in items[max(rank - 1, 0) : rank + 2] if isinstance(other, str)]
        joins = any(word in ("ou", "+", "-", "*", "x", "×", "plus", "moins", "entre") for word in beside)
        return isinstance(item, Quantity) and item.number.weak and not joins

    kept = tuple("un" if is_mere_article(rank, item) else item for rank, item in enumerate(items))
    return kept if any(isinstance(item, Quantity) for item in kept) else tuple(items)
