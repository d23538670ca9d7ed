"""A chart's values are read here, each with its name and with what has happened to it."""

from dataclasses import dataclass
from fractions import Fraction

from jeux.core.messages import msg
from jeux.figures.fields import Field, matching
from jeux.figures.signs import read_fill

_MOST_VALUES = 16
_SHAPES_WITH = {
    "symbol": ("pictogram",),
    "legend": ("pictogram",),
    "fills": ("bars",),
    "torn": ("bars",),
    **dict.fromkeys(("from", "to", "numbers", "written", "torn_below"), ("bars", "line")),
}


@dataclass(frozen=True)
class Datum:
    """A datum is one bar, one point of a line or one row of a pictogram."""

    value: Fraction
    name: Field
    fill: str
    is_torn: bool
    is_stained: bool

    @property
    def is_seen(self) -> bool:
        return not (self.is_torn or self.is_stained)


def read_series(spec: Field) -> list[Datum]:
    for key, shapes in _SHAPES_WITH.items():
        if spec[key] and (spec["shape"].raw or "bars") not in shapes:
            raise spec[key].fault(
                msg("“{key}” only applies to these shapes: {shapes}.", key=key, shapes=shapes),
                msg("Remove it, or change the chart’s shape."),
            )
    values = [each.exact() for each in spec["values"].entries(most=_MOST_VALUES)]
    names, fills = (matching(spec[key], len(values)) for key in ("names", "fills"))
    torn, stained = ({each.whole(1, len(values)) for each in spec[key].entries()} for key in ("torn", "stained"))
    return [
        Datum(value, name, read_fill(fill, "." if spec["fills"] else ""), rank in torn, rank in stained)
        for rank, (value, name, fill) in enumerate(zip(values, names, fills, strict=True), 1)
    ]
