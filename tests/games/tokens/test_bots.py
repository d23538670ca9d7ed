"""The shipped rewards and creatures, for players who solve 60 % of their riddles."""

import pytest

from support import jeux, refused, succeed


@pytest.mark.parametrize(
    "team", [("--players", 4), ("--players", 2, "--rounds", 2), ("--players", 1, "--rounds", 4)], ids=str
)
@pytest.mark.parametrize(("target", "least", "most"), [(35, 0.8, 0.99), (55, 0.45, 0.75), (75, 0.1, 0.35)])
def test_each_target_is_as_hard_as_it_should_be(team, target, least, most):
    assert least <= succeed("simulate", *team, "--coop", target, "--games", 400)["win_rate"] <= most


def test_most_players_win_something():
    assert 0 < succeed("simulate", "--games", 400)["shutout_rate"] <= 0.2


def test_a_seed_repeats_and_success_matters():
    first, again, other = (succeed("simulate", "--games", 30, "--players", 6, "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other
    assert succeed("simulate", "--games", 5, "--success", 0)["shutout_rate"] == 1
    assert succeed("simulate", "--games", 5, "--success", "100%", "--coop", 75)["win_rate"] == 1


def test_tables_that_cannot_be():
    assert "cannot play" in refused("simulate", "--players", 5, "--coop", 35)[0]["message"]
    assert jeux("simulate", "--success", "1.5").status == 2
