"""This kind draws clocks with hands. The numerals are on the rim, where no hand can hide them."""

import re
from cmath import phase, rect
from dataclasses import dataclass
from fractions import Fraction
from math import hypot, tau

from jeux.core.keys import MINUTES_IN_A_DAY
from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.figures.canvas import Canvas, counted, phrase, quoted, too_large
from jeux.figures.fields import Field, alone_or_listed, grid_word
from jeux.figures.figure import INK, LINE, MID, OUTLINE, PAPER, SHADED, TINT, Pen, Tone
from jeux.figures.geometry import Path, Point, Segment, arc, circle, distance, line, rounded, sector
from jeux.figures.labels import NORMAL, SMALL, evened, fit, label

_TIME = re.compile(r"([0-9]{1,4})\s*[:hH]\s*([0-9]{0,4})(?:\s*min)?")
_RADIUS, _GAP = 17.2, 2
_SMALLEST, _SMALLEST_WITH_NUMERALS = 4.4, 9.4


@dataclass(frozen=True)
class _Clock:
    spec: Field
    minutes: float
    radius: float

    @property
    def has_numerals(self) -> bool:
        return self.spec["numerals"].flag if self.spec["numerals"] else self.radius >= _SMALLEST_WITH_NUMERALS

    def way(self, turns: float) -> Point:
        """Returns the direction at this share of a turn from 12."""
        return rect(1, tau * (-turns if self.spec["mirrored"].flag else turns)) * -1j

    @property
    def hands(self) -> tuple[Point, Point]:
        """Returns the directions of the hour hand and of the minute hand."""
        return self.way(self.minutes / 720), self.way(self.minutes / 60)


def draw(spec: Field) -> Canvas:
    spec.one_of("time", "clocks")
    specs, room = alone_or_listed(spec, "clocks", msg("Move it into each of the clocks.")), spec.room
    times = [_minutes(each["time"]) for each in specs]
    slot = (room.across + _GAP) / len(specs)
    captions = [fit(each["caption"], slot - _GAP, 9, 0.9 * NORMAL, bold=False) for each in specs]
    below = max(caption.height + 1.2 if caption else 0 for caption in captions)
    radius = min(_RADIUS, (slot - _GAP) / 2, (room.down - below) / 2, room.unit)
    if radius < (_SMALLEST_WITH_NUMERALS if any(each["numerals"].flag for each in specs) else _SMALLEST):
        raise too_large()
    clocks = [_Clock(each, round(float(time), 12), radius) for each, time in zip(specs, times, strict=True)]
    canvas = Canvas(" ".join(map(_describe, clocks)), *(grid_word([[time]]) for time in times), unit=radius)
    for i, (clock, caption) in enumerate(zip(clocks, evened(captions), strict=True)):
        centre = complex(i * slot)
        face = _draw_dial(canvas, clock, centre, radius)
        _draw_hands(canvas, clock, centre, face)
        canvas.write(caption, caption.beside(centre + radius * 1j, 1j, 1.2))
    return canvas


def _minutes(field: Field) -> Fraction:
    """Reads a time as minutes since midnight. A calculation may run over midnight, either way."""
    found = _TIME.fullmatch(field.filled.strip())
    if not found:
        return field.exact(-MINUTES_IN_A_DAY, 7 * MINUTES_IN_A_DAY) % MINUTES_IN_A_DAY
    hours, minutes = int(found[1]), int(found[2] or 0)
    if hours > 24 or minutes > 59:
        raise field.fault(
            msg("“{time}” is not a time of day.", time=excerpt(found[0])),
            msg("Write a time such as 8:15, or a number of minutes since midnight."),
        )
    return Fraction(60 * hours + minutes) % MINUTES_IN_A_DAY


