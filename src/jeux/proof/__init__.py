"""The prover: expression → solutions → status. It knows nothing of riddles.

Reading      tokens, parser, tree, scope; outline, domains, reading → model
Computing    arithmetic, evaluator, calculation; irrational and algebraic keep roots exact
Unknowns     search splits boxes, which conditions and narrowing (intervals, linear) shrink
Real ones    reals splits into cases, then solves systems of polynomials by elimination and cells
Moves        moves
Concluding   aim and goals give the value, verdict compares it to the key
Confirming   confirmation goes over it again, with the SymPy arithmetic of judge and separation
Widening     bounds widens a proof, to tell whether it still covers them

`limits` bounds all of it. Whatever imports SymPy is itself imported only when it is needed.
"""

from jeux.proof.bounds import Bound, Bounds
from jeux.proof.calculation import calculate, names_in, numbers_in
from jeux.proof.limits import Budget, UndecidedError
from jeux.proof.model import Conclusion, IrrationalText, Key, Proof, Status
from jeux.proof.outline import GOALS
from jeux.proof.reading import read_proof
from jeux.proof.tokens import check_name
from jeux.proof.tree import Constant
from jeux.proof.verdict import Prover, prove

__all__ = [
    "GOALS",
    "Bound",
    "Bounds",
    "Budget",
    "Conclusion",
    "Constant",
    "IrrationalText",
    "Key",
    "Proof",
    "Prover",
    "Status",
    "UndecidedError",
    "calculate",
    "check_name",
    "names_in",
    "numbers_in",
    "prove",
    "read_proof",
]
