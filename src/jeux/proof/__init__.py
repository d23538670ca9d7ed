"""The prover: expression → solutions → status. It knows nothing of riddles.

Reading      tokens, parser, tree, scope; outline, domains, reading → model
Computing    arithmetic, evaluator, calculation; irrational and algebraic keep roots exact
Unknowns     search splits boxes, which conditions and narrowing (intervals, linear) shrink
Real ones    reals splits into cases, then solves systems of polynomials by elimination and cells
Moves        moves
Concluding   aim and goals give the value, judge and separation confirm it, verdict compares it to the key

`limits` bounds all of it. Whatever imports SymPy is itself imported only when it is needed.
"""

from jeux.proof.calculation import calculate, names_in, numbers_in
from jeux.proof.model import IrrationalText, Key, Proof, Status, Verdict
from jeux.proof.reading import read_proof
from jeux.proof.tokens import check_name
from jeux.proof.tree import Constant
from jeux.proof.verdict import prove

__all__ = [
    "Constant",
    "IrrationalText",
    "Key",
    "Proof",
    "Status",
    "Verdict",
    "calculate",
    "check_name",
    "names_in",
    "numbers_in",
    "prove",
    "read_proof",
]
