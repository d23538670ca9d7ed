"""This kind draws nodes that are joined by edges, scaled to the card: magic triangles and stars, and road maps."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations, pairwise
from math import inf

from jeux.core.french import listed
from jeux.core.messages import msg
from jeux.core.problems import FaultError, excerpt
from jeux.figures.canvas import Canvas, phrase, quoted, too_large
from jeux.figures.fields import Field, check_chain, fix_for_unknown, same_place
from jeux.figures.figure import INK, OUTLINE, PAPER, SHADED, TINT, Fill, Pen, Room, Tone
from jeux.figures.geometry import Box, Path, Point, between, distance, line, polygon, rectangle, unit
from jeux.figures.labels import NORMAL, SMALL, Label, evened, fit, label

_MOST_EDGES = 60
_SHORTEST = 2.2
_BEND = 7


@dataclass(frozen=True)
class _Node:
    name: str
    at: Point
    content: Field
    is_shaded: bool

    @property
    def fill(self) -> Fill:
        """Returns the node's fill, which is white if the pupil has to fill it in."""
        return SHADED if self.is_shaded else PAPER if self.content.text in ("", "?") else TINT


@dataclass(frozen=True)
class _Edge:
    spec: Field
    start: str
    end: str

    @property
    def ends(self) -> frozenset[str]:
        return frozenset((self.start, self.end))


def draw(spec: Field) -> Canvas:
    """Draws the network. A crowded one gets more room and smaller nodes."""
    nodes = [_node(name, field) for name, field in spec["nodes"].items()]
    for first, second in combinations(nodes, 2):
        if first.at == second.at:
            raise same_place(spec["nodes"][second.name], first.name, second.name)
    edges = [edge for entry in spec["edges"].entries("nodes") for edge in _edges(entry, nodes)]
    if len(edges) > _MOST_EDGES:
        raise too_large(spec["edges"].where)
    errors = []
    for room, radius, size in _layouts(spec.room, any(node.content.raw for node in nodes)):
        try:
            return _fitted(spec, nodes, edges, room, radius, size)
        except FaultError as error:
            errors.append(error)
    raise errors[-2:][0]


def _layouts(room: Room, has_labels: bool) -> list[tuple[Box, float, float]]:
    """Returns the layouts to try, each with a frame, a node's least radius and the size of an edge's label.

    The last leaves a margin for labels.
    """
    whole, small = Box(0, 0, room.across, room.down), 2.3 if has_labels else 0.9
    if room.is_narrow:
        return [(whole, small, SMALL)]
    if room.is_reduced:
        return [(whole, 3.1, SMALL), (whole, max(small, 1.6), SMALL), (whole.grown(-3), max(small, 1.6), SMALL)]
    usual = [(Box(0, 0, 64, 35), 4.2, 0.9 * NORMAL), (Box(0, 0, 68, 40), 3.8, SMALL)]
    return [*usual, (whole, 3.8, SMALL), (whole, 3.1, SMALL), (whole.grown(-4), 3.1, SMALL)]


def _node(name: str, field: Field) -> _Node:
    if isinstance(field.value, list):
        return _Node(name, field.position(), field.holding(name), False)
    return _Node(name, field["at"].position(), field["label"] or field.holding(name), field["shaded"].flag)


def _edges(entry: Field, nodes: list[_Node]) -> list[_Edge]:
    field, known = entry["nodes"], [node.name for node in nodes]
    names = field.raw.split()
    for name in names:
        if name not in known:
            otherwise = msg("Add it to “nodes”, and put spaces between the names: A B C.")
            fix = fix_for_unknown(name, known, otherwise)
            raise field.fault(msg("The network has no node “{name}”.", name=excerpt(name)), fix)
    check_chain(field, 2, inf)
    return [_Edge(entry, start, end) for start, end in pairwise(names)]


def _fitted(spec: Field, nodes: list[_Node], edges: list[_Edge], room: Box, radius: float, size: float) -> Canvas:
    """Draws the network within that room. A node that bears a word is stretched to hold it."""
    extent = Box.around(node.at for node in nodes)
    widths = {node.name: _node_width(node, radius) for node in nodes}
    across, down = room.width - max(widths.values()), room.height - 2 * radius
    if min(across, down) <= 0:
        raise too_large()
    scale = min(1 / max(extent.width / across, extent.height / down), spec.room.unit)
    boxes = {node.name: Box.at((node.at - extent.centre) * scale, widths[node.name], 2 * radius) for node in nodes}
    for (first, one), (second, other) in combinations(boxes.items(), 2):
        if min(_clearance(end, other) for end in _spine(one)) < radius + min(_SHORTEST, radius):
            raise spec["nodes"][second].fault(
                msg("The nodes “{first}” and “{second}” are too close to each other.", first=first, second=second),
                msg("Move them apart, or shorten their labels."),
            )
    canvas = Canvas(_describe(nodes, edges), unit=scale)
    paths = _draw_edges(canvas, edges, boxes)
    for fill in (TINT, PAPER, SHADED):
        canvas.draw(
            *(rectangle(boxes[each.name], radius) for each in nodes if each.fill == fill),
            fill=fill,
            pen=OUTLINE if radius > 3 else Pen(0.35),
        )
    labels = [
        fit(each.content, widths[each.name] - min(1.6, 0.6 * radius), 1.55 * radius, 1.1 * radius) for each in nodes
    ]
    for text, box in zip(evened(labels), boxes.values(), strict=True):
        canvas.write(text, box.centre)
    for edge, path in zip(edges, paths, strict=True):
        if text := label(edge.spec["label"], size):
            _write_on_edge(canvas, text, path, paths, list(boxes.values()))
    bounds = canvas.bounds()
    if bounds.width > spec.room.width or bounds.height > spec.room.height:
        raise too_large()
    return canvas


