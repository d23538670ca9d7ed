"""This module sorts the codes of a picture into sheets, and lays each one flat if it can be trusted."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image

from jeux.marking.scans.aligning import Reals, Warp, align, area_of, is_inside, outline, perspective_of, projected
from jeux.marking.scans.colours import is_red_or_green
from jeux.marking.scans.flat_page import PIXELS_PER_MM, FlatPage, Flaw, Grey, enlarged, flat_blank, whitened
from jeux.marking.scans.pages import Corner, Unplaced
from jeux.marking.scans.pictures import Scan
from jeux.marking.scans.sides import Box, Field, Side, SideCode

_COARSEST = 4.2  # pixels for a millimetre of the side. 150 dpi gives 5.9, and a photo that a messenger shrank 4.5.
_MISFIT = 1.5  # mm by which the codes of one sheet may stray from a perspective, as a root mean square
_MOST_COPIES = 4  # of one master in a picture. More could not be fine enough.
_LEAST_FOUND = {2: 0.65, 3: 0.5, 4: 0.4}  # the share of the blank that must be recognised, by the number of codes
_LEAST_IN_VIEW = 0.5
_WHOLE = 3  # corners
_MOST_DUST = 0.5  # mm² in a box; one that has more is written in
_DUSTY = 80  # the percentile of the unused boxes that gives a page's dust
_ASTRAY, _BESIDE = 0.5, 1.25  # mm from its place within which a line must be, and some paper too
_PRINTED = 25  # the least darkness of a line on the blank
_FAINTEST = 0.33  # of a line's darkness on the blank
_BURNT, _UNBURNT = 253, 235  # where the paper is at the first level and most of it is under the second, there is glare


class Sheet(NamedTuple):
    """A sheet gives a flat `page`, or the reason why not. A neighbour only shows in part, beside a whole sheet."""

    code: SideCode
    page: FlatPage | Unplaced
    is_a_neighbour: bool = False


def sheets_in(scan: Scan, corners: Sequence[Corner], sides: Mapping[SideCode, Side]) -> Iterator[Sheet]:
    """Yields each sheet of which the scan shows a corner."""
    mirrored = [corner._replace(points=(corner.points[0], *corner.points[:0:-1])) for corner in corners]
    groups = min(_grouped(corners, sides), _grouped(mirrored, sides), key=len)  # a symbol reads the same in a mirror
    for own in groups:
        code, is_a_neighbour = own[0].code, len(own) < _WHOLE <= max(map(len, groups))
        page: FlatPage | Unplaced
        if code not in sides:
            page = Unplaced.UNKNOWN_CODE
        elif np.mean([corner.size for corner in own]) < _COARSEST * sides[code].codes[0].width:
            page = Unplaced.TOO_COARSE
        elif is_a_neighbour or len(own) not in _LEAST_FOUND:
            page = Unplaced.PARTIAL
        else:
            page = _placed(scan, sides[code], own, [each for group in groups if group is not own for each in group])
        yield Sheet(code, page, is_a_neighbour)


def _grouped(corners: Sequence[Corner], sides: Mapping[SideCode, Side]) -> list[list[Corner]]:
    groups: list[list[Corner]] = []
    for code in dict.fromkeys(corner.code for corner in corners):
        alike = [corner for corner in corners if corner.code == code]
        groups += _copies(alike, sides[code]) if code in sides else [alike]
    return groups


def _copies(corners: list[Corner], side: Side) -> Iterator[list[Corner]]:
    """Sorts corners that bear one code into sheets, since all the copies of a master have the same."""
    while corners:
        choices = [[None, *[each for each in corners if each.number == number][:_MOST_COPIES]] for number in range(4)]
        groups = [[corner for corner in chosen if corner] for chosen in product(*choices)]
        fits = [(-len(group), _misfit(group, side), rank) for rank, group in enumerate(groups) if len(group) > 1]
        best = min((fit for fit in fits if fit[1] < _MISFIT), default=None)
        own = groups[best[2]] if best else corners[:1]
        yield own
        corners = [corner for corner in corners if corner not in own]


def _points(corners: Sequence[Corner], side: Side) -> tuple[Reals, Reals]:
    """Returns the points of these codes on the side, and in the picture."""
    on_side = np.vstack([outline(side.codes[corner.number]) for corner in corners])
    return on_side, np.vstack([corner.points for corner in corners])


def _misfit(corners: Sequence[Corner], side: Side) -> float:
    on_side, in_picture = _points(corners, side)
    strays = projected(perspective_of(in_picture, on_side), in_picture) - on_side
    return float(np.sqrt((strays**2).sum(axis=1).mean()))


def _placed(scan: Scan, side: Side, own: list[Corner], others: list[Corner]) -> FlatPage | Unplaced:
    picture, blank = scan.grey, flat_blank(side.blank)
    area, boxes = area_of(blank), [box for field in side.fields for box in _boxes(field)]
    warp, in_view, found = align(picture, blank, *_points(own, side), boxes)
    if others:  # two sheets of a round can look the same, so only a code shows that a part belongs to another pupil
        strangers = projected(np.linalg.inv(warp.perspective), np.array([corner.middle for corner in others]))
        if ((strangers > area[:2]) & (strangers < outline(area)[2])).all(axis=1).any():
            return Unplaced.OVERLAPPED
    if in_view < _LEAST_IN_VIEW or found < _LEAST_FOUND[len(own)]:
        return Unplaced.DIFFERENT if len(own) >= _WHOLE else Unplaced.PARTIAL
    as_lit = warp.flattened(picture, area, PIXELS_PER_MM, Image.Resampling.BICUBIC)
    page = FlatPage(whitened(as_lit), enlarged(blank))
    flaws = {field.riddle: _flaw(field, page, FlatPage(as_lit, page.blank), warp, picture) for field in side.fields}
    page = replace(page, flaws={riddle: flaw for riddle, flaw in flaws.items() if flaw})
    if scan.is_black_and_white:
        return replace(page, dust=_dust(page, side))
    if not (colours := scan.colours):
        return page
    scale, used = np.divide(colours.size, picture.size), (box for box in boxes if page.specks(box))
    coloured = (box for box in used if is_red_or_green(colours, warp(outline(box.grown(-1))) * scale))
    return replace(page, coloured=frozenset(coloured))


def _dust(page: FlatPage, side: Side) -> float:
    """Returns how much the copier soils a box, from those for corrections, which are seldom used."""
    spare = (page.specks(box) for field in side.fields for row in field.rows[1:] for box in row.boxes)
    return float(np.percentile([each for each in spare if each < _MOST_DUST] or [0], _DUSTY))


def _boxes(field: Field) -> list[Box]:
    return [box for row in field.rows for box in row.boxes]


def _flaw(field: Field, page: FlatPage, as_lit: FlatPage, warp: Warp, picture: Image.Image) -> Flaw | None:
    """Trusts a field only if every line of its boxes is seen, sharp and in its place. Then so would a pencil be."""
    boxes = _boxes(field)
    if not is_inside(warp(np.vstack([outline(box) for box in boxes])), picture).all():
        return Flaw.CUT_OFF
    may_glare = np.median(as_lit.pixels[::32, ::32]) < _UNBURNT
    for box in boxes:
        seen, printed = _lines(page.cut(box.grown(_BESIDE))), _lines(page.cut_blank(box.grown(_BESIDE)))
        if ((printed > _PRINTED) & (seen < _FAINTEST * printed)).any():
            return Flaw.UNCLEAR
        if may_glare and (as_lit.cut(box) >= _BURNT).mean() > 0.2:
            return Flaw.UNCLEAR
    return None


def _lines(around: Grey) -> Reals:
    """Returns how much darker than the paper beside it each half of each side of a box is."""
    beside, astray = round(_BESIDE * PIXELS_PER_MM), round(_ASTRAY * PIXELS_PER_MM)
    darkness = []
    for turned in (around, around[::-1], around.T, around.T[::-1]):
        for half in np.array_split(turned[: 2 * beside, beside + astray : -beside - astray], 2, axis=1):
            profile = half.mean(axis=1)
            darkness.append(profile.max() - profile[beside - astray : beside + astray].min())
    return np.array(darkness)
