"""The map's geometry, and its picture for a browser."""

import math
import re
from dataclasses import replace
from itertools import combinations, pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest

from jeux.actions.quests import load_quest
from jeux.printing.documents.adventure.board import boards
from jeux.printing.documents.adventure.map_art import (
    KEEP,
    KEEP_REACH,
    RIVER_WIDTH,
    board_art,
    crosses,
    distance_to,
    land_of,
)
from jeux.printing.options import PrintOptions

ISLAND = Path(__file__).with_name("island.yaml")
ARROW = re.compile(r'translate\((\S+) (\S+)\) rotate\((\S+)\) scale\(\S+\)"><path d="M-9.5')


def moved(world, places):
    spaces = {n: space._replace(x=places[n][0], y=places[n][1]) for n, space in world.board.spaces.items()}
    return replace(world, board=replace(world.board, spaces=spaces))


def test_the_shipped_map_is_drawn_at_full_size_in_its_own_coordinates():
    board = load_quest(1).board
    land = land_of(board)
    assert land.centres == {number: (space.x, space.y) for number, space in board.spaces.items()}
    assert land.zoom > 0.97


def test_no_road_meets_another_or_brushes_a_space():
    land = land_of(load_quest(1).board)
    roads = [(road.start, road.end) for road in land.roads]
    assert not [pair for pair in combinations(roads, 2) if len({*pair[0], *pair[1]}) == 4 and crosses(*pair)]
    passing = [distance_to(centre, *road) for road in roads for centre in land.centres.values() if centre not in road]
    assert min(passing) > land.radius + 8


def test_a2_only_the_bridges_cross_the_river_and_no_space_is_wet():
    board = load_quest(1).board
    land = land_of(board)
    bridges = {frozenset((road.start, road.end)) for road in land.roads if road.bridge}
    assert bridges == {frozenset(land.centres[number] for number in pair) for pair in [(9, 12), (10, 13)]}
    nearest = min(distance_to(centre, *reach) for centre in land.centres.values() for reach in pairwise(land.river))
    assert nearest > land.radius + RIVER_WIDTH / 2


@pytest.mark.parametrize("quest", [3, ISLAND])
def test_a3_each_drawn_arrow_points_from_its_space_to_the_next(quest):
    world = load_quest(quest)
    art = board_art(world)

    def reached(x, y, degrees):
        def turn_to(number):
            across, down = art.centres[number][0] - x, art.centres[number][1] - y
            return abs((math.degrees(math.atan2(down, across)) - degrees + 180) % 360 - 180)

        return min((n for n in art.centres if turn_to(n) < 8), key=lambda n: math.dist((x, y), art.centres[n]))

    arrows = [map(float, found) for found in ARROW.findall(art.svg)]
    drawn = sorted((reached(x, y, angle + 180), reached(x, y, angle)) for x, y, angle in arrows)
    assert drawn == [(number, space.arrow) for number, space in sorted(world.board.spaces.items()) if number]


def test_names_stay_text_and_the_picture_needs_nothing_else():
    art = board_art(load_quest(ISLAND))
    assert "Dune <b>" in ElementTree.fromstring(art.svg).itertext()
    assert all(link.startswith("#") for link in re.findall('href="([^"]*)', art.svg))
    assert len(art.slots) == 5 + 2


@pytest.mark.parametrize("place", [lambda n: (n, 0), lambda n: (0, -n / 100), lambda n: (n % 2 * 9000, n // 2 * 9000)])
def test_a_map_of_any_shape_stays_on_the_land_and_off_the_castle(place):
    land = land_of(moved(load_quest(ISLAND), [place(n) for n in range(6)]).board)
    for x, y in land.centres.values():
        assert land.radius < x < 480 - land.radius
        assert land.radius < y < 324 - land.radius
        assert distance_to((x, y), *KEEP) > KEEP_REACH + land.radius / 2
    assert min(math.dist(*pair) for pair in combinations(land.centres.values(), 2)) > 2 * land.radius


def test_spaces_drawn_on_each_other_are_named():
    world = moved(load_quest(ISLAND), [(0, 0), (5, 0), (9, 9), (0, 5), (9, 9), (5, 5)])
    (problem,) = next(boards([world], PrintOptions())).problems
    assert "spaces 2 and 4 are too close" in str(problem.cause)


def test_each_map_gets_its_own_boards():
    paths = [each.path for each in boards([load_quest(1), load_quest(ISLAND), load_quest(2)], PrintOptions())]
    assert paths == ["board.pdf", "board-small.pdf", "board-2.pdf", "board-2-small.pdf"]


def test_the_picture_is_made_without_weasyprint(monkeypatch):
    monkeypatch.setattr("jeux.printing.typesetting.load_weasyprint", lambda: pytest.fail("it asked for a layout"))
    assert board_art(load_quest(ISLAND)).svg.lstrip().startswith("<svg")
