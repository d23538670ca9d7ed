"""A scale's data is read here: its ticks, its numbers, and what is marked on it."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from jeux.core.french import listed, number
from jeux.core.messages import msg
from jeux.figures.canvas import counted, phrase, quoted
from jeux.figures.fields import Field, grid_word

_MOST_STEPS = 120
_FRACTION = re.compile(r"[-−]?\d+/\d+")
_NOUNS = {"line": "Une droite", "ruler": "Une règle", "thermometer": "Un thermomètre", "jug": "Un verre"}
_SHAPES_WITH = {"jumps": ("line",), "objects": ("line", "ruler"), "broken": ("ruler",), "level": ("thermometer", "jug")}


@dataclass(frozen=True)
class Span:
    """A span is a jump or an object, from one value to another."""

    start: Fraction
    end: Fraction
    spec: Field


@dataclass(frozen=True)
class Scale:
    """A scale has a tick at each step from `low` to `high`, and a long one at each multiple of `major`."""

    spec: Field
    shape: str
    low: Fraction
    high: Fraction
    step: Fraction
    major: Fraction
    numbers: tuple[tuple[Fraction, Field], ...] = ()
    marks: tuple[tuple[Fraction, Field], ...] = ()
    jumps: tuple[Span, ...] = ()
    objects: tuple[Span, ...] = ()
    level: Fraction | None = None

    @property
    def is_upright(self) -> bool:
        return self.shape in ("thermometer", "jug")

    @property
    def ticks(self) -> list[Fraction]:
        return [self.low + i * self.step for i in range(int((self.high - self.low) / self.step) + 1)]

    @property
    def word(self) -> str:
        ends = (end for span in self.jumps + self.objects for end in (span.start, span.end))
        level = () if self.level is None else (self.level,)
        return grid_word([[*level, *(at for at, _ in self.marks), *ends] or [self.low, self.high]])

    def is_major(self, value: Fraction) -> bool:
        return bool(self.major) and value % self.major == 0

    def share(self, value: Fraction) -> float:
        return float((value - self.low) / (self.high - self.low))

    def read(self, field: Field) -> Fraction:
        """Returns the field's value, which must lie on the scale."""
        return field.check_on_scale(field.exact(), self.low, self.high)


def read_scale(spec: Field) -> Scale:
    shape = spec["shape"].raw or "line"
    for key, shapes in _SHAPES_WITH.items():
        if spec[key] and shape not in shapes:
            raise spec[key].fault(
                msg("“{key}” only applies to these shapes: {shapes}.", key=key, shapes=shapes),
                msg("Remove it, or change the scale’s shape."),
            )
    if not spec["to"]:
        raise spec.fault(msg("“{key}” is missing.", key="to"), msg("Add it."))
    low, high = spec["from"].exact() if spec["from"] else Fraction(0), spec["to"].exact()
    step = spec["step"].positive() if spec["step"] else Fraction(1)
    if not 1 <= (high - low) / step <= _MOST_STEPS:
        raise spec["step"].fault(
            msg("The scale cannot be cut into steps of {step}.", step=number(step)),
            msg("Change its ends or its step, so that it has from 1 to {most} steps.", most=_MOST_STEPS),
        )
    bare = Scale(spec, shape, low, high, step, spec["major"].positive() if spec["major"] else Fraction(0))
    return replace(
        bare,
        numbers=_numbers(bare),
        marks=tuple((bare.read(each["at"]), each["label"]) for each in spec["marks"].entries("at")),
        jumps=tuple(_span(bare, each) for each in spec["jumps"].entries()),
        objects=tuple(_span(bare, each) for each in spec["objects"].entries()),
        level=bare.read(spec["level"]) if spec["level"] else None,
    )


def _numbers(scale: Scale) -> tuple[tuple[Fraction, Field], ...]:
    """Returns the numbers that are listed. By default they are those of the long ticks, or else of a few ticks."""
    field = scale.spec["numbers"]
    if not field:
        few = scale.ticks if len(scale.ticks) <= (16 if scale.shape == "ruler" else 7) else [scale.low, scale.ticks[-1]]
        values = [value for value in scale.ticks if scale.is_major(value)] or few
        return tuple((value, field.holding(number(value))) for value in values)
    numbers = []
    for entry in field.entries("at") if field.raw != "false" else ():
        value = scale.read(entry["at"])
        written = number(value, as_fraction=bool(_FRACTION.fullmatch(entry["at"].filled)))
        numbers.append((value, entry["label"] or entry.holding(written)))
    return tuple(numbers)


def _span(scale: Scale, spec: Field) -> Span:
    span = Span(scale.read(spec["from"]), scale.read(spec["to"]), spec)
    if abs(scale.share(span.end) - scale.share(span.start)) < 0.03:
        raise spec.fault(msg("This line starts and ends at the same place."), msg("Move one of its ends."))
    return span


def describe(scale: Scale) -> str:
    """Counts places in ticks, since the value of one is often the question."""

    def place(value: Fraction) -> str:
        return number(round((value - scale.low) / scale.step, 2))

    def spans(noun: str, listed_spans: tuple[Span, ...]) -> list[str]:
        return [
            phrase(noun, quoted(each.spec["label"].text), f"du trait {place(each.start)} au trait {place(each.end)}")
            for each in listed_spans
        ]

    things = [f"{quoted(field.text)} au trait {place(at)}" for at, field in scale.numbers]
    things += [phrase("une flèche", quoted(field.text), f"au trait {place(at)}") for at, field in scale.marks]
    things += spans("un saut", scale.jumps) + spans("un objet", scale.objects)
    things += [] if scale.level is None else [f"le niveau au trait {place(scale.level)}"]
    return phrase(
        _NOUNS[scale.shape],
        "cassée" if scale.spec["broken"] else "",
        quoted(scale.spec["caption"].text),
        f"à {counted(len(scale.ticks), 'trait')}",
        scale.spec["unit"].text and f"(en {scale.spec['unit'].text})",
        f"que l'on compte à partir de 0, depuis {'le bas' if scale.is_upright else 'la gauche'}.",
        f"On voit {listed(things)}." if things else "",
    )
