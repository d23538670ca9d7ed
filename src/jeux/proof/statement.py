"""A proof is read from the `proof:` mapping of a riddle, and all its faults are told at once.

Once a proof is read, its trees hold numbers in place of the names of constants.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil, floor
from typing import Any, Literal, TypeAlias

from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, Where, excerpt, suggest
from jeux.proof import limits
from jeux.proof.calculation import NUMBER, Holdings, Scope, constant, normal_constants
from jeux.proof.expressions import Constant, Node, check_name, literal, names, normal, numbers, parse, walk
from jeux.proof.limits import Budget

Domain: TypeAlias = range | tuple[Constant, ...] | Literal["real", "positive"]

GOALS = ("find", "all", "count", "minimum", "maximum", "total")
COST = "cost"
"""In the goal of a proof by moves, this names the least total cost of reaching the state."""

_MOVE_KEYS = ("start", "moves", "until")
_FRENCH_NUMBER = re.compile(r"[-+−]?(?:[0-9]{1,3}(?: [0-9]{3})+|[0-9]+)(?:[.,][0-9]+)?")


@dataclass(frozen=True)
class Unknowns:
    """The solutions are the values, one from each domain, that meet all the conditions."""

    domains: tuple[Domain, ...] = ()
    given: tuple[Node, ...] = ()


@dataclass(frozen=True)
class Move:
    """A move changes some variables at a cost, in any state that meets its condition."""

    condition: Node
    changes: tuple[tuple[str, Node], ...]
    cost: Node


@dataclass(frozen=True)
class Moves:
    """The solutions are the states that moves reach from the start, and where `until` holds."""

    start: tuple[Node, ...]
    moves: tuple[Move, ...]
    until: Node


@dataclass(frozen=True)
class ProofGoal:
    """The goal says what to make of the solutions."""

    kind: str  # "find", "all", "count", "minimum", "maximum" or "total"
    trees: tuple[Node, ...]
    is_list: bool

    @property
    def direction(self) -> int:
        """Returns 1 when less is better, -1 when more is, and otherwise 0."""
        return {"minimum": 1, "maximum": -1}.get(self.kind, 0)


@dataclass(frozen=True)
class Proof:
    """A proof has variables, a source of solutions, and a goal whose value should be the key."""

    variables: tuple[str, ...]
    source: Unknowns | Moves
    goal: ProofGoal
    names: frozenset[str]
    """The proof uses the constants of these names."""
    numbers: frozenset[Fraction]
    """These numbers are written in the proof, less their signs."""
    constants: Mapping[str, Constant] = field(compare=False)
    calculations: tuple[tuple[str, Constant], ...]
    """These constants, ends of ranges and items of lists were computed while reading, and come with their values."""


def read_proof(
    data: Mapping[str, Any],
    constants: Mapping[str, Constant],
    formulas: Mapping[str, str] | None = None,
    unknowns: Mapping[str, tuple[Constant, ...]] | None = None,
) -> Proof:
    """Reads `data`, which has the shape that the schema asks for and text for every scalar, or raises FaultError.

    `formulas` says how some of the constants were calculated, so that SymPy confirms them with the proof.
    `unknowns` are added to those that the proof declares, unless it has moves.
    """
    if too_large := list(_size_faults(data)):
        raise FaultError(*too_large)
    reader = _Reader(normal_constants(constants), list(_key_faults(data)))
    by_moves, by_unknowns = any(key in data for key in _MOVE_KEYS), "unknowns" in data
    if reader.faults and by_moves and (by_unknowns or "start" not in data):
        raise FaultError(*reader.faults)  # nothing tells what the variables are
    source = reader.moves(data) if by_moves else reader.unknowns(data, unknowns or {})
    held = {**reader.variables, COST: NUMBER} if by_moves else reader.variables
    goals = [reader.goal(kind, data[kind], Scope(reader.constants, held)) for kind in data if kind in GOALS]
    reader.check_firm(data.get("firm", []))
    if reader.faults:
        raise FaultError(*reader.faults)
    calculations = {text: constants[name] for name, text in (formulas or {}).items()} | reader.calculations
    return Proof(
        variables=tuple(reader.variables),
        source=source,
        goal=goals[0],
        names=frozenset(reader.names),
        numbers=frozenset(reader.numbers),
        constants=reader.constants,
        calculations=tuple(calculations.items()),
    )


def _size_faults(data: Mapping[str, Any]) -> Iterator[Fault]:
    if _length(data) > limits.PROOF_LENGTH:
        cause = msg("The proof is longer than {limit} characters.", limit=limits.PROOF_LENGTH)
        yield Fault(cause, msg("Shorten it."))
    for key in ("unknowns", "start"):
        if len(data.get(key, ())) > limits.VARIABLES:
            cause = msg("The proof has more than {limit} variables.", limit=limits.VARIABLES)
            yield Fault(cause, msg("Use fewer."), (key,))


def _length(data: object) -> int:
    if isinstance(data, Mapping):
        return sum(len(key) + _length(value) for key, value in data.items())
    return sum(map(_length, data)) if isinstance(data, list) else len(str(data)) or 1


def _key_faults(data: Mapping[str, Any]) -> Iterator[Fault]:
    """Yields a fault for each key that is missing, or that does not go with another."""
    goals = [key for key in data if key in GOALS]
    if not goals:
        yield Fault(msg("The proof has no goal."), msg("Add one of these: {goals}.", goals=GOALS))
    for goal in goals[1:]:
        cause = msg("The proof has two goals, “{first}” and “{second}”.", first=goals[0], second=goal)
        yield Fault(cause, msg("Keep only one."), (goal,))
    for goal in goals:
        if data[goal] == []:
            yield Fault(msg("The goal is an empty list."), msg("List at least one expression."), (goal,))
    if not (present := [key for key in _MOVE_KEYS if key in data]):
        return
    if others := [key for key in ("unknowns", "given") if key in data]:
        cause = msg("The proof has both “{first}” and “{second}”.", first=others[0], second=present[0])
        fix = msg("Use either “unknowns” and “given”, or “start”, “moves” and “until”.")
        yield Fault(cause, fix, (present[0],))
        return
    for key in _MOVE_KEYS:
        if key not in data:
            cause = msg("The proof has “{present}” but no “{missing}”.", present=present[0], missing=key)
            yield Fault(cause, msg("A proof by moves needs “start”, “moves” and “until”."), (present[0],))


class _Reader:
    """A reader's methods each note their faults and return a stand-in, so that the reading goes on."""

    def __init__(self, constants: Mapping[str, Constant], faults: list[Fault]) -> None:
        self.constants, self.faults, self.budget = constants, faults, Budget()
        self.variables: dict[str, Holdings] = {}
        self.words: set[str] = set()  # those that need no quotes when they stand alone
        self.names: set[str] = set()
        self.numbers: set[Fraction] = set()
        self.calculations: dict[str, Constant] = {}

    def unknowns(self, data: Mapping[str, Any], added: Mapping[str, tuple[Constant, ...]]) -> Unknowns:
        found = []
        for name, written in data.get("unknowns", {}).items():
            found.append(self.domain(written, ("unknowns", name)))
            self.variables[self.declared(name, "unknowns")] = _holdings(found[-1])
        for name, values in added.items():
            found.append(tuple(normal(value) if isinstance(value, str) else value for value in values))
            self.variables[name] = _holdings(found[-1])
        scope = Scope(self.constants, self.variables)
        self.words |= scope.words
        given = [self.number(text, scope, at) for text, at in _each(data.get("given", []), "given")]
        return Unknowns(tuple(found), tuple(given))

    def domain(self, written: str | list[str], where: Where) -> Domain:
        if isinstance(written, str):
            with self.noting(where):
                return _named_domain(written, self.calculated)
            return "real"
        items: dict[Constant, None] = {}
        for place, text in enumerate(written):
            with self.noting((*where, place)):
                items[_item(text, Scope(self.constants), self.calculated)] = None
        return tuple(items)

    def moves(self, data: Mapping[str, Any]) -> Moves:
        for name in data["start"]:
            self.variables[self.declared(name, "start")] = frozenset()
        moves = data.get("moves", [])
        settings = [*data["start"].items(), *(pair for move in moves for pair in move["set"].items())]
        conditions = [data.get("until", ""), *(move.get("if", "") for move in moves)]
        self.words |= _quoted_words([*conditions, *(text for _, text in settings)])
        self.infer_holdings(settings)
        outside, scope = Scope(self.constants), Scope(self.constants, self.variables)
        return Moves(
            tuple(self.value(text, outside, ("start", name)) for name, text in data["start"].items()),
            tuple(self.move(move, scope, ("moves", place)) for place, move in enumerate(moves)),
            self.number(data.get("until", "1"), scope, ("until",)),
        )

    def infer_holdings(self, settings: list[tuple[str, str]]) -> None:
        """Works out what each variable may hold: whatever is put in it, from another variable too."""
        scope, trees = Scope(self.constants, self.variables), []
        for name, text in settings:
            with suppress(FaultError):
                trees.append((normal(name), self.parsed(text, scope)))
        before = None
        while before != self.variables:
            before = dict(self.variables)
            for name, tree in trees:
                if name in before:
                    self.variables[name] |= scope.holdings(tree)
        self.variables.update({name: NUMBER for name, held in self.variables.items() if not held})

    def move(self, move: Mapping[str, Any], scope: Scope, where: Where) -> Move:
        def or_one(key: str) -> Node:
            return self.number(move[key], scope, (*where, key)) if key in move else literal(1)

        condition, changes = or_one("if"), []
        for name, text in move["set"].items():
            if normal(name) not in self.variables:
                cause = msg("“{name}” is set, but “start” gives it no first value.", name=excerpt(name))
                fix = suggest(name, self.variables, msg("Add it to “start”."))
                self.faults.append(Fault(cause, fix, (*where, "set", name)))
            changes.append((normal(name), self.value(text, scope, (*where, "set", name))))
        return Move(condition, tuple(changes), or_one("cost"))

    def goal(self, kind: str, written: str | list[str], scope: Scope) -> ProofGoal:
        read = self.value if kind in ("find", "all", "count") else self.number
        trees = tuple(read(text, scope, where) for text, where in _each(written, kind))
        if COST in self.constants and COST in scope.variables and any(COST in names(tree) for tree in trees):
            self.faults.append(_cost_is_taken().under(kind))
        return ProofGoal(kind, trees, isinstance(written, list))

    def check_firm(self, written: list[str]) -> None:
        for place, name in enumerate(written):
            if normal(name) not in self.variables:
                cause = msg("The name “{name}” is not defined.", name=excerpt(name))
                fix = suggest(name, self.variables, msg("List unknowns, or variables of “start”."))
                self.faults.append(Fault(cause, fix, ("firm", place)))

    def declared(self, written: str, key: str) -> str:
        name = normal(written)
        with self.noting((key, written)):
            check_name(name)
            if name == COST and key == "start":
                raise FaultError(_cost_is_taken())
            if name in self.constants or name in self.variables:
                cause = msg("The name “{name}” is defined twice, in “let” or in the proof.", name=excerpt(name))
                raise FaultError(Fault(cause, msg("Rename one of the two.")))
        return name

    def number(self, text: str, scope: Scope, where: Where) -> Node:
        """Reads an expression that has to be a number or a condition."""
        return self.value(text, scope, where, as_number=True)

    def value(self, text: str, scope: Scope, where: Where, *, as_number: bool = False) -> Node:
        if len(self.faults) >= limits.FAULTS:
            return literal(0)
        with self.noting(where):
            tree = self.parsed(text, scope)
            if where[0] in _MOVE_KEYS and COST in names(tree) and not scope.knows(COST):
                cause = msg("“cost” is known only in the goal.")
                raise FaultError(Fault(cause, msg("To use it here, count it in a variable of your own.")))
            if faults := scope.faults(tree) or (as_number and list(scope.number_faults(tree))):
                raise FaultError(*faults)
            self.note_mentions(tree, scope)
            return scope.filled(tree)
        return literal(0)

    def parsed(self, text: str, scope: Scope) -> Node:
        """Parses the text. YAML strips the quotes of a word that stands alone, so a known word needs none."""
        if (word := normal(text)) in self.words:
            with suppress(FaultError):
                if all(map(scope.knows, names(tree := parse(text)))):
                    return tree
            return literal(word)
        return parse(text)

    def calculated(self, text: str) -> Constant:
        value = constant(text, scope := Scope(self.constants), self.budget)
        self.note_mentions(tree := parse(text), scope)
        if tree.args:
            self.calculations[text] = value
        return value

    def note_mentions(self, tree: Node, scope: Scope) -> None:
        self.names |= names(tree).difference(scope.variables)
        self.numbers |= numbers(tree)

    @contextmanager
    def noting(self, where: Where) -> Iterator[None]:
        try:
            yield
        except FaultError as error:
            self.faults += [fault.under(*where) for fault in error.faults]


