"""Blots, stains and tears hide a part of a figure."""

from cmath import rect
from math import copysign, cos, sin, tau
from random import Random

from jeux.figures.geometry import Box, Path, Point, between, blob, circle, unit

_TOOTH = 1.3
_JAGS = (0.9, -0.6, 0.4, -1, 0.7, -0.3, 1, -0.8)
_LOBES = (1, 0.8, 0.96, 0.74, 0.9, 0.82, 1, 0.72, 0.93, 0.78)


def blot(centre: Point, radius: float, body: float = 0.6) -> list[Path]:
    """Returns a splash and its droplets. It is different at each place, and the same at every build."""
    chance = Random(round(centre.real * 10) * 1000 + round(centre.imag * 10)).random
    widths = [0.7 + 0.7 * chance() for _ in range(7)]
    angle, outline, drops = chance() * tau, [], []
    for arm, width in enumerate(widths):
        step, is_long = tau * width / sum(widths), arm in (0, 2, 5)
        angle += step / 2
        if is_long:
            tip = 0.93 + 0.07 * chance()
            side = [(body + 0.06, 0.17), (tip - 0.1, 0.18)]
            outline += [rect(reach, angle - turn) for reach, turn in side] + [rect(tip, angle)]
            outline += [rect(reach, angle + turn) for reach, turn in reversed(side)]
        else:
            tip = body + 0.08 + 0.08 * chance()
            outline += [rect(tip, angle - 0.15 * step), rect(tip, angle + 0.15 * step)]
            if arm != 3:
                drops.append(circle(centre + rect(radius * 0.93, angle), radius * (0.04 + 0.05 * chance())))
        angle += step / 2
        outline.append(rect(body - 0.05 * chance(), angle))
    return [blob([centre + radius * point for point in outline]), *drops]


def stain(box: Box) -> list[Path]:
    """Returns a stain that covers most of a box, however long that is."""
    if 0.55 < box.width / box.height < 1.8:
        splash = blot(box.centre, 0.5, 0.7)
        return [
            path.mapped(lambda at: box.point((at - box.centre).real + 0.5, (at - box.centre).imag + 0.5))
            for path in splash
        ]
    count, short = min(40, 2 * round((box.width + box.height) / 5.5) + 6), min(box.width, box.height)
    points = []
    for i in range(count):
        x, y = cos(tau * i / count), sin(tau * i / count)
        x, y = (x, copysign(abs(y) ** 0.4, y)) if box.width > box.height else (copysign(abs(x) ** 0.4, x), y)
        inset = (1 - _LOBES[i % len(_LOBES)]) * short * 0.8 + 0.2
        points.append(box.centre + complex(x * (box.width / 2 - inset), y * (box.height / 2 - inset)))
    return [blob(points)]


def tear(start: Point, end: Point, depth: float) -> list[Point]:
    """Returns a jagged line between two points, which strays by at most `depth`."""
    count, normal = max(3, round(abs(end - start) / _TOOTH)), unit(end - start) * 1j
    jags = (between(start, end, i / count) + normal * depth * _JAGS[i % len(_JAGS)] for i in range(1, count))
    return [start, *jags, end]
