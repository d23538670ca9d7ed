"""This kind draws two or three sets that overlap, in a frame."""

from dataclasses import dataclass
from functools import reduce

from jeux.core.french import listed
from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, phrase, quoted
from jeux.figures.fields import Field
from jeux.figures.figure import MARK, OUTLINE, PAPER, SHADED, SOFT, TINT, Fill
from jeux.figures.geometry import Box, Point, clip, ellipse, polygon, rectangle
from jeux.figures.labels import NORMAL, SMALL, evened, fit, label, sizes


@dataclass(frozen=True)
class _Layout:
    frame: Box
    sets: dict[str, Box]
    names: tuple[tuple[Point, Box], ...]
    """Each name has a best centre, and a box in which to look for another."""
    name_width: float
    regions: dict[str, Box]
    """Each region has this room for its label. A region comes after those that it is cut from."""


_TWO = _Layout(
    frame=Box(-35, -24, 35, 15.5),
    sets={"A": Box.at(-10.5, 37, 25), "B": Box.at(10.5, 37, 25)},
    names=((-14 - 16.2j, Box(-24, -19, -14, -16)), (14 - 16.2j, Box(14, -19, 24, -16))),
    name_width=27,
    regions={
        "A": Box.at(-18, 17, 12),
        "B": Box.at(18, 17, 12),
        "AB": Box.at(0, 12, 9),
        "outside": Box.at(29.5 + 11.3j, 9, 6.6),
    },
)
_THREE = _Layout(
    frame=Box(-35.5, -20.6, 35.5, 21.7),
    sets={"A": Box.at(-6.6 - 3.8j, 25, 25), "B": Box.at(6.6 - 3.8j, 25, 25), "C": Box.at(7.6j, 25, 25)},
    names=(
        (-22 - 14.5j, Box(-27, -17.3, -22, -11)),
        (22 - 14.5j, Box(22, -17.3, 27, -11)),
        (-17 + 16.5j, Box(-26, 14, -17, 18)),
    ),
    name_width=17,
    regions={
        "A": Box.at(-12 - 6.4j, 9, 7),
        "B": Box.at(12 - 6.4j, 9, 7),
        "C": Box.at(14j, 13, 7),
        "AB": Box.at(-8.4j, 6.6, 5),
        "AC": Box.at(-7.6 + 4.6j, 6, 5),
        "BC": Box.at(7.6 + 4.6j, 6, 5),
        "ABC": Box.at(0.1j, 7, 5.6),
        "outside": Box.at(25 + 16.5j, 16, 7),
    },
)


def draw(spec: Field) -> Canvas:
    names = spec["sets"].entries()
    layout = _TWO if len(names) == 2 else _THREE
    _check_regions(spec, layout)
    canvas = Canvas(_describe(spec, layout))
    canvas.draw(rectangle(layout.frame, 2), pen=MARK)
    _fill_regions(canvas, layout, {region.raw for region in spec["shaded"].entries()})
    canvas.draw(*map(ellipse, layout.sets.values()), pen=OUTLINE)
    if title := fit(spec["title"], 50, 5):
        tag = Box.at(layout.frame.point(0.5, 0), title.width + 5, 5.8)
        canvas.draw(rectangle(tag, 2.9), fill=PAPER, pen=MARK)
        canvas.write(title, tag.centre)
    rooms = layout.regions
    labels = [fit(spec["regions"][key], box.width, box.height, 1.25 * NORMAL) for key, box in rooms.items()]
    for text, box in zip(evened(labels), rooms.values(), strict=True):
        canvas.write(text, box.centre)
    _write_names(canvas, names, layout)
    return canvas


def _check_regions(spec: Field, layout: _Layout) -> None:
    for region, field in [*spec["regions"].items(), *((each.raw, each) for each in spec["shaded"].entries())]:
        if region not in layout.regions:
            raise field.fault(
                msg("The region “{region}” needs a third set.", region=region),
                msg("Add a name to “sets”, or remove this region."),
            )


def _fill_regions(canvas: Canvas, layout: _Layout, shaded: set[str]) -> None:
    def fill(region: str) -> Fill:
        if shaded:
            return SHADED if region in shaded else PAPER
        return SOFT if len(region) == 2 else TINT

    for region in layout.regions:
        if region in layout.sets:
            canvas.draw(ellipse(layout.sets[region]), fill=fill(region))
        elif region != "outside":
            overlap = reduce(clip, (ellipse(layout.sets[key]).points for key in region))
            canvas.draw(polygon(*overlap), fill=fill(region))


def _write_names(canvas: Canvas, names: list[Field], layout: _Layout) -> None:
    """Writes all names at one size, the largest at which each finds a place against its own set."""
    for size in sizes(NORMAL):
        labels = [label(name, size, width=layout.name_width) for name in names]
        centres = [canvas.clear_spot(text, _spots(*room)) for text, room in zip(labels, layout.names, strict=True)]
        if None not in centres or size == SMALL:
            break
    for text, centre in zip(labels, centres, strict=True):
        if centre is None:
            raise text.misfit()
        canvas.write(text, centre)


def _spots(best: Point, box: Box) -> list[Point]:
    return sorted((box.point(x / 10, y / 10) for x in range(11) for y in range(11)), key=lambda at: abs(at - best))


def _describe(spec: Field, layout: _Layout) -> str:
    names = {key: quoted(name.text) or key for key, name in zip("ABC", spec["sets"].entries(), strict=False)}
    shaded = {region.raw for region in spec["shaded"].entries()}
    words = [f"{phrase('Un diagramme', quoted(spec['title'].text))} avec les ensembles {listed(names.values())}."]
    for region in layout.regions:
        if content := phrase(spec["regions"][region].text, "(colorié)" if region in shaded else ""):
            if region == "outside":
                words.append(f"En dehors : {content}.")
            else:
                only = " seulement" if len(region) < len(names) else ""
                words.append(f"Dans {listed(names[key] for key in region)}{only} : {content}.")
    return " ".join(words)
