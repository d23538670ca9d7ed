"""The prover: expression → solutions → status. It knows nothing of riddles."""

from jeux.proof.calculation import calculate, names_in, numbers_in
from jeux.proof.tokens import check_name
from jeux.proof.tree import Constant

__all__ = ["Constant", "calculate", "check_name", "names_in", "numbers_in"]
