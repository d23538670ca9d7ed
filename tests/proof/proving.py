"""Proofs written as a teacher writes them, and their conclusions in few words."""

from fractions import Fraction

import pytest
import yaml

from jeux.core.problems import FaultError
from jeux.proof import prove, read_proof


def read(text, **constants):
    data = yaml.load(f"{{{text}}}", yaml.BaseLoader) if isinstance(text, str) else text
    return read_proof(data, {name: v if isinstance(v, str) else Fraction(v) for name, v in constants.items()})


def conclusion(text, wrap=None, **constants):
    return prove(read(text, **constants), "no such key", wrap=wrap)


def value(text, wrap=None, **constants):
    """The one value of the goal, or else the status."""
    found = conclusion(text, wrap, **constants)
    return found.values[0] if found.status == "wrong" else found.status


def faults(text, **constants):
    """Where each fault is, and what it says."""
    with pytest.raises(FaultError) as caught:
        conclusion(text, **constants)
    return [(fault.where, f"{fault.cause} {fault.fix}") for fault in caught.value.faults]
