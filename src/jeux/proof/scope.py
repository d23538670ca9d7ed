"""What the names of an expression stand for, and whether its words and numbers are where they belong."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import TypeAlias

from jeux.core.messages import msg
from jeux.core.problems import Fault, excerpt, suggest
from jeux.proof.tokens import normal
from jeux.proof.tree import Constant, Node, literal, names, outcomes, walk

Holdings: TypeAlias = frozenset[str | None]
"""The words that something may hold, with None among them if it may hold a number."""

NUMBER: Holdings = frozenset({None})
_MOST_NAMED = 10  # nobody reads a longer list
_MOST_COMPARED = 100  # looking for the nearest spelling is slow


@dataclass(frozen=True)
class Scope:
    constants: Mapping[str, Constant]
    variables: Mapping[str, Holdings] = field(default_factory=dict)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for held in self.variables.values() for word in held if word is not None)

    def faults(self, tree: Node) -> list[Fault]:
        unknown = sorted(name for name in names(tree) if not self.knows(name))[:_MOST_NAMED]
        faults = map(self._unknown, unknown) if unknown else self._misplaced_words(tree)
        return list(dict.fromkeys(islice(faults, _MOST_NAMED)))

    def number_faults(self, tree: Node) -> Iterator[Fault]:
        """For an expression that has to be a number or a condition."""
        for outcome in outcomes(tree):
            if None not in self.holdings(outcome):
                cause = msg("“{name}” is a word, and is used as a number.", name=excerpt(outcome.text))
                yield Fault(cause, msg("Words can only be compared with =, != or distinct, or chosen by if."))

    def knows(self, name: str) -> bool:
        return name in self.variables or name in self.constants

    def holdings(self, tree: Node) -> Holdings:
        if tree.op == "if":
            return frozenset().union(*map(self.holdings, outcomes(tree)))
        if self._is_variable(tree):
            return self.variables[tree.text]
        if tree.op == "name" and isinstance(value := self.constants.get(tree.text), str):
            return frozenset({value})
        return frozenset({tree.text}) if tree.op == "word" else NUMBER

    def filled(self, tree: Node) -> Node:
        """The tree with each constant replaced by its value."""
        if tree.op == "name" and tree.text not in self.variables and tree.text in self.constants:
            return literal(self.constants[tree.text])
        return tree._replace(args=tuple(map(self.filled, tree.args))) if tree.args else tree

    def _unknown(self, name: str) -> Fault:
        cause = msg("The name “{name}” is not defined.", name=excerpt(name))
        if name in self.words:
            return Fault(cause, msg('To mean the word, put it in double quotes: "{word}".', word=name))
        otherwise = msg(
            "Define it first. To mean a word, put it in double quotes; a word that stands alone needs"
            " single quotes around those: '\"{word}\"'.",
            word=excerpt(name),
        )
        return Fault(cause, suggest(name, [*self.variables, *self.constants][:_MOST_COMPARED], otherwise))

    def _misplaced_words(self, tree: Node) -> Iterator[Fault]:
        for node in walk(tree):
            if node.op in ("=", "!="):
                yield from self._mismatches(*node.args)
            elif node.op != "distinct":
                for arg in node.args[:1] if node.op == "if" else node.args:
                    yield from self.number_faults(arg)

    def _mismatches(self, left: Node, right: Node) -> Iterator[Fault]:
        """Comparisons that can only be slips."""
        for one, other in ((left, right), (right, left)):
            held = self.holdings(other)
            if held == NUMBER and None not in self.holdings(one):
                yield from self.number_faults(one)
            elif one.op == "word" and one.text not in self.words and self._is_variable(other):
                yield _never_held(other.text, one.text, sorted(word for word in held if word is not None))

    def _is_variable(self, tree: Node) -> bool:
        return tree.op == "name" and tree.text in self.variables


def normal_constants(constants: Mapping[str, Constant]) -> dict[str, Constant]:
    """With names and words encoded as the parser encodes them."""
    return {
        unicodedata.normalize("NFC", name): normal(value) if isinstance(value, str) else value
        for name, value in constants.items()
    }


def _never_held(name: str, word: str, words: list[str]) -> Fault:
    cause = msg("“{name}” can never be the word “{word}”.", name=name, word=excerpt(word))
    listed = msg("Use one of its words: {words}.", words=tuple(words[:_MOST_NAMED]))
    return Fault(cause, suggest(word, words[:_MOST_COMPARED], listed))
