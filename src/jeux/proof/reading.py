"""From the `proof:` mapping of a riddle to a `Proof`, with all its faults at once."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from fractions import Fraction
from typing import Any

from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, Where, excerpt, suggest
from jeux.proof import domains, limits
from jeux.proof.calculation import constant
from jeux.proof.limits import Budget
from jeux.proof.model import COST, Domain, Goal, Move, Moves, Proof, Unknowns
from jeux.proof.outline import GOALS, MOVE_KEYS, outline_faults, size_faults
from jeux.proof.parser import parse
from jeux.proof.scope import NUMBER, Holdings, Scope, normal_constants
from jeux.proof.tokens import check_name, normal
from jeux.proof.tree import Constant, Node, literal, names, numbers, walk


def read_proof(
    data: Mapping[str, Any], constants: Mapping[str, Constant], formulas: Mapping[str, str] | None = None
) -> Proof:
    """`data` has the shape that the schema asks for, and text for every scalar.

    `formulas` says how some of the constants were calculated, so that SymPy confirms them with the proof.
    """
    if too_large := list(size_faults(data)):
        raise FaultError(*too_large)
    reader = _Reader(normal_constants(constants), list(outline_faults(data)))
    by_moves, by_unknowns = any(key in data for key in MOVE_KEYS), "unknowns" in data
    if reader.faults and by_moves and (by_unknowns or "start" not in data):
        raise FaultError(*reader.faults)  # nothing tells what the variables are
    source = reader.moves(data) if by_moves else reader.unknowns(data)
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


class _Reader:
    """Each method notes its faults and returns a stand-in, so that the reading goes on."""

    def __init__(self, constants: Mapping[str, Constant], faults: list[Fault]) -> None:
        self.constants, self.faults, self.budget = constants, faults, Budget()
        self.variables: dict[str, Holdings] = {}
        self.words: set[str] = set()  # those that need no quotes when they stand alone
        self.names: set[str] = set()
        self.numbers: set[Fraction] = set()
        self.calculations: dict[str, Constant] = {}

    def unknowns(self, data: Mapping[str, Any]) -> Unknowns:
        found = []
        for name, written in data.get("unknowns", {}).items():
            found.append(self.domain(written, ("unknowns", name)))
            self.variables[self.declared(name, "unknowns")] = domains.holdings(found[-1])
        scope = Scope(self.constants, self.variables)
        self.words |= scope.words
        given = [self.number(text, scope, at) for text, at in _each(data.get("given", []), "given")]
        return Unknowns(tuple(found), tuple(given))

    def domain(self, written: str | list[str], where: Where) -> Domain:
        if isinstance(written, str):
            with self.noting(where):
                return domains.named_domain(written, self.calculated)
            return "real"
        items: dict[Constant, None] = {}
        for place, text in enumerate(written):
            with self.noting((*where, place)):
                items[domains.item(text, Scope(self.constants), self.calculated)] = None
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
        """A variable may hold whatever is put in it, from another variable too."""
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

    def goal(self, kind: str, written: str | list[str], scope: Scope) -> Goal:
        read = self.value if kind in ("find", "all", "count") else self.number
        trees = tuple(read(text, scope, where) for text, where in _each(written, kind))
        if COST in self.constants and COST in scope.variables and any(COST in names(tree) for tree in trees):
            self.faults.append(_cost_is_taken().under(kind))
        return Goal(kind, trees, isinstance(written, list))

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
        """An expression that has to be a number or a condition."""
        return self.value(text, scope, where, as_number=True)

    def value(self, text: str, scope: Scope, where: Where, *, as_number: bool = False) -> Node:
        if len(self.faults) >= limits.FAULTS:
            return literal(0)
        with self.noting(where):
            tree = self.parsed(text, scope)
            if where[0] in MOVE_KEYS and COST in names(tree) and not scope.knows(COST):
                cause = msg("“cost” is known only in the goal.")
                raise FaultError(Fault(cause, msg("To use it here, count it in a variable of your own.")))
            if faults := scope.faults(tree) or (as_number and list(scope.number_faults(tree))):
                raise FaultError(*faults)
            self.note_mentions(tree, scope)
            return scope.filled(tree)
        return literal(0)

    def parsed(self, text: str, scope: Scope) -> Node:
        """YAML strips the quotes of a word that stands alone, so a known word needs none."""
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
