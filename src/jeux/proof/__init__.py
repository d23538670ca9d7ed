"""The prover goes from expressions to solutions to a status, and knows nothing of riddles. Read it in this order:

expressions   text becomes a tree
arithmetic    a tree gets its exact value; `irrationals` keeps roots exact
grids         a word may be a grid, which functions ask and change
calculation   one expression is checked and computed on its own
statement     a whole proof is read
search        unknowns give solutions; `intervals` narrows them first
reals         real unknowns become polynomial `systems`, whose `algebra` SymPy does
moves         moves give solutions
goals         the solutions give the value of the goal
confirmation  SymPy goes over it again
status        that value is held against the key
identities    a key that is an expression is held against the goal's own
bounds        a proof is widened, to tell whether it still covers a draw

`limits` caps the size and the work of all of them.
"""

from jeux.proof.bounds import Bound, Bounds
from jeux.proof.calculation import calculate, names_in, numbers_in
from jeux.proof.expressions import Constant, check_name
from jeux.proof.limits import Budget, UndecidedError
from jeux.proof.statement import GOALS, Proof, read_proof
from jeux.proof.status import Conclusion, IrrationalText, Key, Prover, Status, plain_word, prove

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
    "plain_word",
    "prove",
    "read_proof",
]
