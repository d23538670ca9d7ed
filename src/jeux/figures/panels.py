"""Several figures of one kind stand side by side, each in a panel with its caption below."""

from collections.abc import Sequence
from dataclasses import dataclass

from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, too_large
from jeux.figures.fields import Field, alone_or_listed
from jeux.figures.labels import NORMAL, Label, evened, fit

_GAP = 4
_CAPTION_GAP = 1.4


@dataclass(frozen=True)
class Panels:
    """Each figure may be this wide and this high, above its caption."""

    specs: list[Field]
    captions: list[Label]
    width: float
    height: float

    def stretch(self, widths: Sequence[float]) -> float:
        """Returns by how much these widths can all be multiplied, if a narrow figure leaves its room to a wide one."""
        pairs = list(zip(widths, (caption.width for caption in self.captions), strict=True))
        whole = self.width * len(pairs)
        factor = whole / sum(widths)
        while sum(max(width * factor, caption) for width, caption in pairs) > whole + 1e-6:
            factor *= 0.98
        return factor

    def set_out(self, canvas: Canvas, widths: Sequence[float], bottom: float) -> list[float]:
        """Writes the captions under figures of these widths, and returns the x of the middle of each."""
        left, middles = 0.0, []
        spare = min(self.width - max(*widths, *(each.width for each in self.captions)), _GAP)
        for width, caption in zip(widths, self.captions, strict=True):
            slot = max(width, caption.width)
            middles.append(left + slot / 2)
            canvas.write(caption, caption.beside(complex(middles[-1], bottom), 1j, _CAPTION_GAP))
            left += slot + _GAP + max(spare, 0)
        return middles


def listed_under(spec: Field, key: str) -> list[Field]:
    return alone_or_listed(spec, key, msg("Move it into each entry of “{list}”.", list=key))


def panels_of(specs: list[Field]) -> Panels:
    room = specs[0].room
    width = (room.across + _GAP) / len(specs) - _GAP
    captions = evened([fit(each["caption"], max(width, 0), 9, 0.9 * NORMAL, bold=False) for each in specs])
    height = room.down - max(caption.height + _CAPTION_GAP if caption else 0 for caption in captions)
    if min(width, height) < 2:
        raise too_large()
    return Panels(specs, captions, width, height)
