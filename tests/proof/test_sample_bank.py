"""Thirty riddles, some of them faulty on purpose, each with its known status."""

import json
from fractions import Fraction
from pathlib import Path

import pytest
import yaml

from jeux.proof import calculate, limits, prove, read_proof

HERE = Path(__file__).parent
RIDDLES = yaml.load((HERE / "bank.yaml").read_text("utf-8"), yaml.BaseLoader)["riddles"]
EXPECTED = json.loads((HERE / "expected.json").read_text("utf-8"))


def key(answer, kind):
    if kind in ("list", "set"):
        items = [Fraction(item) if item.isdigit() else item for item in answer]
        return tuple(items) if kind == "list" else frozenset(items)
    if kind in ("time", "duration"):
        hours, minutes = answer.split(":")
        return Fraction(60 * int(hours) + int(minutes))
    return answer if kind == "text" else Fraction(answer.replace(",", "."))


@pytest.mark.parametrize("riddle", [r for r in RIDDLES if "proof" in r], ids=lambda riddle: riddle["number"])
def test_status(riddle, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 2_000_000)  # so that the undecided one is soon given up
    constants = {name: calculate(text, {}) for name, text in riddle.get("let", {}).items()}
    kind = riddle.get("kind")
    proof = read_proof(riddle["proof"], constants)
    conclusion = prove(proof, key(riddle["answer"], kind), wrap=1440 if kind == "time" else None)
    assert conclusion.status == EXPECTED[riddle["number"]]