def _named_domain(text: str, calculate: Callable[[str], Constant]) -> Domain:
    """Reads `real`, `positive` or `a..b`."""
    text = normal(text)
    if text in ("real", "positive"):
        return "real" if text == "real" else "positive"
    ends = text.split("..")
    if len(ends) != 2 or not all(ends) or "..." in text:
        otherwise = msg("Write “1..99”, “real”, “positive”, or a list such as “[rouge, vert]”.")
        cause = msg("“{text}” is not a domain.", text=excerpt(text))
        raise FaultError(Fault(cause, suggest(text, ["real", "positive"], otherwise)))
    low, high = (_end(end, calculate) for end in ends)
    return range(ceil(low), floor(high) + 1)


def _end(text: str, calculate: Callable[[str], Constant]) -> Fraction:
    value = calculate(text)
    if isinstance(value, str) or (value.denominator > 1 and _FRENCH_NUMBER.fullmatch(text.strip())):
        cause = msg("“{text}” is not a whole number, so it cannot end a range.", text=excerpt(text))
        raise FaultError(Fault(cause, msg("A range holds whole numbers. For others, use “real” or a list.")))
    if abs(value) > 10**limits.RANGE_DIGITS:
        cause = msg("A range goes past 10^{limit}.", limit=limits.RANGE_DIGITS)
        raise FaultError(Fault(cause, msg("Use smaller numbers.")))
    return value