def _node_width(node: _Node, radius: float) -> float:
    text = label(node.content, SMALL)
    return 2 * radius if text.width <= 2 * radius - min(1.6, 0.6 * radius) or text.is_picture else text.width + 4


def _spine(node: Box) -> tuple[Point, Point]:
    """Returns the segment along the middle of a node. The node is all that lies within its radius of it."""
    half = (node.width - node.height) / 2
    return node.centre - half, node.centre + half


def _clearance(point: Point, node: Box) -> float:
    return distance(point, _spine(node)) - node.height / 2


def _exit(node: Box, towards: Point) -> Point:
    """Returns where a line from the centre of the node crosses its outline."""
    at, way = node.centre, unit(towards - node.centre)
    while (depth := -_clearance(at, node)) > 0.01:
        at += way * depth
    return at


def _draw_edges(canvas: Canvas, edges: list[_Edge], boxes: dict[str, Box]) -> list[Path]:
    totals, seen = Counter(edge.ends for edge in edges), Counter[frozenset[str]]()
    paths, heads = [], []
    for edge in edges:
        first, second = (boxes[name].centre for name in sorted(edge.ends))
        bend = (seen[edge.ends] - (totals[edge.ends] - 1) / 2) * 2 * _BEND
        seen[edge.ends] += 1
        via = between(first, second) + unit(second - first) * bend * 1j
        ahead = (via, via) if bend else (boxes[edge.end].centre, boxes[edge.start].centre)
        start, end = _exit(boxes[edge.start], ahead[0]), _exit(boxes[edge.end], ahead[1])
        curve = Path(start, ((between(start, via, 2 / 3), between(end, via, 2 / 3), end),))
        paths.append(curve if bend else line(start, end))
        _check_way(edge, paths[-1], boxes)
        if edge.spec["arrow"].flag:
            back = unit(ahead[1] - end)
            heads.append(polygon(end + 0.4 * back, end + back * (2.8 + 1.1j), end + back * (2.8 - 1.1j)))
    for dashed in (False, True) if edges else ():
        chosen = (path for edge, path in zip(edges, paths, strict=True) if edge.spec["dashed"].flag == dashed)
        canvas.draw(*chosen, pen=Pen(0.5 if dashed or edges[0].spec.room.is_narrow else 0.7, Tone.ACCENT, dashed))
    canvas.draw(*heads, fill=INK, pen=Pen(0.2))
    return paths


def _check_way(edge: _Edge, path: Path, boxes: dict[str, Box]) -> None:
    for name, box in boxes.items():
        gaps = (distance(at, side) for at in (box.centre, *_spine(box)) for side in pairwise(path.points))
        if name not in edge.ends and min(gaps) < box.height / 2 + 0.7:
            raise edge.spec.fault(
                msg("The edge “{names}” passes over the node “{name}”.", names=f"{edge.start} {edge.end}", name=name),
                msg("Name that node between the two ends, or move it."),
            )


def _write_on_edge(canvas: Canvas, text: Label, path: Path, paths: list[Path], nodes: list[Box]) -> None:
    """Writes on a tag across the edge, or beside an edge that is too short for one."""
    points = path.points
    spots = [
        between(points[0], points[1], step / 12) if len(points) == 2 else points[step] for step in (6, 5, 7, 4, 8, 3, 9)
    ]
    others = [side for other in paths if other is not path for side in pairwise(other.points)]
    for at in spots:
        tag = Box.at(at, max(text.width + 1.8, 4.8), max(text.height + 0.6, 4.8))
        is_clear = not any(tag.grown(0.3).cut(*side) for side in others)
        is_clear &= not any(tag.grown(0.9).overlaps(box) for box in canvas.taken())
        is_clear &= all(_clearance(corner, node) > 0 for node in nodes for corner in tag.corners)
        if is_clear and all(_clearance(end, tag) > 2.6 - 1.4 * (end == points[0]) for end in (points[0], points[-1])):
            canvas.draw(rectangle(tag, 2.4), fill=PAPER, pen=None if text.text == "?" else Pen(0.28, Tone.ACCENT))
            canvas.write(text, at)
            return
    normal = unit(points[-1] - points[0]) * 1j
    ways = sorted((normal, -normal), key=lambda way: -abs(spots[0] + way))
    centre = canvas.clear_spot(text, (text.beside(at, way, gap) for gap in (1, 1.8) for at in spots for way in ways))
    if centre is None:
        raise text.field.fault(
            msg("The label “{label}” finds no place clear of the lines and labels.", label=excerpt(text.text)),
            msg("Shorten it, or move the nodes apart."),
        )
    canvas.write(text, centre)


def _describe(nodes: list[_Node], edges: list[_Edge]) -> str:
    def node_words(node: _Node) -> str:
        content = "" if node.content.text == node.name else quoted(node.content.text) or "vide"
        return phrase(node.name, content, "en couleur" if node.is_shaded else "")

    def edge_words(spec: Field) -> str:
        return phrase(
            (" vers " if spec["arrow"].flag else "–").join(spec["nodes"].raw.split()),
            quoted(spec["label"].text),
            "en pointillé" if spec["dashed"].flag else "",
        )

    links = listed(map(edge_words, {edge.spec.where: edge.spec for edge in edges}.values()))
    return phrase(f"Un réseau de {len(nodes)} ronds : {listed(map(node_words, nodes))}.", links and f"Liens : {links}.")