def _draw_dial(canvas: Canvas, clock: _Clock, centre: Point, radius: float) -> float:
    """Draws the dial, and returns the radius of its face, inside the rim."""
    is_small = radius < _RADIUS
    rim = (3.8 if is_small else 5.4) if clock.has_numerals else radius / 8
    face = radius - rim
    canvas.draw(circle(centre, radius), fill=TINT if clock.has_numerals else MID, pen=OUTLINE)
    canvas.draw(circle(centre, face), fill=PAPER, pen=Pen(0.4, Tone.ACCENT) if clock.has_numerals else LINE)

    def marks(step: int, length: float) -> list[Path]:
        ways = (clock.way(minute / 60) for minute in range(0, 60, step))
        return [line(centre + way * (face - length), centre + way * (face - 0.2)) for way in ways]

    if not is_small or (clock.spec.room.is_reduced and face > 6):
        canvas.draw(*marks(1, min(0.9, face / 11)), pen=Pen(0.2))
    canvas.draw(*marks(5, face / 8), pen=Pen(min(0.5, face / 15)))
    if not clock.has_numerals:
        canvas.draw(*marks(15, face / 6), pen=Pen(min(0.9, face / 9)))
    for hour in range(12, 0, -3 if is_small else -1) if clock.has_numerals else ():
        at = centre + clock.way(hour / 12) * (radius - rim / 2 - 0.05)
        canvas.write_sign(str(hour), at, SMALL if is_small else 3.4, mirrored=clock.spec["mirrored"].flag)
    return face


def _draw_hands(canvas: Canvas, clock: _Clock, centre: Point, face: float) -> None:
    hour, minute = clock.hands
    hands = [(centre, centre + 0.58 * face * hour), (centre, centre + 0.9 * face * minute)]
    if clock.spec["angle"]:
        _draw_angle(canvas, clock, hands, face)
    slim = min(1, face / 7)
    tail = -1.6 * slim
    for (_, tip), half in zip(hands, (slim * (0.45 + face / 22), slim * (0.25 + face / 36)), strict=True):
        length = abs(tip - centre)
        shoulder = length - 2.6 * half
        outline = (tail - 0.6j * half, shoulder - half * 1j, length + 0.2, shoulder + half * 1j, tail + 0.6j * half)
        canvas.draw(rounded([centre + at * (tip - centre) / length for at in outline], 0.3), fill=INK)
    canvas.draw(circle(centre, slim * (0.4 + face / 22)), fill=PAPER, pen=Pen(slim * LINE.width))


def _draw_angle(canvas: Canvas, clock: _Clock, hands: list[Segment], face: float) -> None:
    """Shades the angle between the hands, and writes its label inside or as near as the hands allow."""
    centre, (hour, minute) = hands[0][0], clock.hands
    sweep, inner = phase(minute / hour), 0.85 * face
    if abs(sweep) > 0.01:
        canvas.draw(sector(centre, arc(centre, inner - 0.2, phase(hour), sweep)), fill=SHADED)
    text = label(clock.spec["angle"], SMALL)
    reach = text.width / 2 if text.text == "?" else hypot(text.width, 0.8 * text.height) / 2
    for turn in sorted(range(-18, 18), key=abs):
        for share in (0.5, 0.56, 0.62, 0.68, 0.44):
            at = centre + share * face * hour * rect(1, sweep / 2 + turn * tau / 36)
            if share * face + reach < inner + 0.3 and all(distance(at, hand) > reach + 0.8 for hand in hands):
                canvas.write(text, at)
                return
    raise text.misfit()


def _describe(clock: _Clock) -> str:
    """Says what is seen, and not the time, which is often the question."""
    spec = clock.spec
    seen = -clock.minutes if spec["mirrored"].flag else clock.minutes

    def place(hours: float) -> str:
        before = int(hours % 12)
        return f"entre le {before or 12} et le {before + 1}" if hours % 1 else f"sur le {before or 12}"

    past = seen % 5
    minute = f"{counted(int(past), 'graduation')} après le {int(seen % 60 // 5) or 12}" if past >= 1 else ""
    clock_words = phrase(
        "Une horloge",
        quoted(spec["caption"].text),
        "" if clock.has_numerals else "sans chiffres",
        "vue dans un miroir" if spec["mirrored"].flag else "",
    )
    return phrase(
        f"{clock_words} :",
        "par rapport à un cadran ordinaire," if spec["mirrored"].flag or not clock.has_numerals else "",
        f"la petite aiguille est {place(seen / 60)} et la grande est {minute or place(seen / 5)}.",
        f"{phrase('Leur angle est marqué', quoted(spec['angle'].text))}." if spec["angle"] else "",
    )
