"""One proof for each family of riddles, from level 1 to level 4. All must be decided."""

from fractions import Fraction
from pathlib import Path

import pytest
import yaml

from jeux.proof import Status, prove, read_proof

FAMILIES = yaml.load((Path(__file__).parent / "families.yaml").read_text("utf-8"), yaml.BaseLoader)


def constant(text):
    return Fraction(text) if text.lstrip("-")[0].isdigit() else text


@pytest.mark.parametrize("family", FAMILIES)
def test_the_key_is_proved(family):
    data = dict(FAMILIES[family])
    written = data.pop("key")
    shape = frozenset if "all" in data else tuple
    key = constant(written) if isinstance(written, str) else shape(map(constant, written))
    conclusion = prove(read_proof(data, {}), key)
    assert (conclusion.status, conclusion.values) == (Status.PROVED, (key,))
