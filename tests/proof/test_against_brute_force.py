"""On random small proofs, the prover agrees with trying everything."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from proof import brute_force

seeds = st.integers(0, 2**32).map(Random)


@pytest.mark.parametrize("case", [brute_force.search_case, brute_force.moves_case, brute_force.real_case])
@settings(max_examples=100)
@given(rng=seeds)
def test_the_conclusion_is_that_of_all_the_solutions(case, rng):
    data, *rest = case(rng)
    assert brute_force.agrees(data, *rest), data


@settings(max_examples=100)
@given(rng=seeds)
def test_no_point_of_a_region_contradicts_the_conclusion(rng):
    data, *rest = brute_force.region_case(rng)
    assert not brute_force.is_refuted(data, *rest), data
