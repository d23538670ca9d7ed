"""On random small proofs, the prover agrees with trying everything."""

from random import Random

import pytest
from proof import brute_force

SEEDS = range(60)


@pytest.mark.parametrize("case", [brute_force.search_case, brute_force.moves_case, brute_force.real_case])
def test_the_conclusion_is_that_of_all_the_solutions(case):
    for seed in SEEDS:
        data, *rest = case(Random(seed))
        assert brute_force.agrees(data, *rest), data


def test_no_point_of_a_region_contradicts_the_conclusion():
    for seed in SEEDS:
        data, *rest = brute_force.region_case(Random(seed))
        assert not brute_force.is_refuted(data, *rest), data
