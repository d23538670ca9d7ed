"""This kind draws a calculation in columns, with some of its digits hidden by ink blots or letters."""

import re
from dataclasses import dataclass, replace

from jeux.core.french import listed, split_runs
from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.figures.canvas import Canvas, too_large
from jeux.figures.damage import blot
from jeux.figures.fields import Field
from jeux.figures.figure import ACCENT, INK, MARK, OUTLINE, TINT, Tone
from jeux.figures.geometry import Box, Point, line, rectangle
from jeux.figures.labels import SMALL, fit, label

_SIGNS = {"+": "+", "-": "−", "−": "−", "x": "×", "×": "×"}
_NAMES = {"+": "Une addition", "−": "Une soustraction", "×": "Une multiplication"}
_PADDING = 1.8
_RULE_GAP = 1.8


@dataclass(frozen=True)
class _Line:
    field: Field
    digits: list[str]
    decimals: int
    shift: int
    """So many places are empty on the right."""

    @property
    def places(self) -> int:
        return len(self.digits) + self.shift


def draw(spec: Field) -> Canvas:
    sign = _SIGNS[spec["operator"].raw]
    groups = _groups(spec, sign)
    lines = [each for group in groups for each in group]
    columns, rules = max(each.places for each in lines) + 1, len(groups) - 1
    pitch = min(
        10,
        (spec.room.down - 2 * _PADDING - rules * _RULE_GAP) / len(lines),
        (spec.room.across - 2 * _PADDING) / columns,
    )
    if pitch < 1.45 * SMALL:
        raise too_large()
    sheet = Box(-columns * pitch, 0, 0, len(lines) * pitch + rules * _RULE_GAP)
    canvas, top = Canvas(_describe(sign, groups)), 0.0
    canvas.draw(rectangle(sheet.grown(_PADDING), 3), fill=TINT)
    for group in groups:
        if top:
            canvas.draw(line(complex(sheet.left + 1, top), complex(-0.5, top)), pen=OUTLINE)
            top += _RULE_GAP / 2
        for i, each in enumerate(group):
            middle = (top + pitch / 2) * 1j
            if i:
                operator = label(spec.holding(sign if group is groups[0] else "+"), 0.68 * pitch)
                canvas.write(operator, sheet.left + pitch / 2 + middle)
            _draw_line(canvas, each, middle, pitch)
            top += pitch
        top += _RULE_GAP / 2
    return canvas


def _groups(spec: Field, sign: str) -> list[list[_Line]]:
    """Returns the lines, in the groups that rules separate."""
    if spec["partials"] and sign != "×":
        raise spec["partials"].fault(
            msg("Only a multiplication has partial products."),
            msg("Remove “partials”, or write “operator: x”."),
        )
    fields = [spec["operands"].entries("value"), spec["partials"].entries("value")]
    fields.append([replace(spec["result"], shorthand="value")])
    groups = [[_read_line(field) for field in group] for group in fields if group]
    if sign == "×":
        return groups
    decimals = max(each.decimals for group in groups for each in group)
    return [[replace(each, shift=each.shift + decimals - each.decimals) for each in group] for group in groups]


def _read_line(spec: Field) -> _Line:
    written = "".join(spec["value"].filled.split())
    number = written.rstrip(".")
    whole, *fraction = (_digits(part) for part in re.split("[.,]", number, maxsplit=1))
    digits = whole + (fraction[0] if fraction else [])
    if spec["mask"]:
        digits = _masked(digits, spec["mask"])
    if not whole or not all(d.isalnum() or d in "_?" or split_runs(d)[0][0] == "emoji" for d in digits):
        raise spec.fault(
            msg("“{line}” cannot be set in columns.", line=excerpt(written)),
            msg("Write digits, letters, _ for an ink blot or ? for the digit to find, and one comma at most."),
        )
    return _Line(spec, digits, len(digits) - len(whole), len(written) - len(number))


def _digits(text: str) -> list[str]:
    return [digit for kind, run in split_runs(text) for digit in ([run] if kind == "emoji" else run)]


def _masked(digits: list[str], field: Field) -> list[str]:
    mask = _digits(re.sub(r"[\s,]", "", field.raw))
    if len(mask) != len(digits):
        raise field.fault(
            msg(
                "The mask “{mask}” does not match the digits “{digits}”.",
                mask=excerpt(field.raw),
                digits=excerpt("".join(digits)),
            ),
            msg("Write one sign for each digit: a dot to show it, _ or ? to hide it."),
        )
    return [digit if sign == "." else sign for digit, sign in zip(digits, mask, strict=True)]


def _draw_line(canvas: Canvas, number: _Line, right: Point, pitch: float) -> None:
    size = 0.68 * pitch
    for place, digit in enumerate(reversed(number.digits), number.shift):
        centre = right - (place + 0.5) * pitch
        if digit == "_":
            canvas.draw(*blot(centre, pitch / 2), fill=INK)
        elif digit == "?":
            canvas.draw(blot(centre, pitch / 2, body=0.68)[0], fill=ACCENT, pen=MARK)
            canvas.write_sign("?", centre, max(SMALL, 0.8 * size), Tone.ON_ACCENT)
        else:
            canvas.write(fit(number.field.holding(digit), 0.9 * pitch, 0.9 * pitch, size), centre)
    if number.decimals:
        canvas.write_sign(",", right - (number.shift + number.decimals) * pitch, size)


def _describe(sign: str, groups: list[list[_Line]]) -> str:
    def written(number: _Line) -> str:
        digits = ["tache" if digit == "_" else digit for digit in number.digits]
        if number.decimals:
            digits.insert(-number.decimals, "virgule")
        return f"« {' '.join(digits)} »"

    operands, *partials, (result,) = groups
    words = f"{_NAMES[sign]} posée : {f' {sign} '.join(map(written, operands))} = {written(result)}."
    return words + "".join(f" Produits partiels : {listed(map(written, group))}." for group in partials)