def _item(text: str, scope: Scope, calculate: Callable[[str], Constant]) -> Constant:
    """Reads an item of a list as a number if it can be one, and otherwise as a word."""
    text = normal(text)
    if _FRENCH_NUMBER.fullmatch(text):
        return calculate(text.replace(" ", "").replace(",", "."))
    if re.search(r"\w ?\.\. ?-?\w", text):
        cause = msg("The range “{text}” is inside a list.", text=excerpt(text))
        raise FaultError(Fault(cause, msg("Write a range without square brackets, or list its values.")))
    try:
        tree = parse(text)
    except FaultError:
        if not text or re.fullmatch(r"[-+*/^(). 0-9]{2,}", text):
            raise
        return text
    known = [scope.knows(name) for name in names(tree)]
    is_calculation = re.search(r"[+*/^(×÷]| - ", text) and (numbers(tree) or any(known))
    return calculate(text) if all(known) or is_calculation else text


def _holdings(domain: Domain) -> Holdings:
    if isinstance(domain, tuple) and domain:
        return frozenset(value if isinstance(value, str) else None for value in domain)
    return NUMBER


def _each(written: str | list[str], key: str) -> list[tuple[str, Where]]:
    if isinstance(written, str):
        return [(written, (key,))]
    return [(text, (key, place)) for place, text in enumerate(written)]


def _quoted_words(texts: list[str]) -> set[str]:
    words = set()
    for text in texts:
        with suppress(FaultError):
            words |= {node.text for node in walk(parse(text)) if node.op == "word"}
    return words


def _cost_is_taken() -> Fault:
    cause = msg("In a proof by moves, “cost” already names the total cost of the moves.")
    return Fault(cause, msg("Give your own number another name."))
