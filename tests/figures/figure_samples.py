"""What the tests of figures share: the examples of docs/figures.md and some more, with named numbers for them."""

import json
import re
from fractions import Fraction
from pathlib import Path

import yaml
from jsonschema import Draft202012Validator, validators

from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError
from jeux.figures.figure import MAX_HEIGHT, MAX_WIDTH, Figure
from jeux.figures.geometry import cross, sides
from jeux.figures.kinds import read_figure

_ROOT = Path(__file__).parents[2]
_DOC = (_ROOT / "docs" / "figures.md").read_text(encoding="utf-8")

SCHEMA = json.loads((_ROOT / "schemas" / "figure.schema.json").read_text(encoding="utf-8"))
_TYPES = Draft202012Validator.TYPE_CHECKER.redefine("boolean", lambda _, value: value in ("true", "false"))
VALIDATOR = validators.extend(Draft202012Validator, type_checker=_TYPES)(SCHEMA)


def load(source: str) -> dict:
    """Every scalar is text, as in a bank."""
    return yaml.load(source, yaml.BaseLoader)


EXAMPLES = [load(block)["figure"] for block in re.findall(r"```yaml\n(.*?)```", _DOC, re.DOTALL)]
EXAMPLES += load(Path(__file__).with_name("examples.yaml").read_text(encoding="utf-8"))
EXAMPLE_IDS = [example["kind"] for example in EXAMPLES]


class Let:
    """a is 5 and b is 24."""

    def fill(self, text: str) -> str:
        text = text.replace("{a}", "5").replace("{b}", "24")
        if "{" in text:
            raise FaultError(Fault(msg("No such name."), msg("Define it.")))
        return text

    def calculate(self, text: str) -> Fraction:
        try:
            return Fraction(self.fill(text))
        except (ValueError, ZeroDivisionError):
            raise FaultError(Fault(msg("Not a number."), msg("Write one."))) from None


def drawn(data: dict | str) -> Figure:
    data = load(data) if isinstance(data, str) else data
    VALIDATOR.validate(data)
    return read_figure(data, Let())


def assert_well_formed(figure):
    assert 0 < figure.width <= MAX_WIDTH
    assert 0 < figure.height <= MAX_HEIGHT
    boxes = [each.box for each in (*figure.lettering, *figure.pictures)]
    points = [point for shape in figure.shapes for path in shape.paths for point in path.points]
    for point in points + [corner for box in boxes for corner in box.corners]:
        assert 0 <= point.real <= figure.width
        assert 0 <= point.imag <= figure.height
    assert all(text.size * 72 / 25.4 >= 8.999 for text in figure.lettering)


def centres(figure):
    return {text.text: text.box.centre for text in figure.lettering}


def filled(figure, fill):
    return [path.points for shape in figure.shapes if shape.fill == fill for path in shape.paths]


def area(polygons):
    return sum(abs(sum(cross(*side) for side in sides(polygon))) / 2 for polygon in polygons)


def stroked(figure, is_wanted):
    return [path.points for shape in figure.shapes if shape.pen and is_wanted(shape.pen) for path in shape.paths]
