"""A draft is a document being written: its HTML, the art that it places, and the boxes its text must stay in.

Art is not drawn where it is used. The HTML holds an empty slot, and the art, drawn once, is stamped on it later.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from math import ceil
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from jeux.core import notation
from jeux.core.folders import shipped
from jeux.core.french import NBSP
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem
from jeux.core.skills import Skill
from jeux.printing import palette
from jeux.printing.fonts import BOLD, TITLE
from jeux.printing.lettering import MM_PER_POINT, fit_label, has_missing, name_runs, runs
from jeux.printing.palette import Hue
from jeux.printing.pictures import picture
from jeux.printing.typesetting import Anchor, LaidOut, Layout

_LONG_WORD = 14  # no shorter word is wider than a card's line, even in a title
_TOLERANCE = 0.5
_LINE_POINTS = 15.6
_BESIDE_A_NUMBER = re.compile(
    r"(?<=[A-Z]) (?==)|(?<=[A-Z] =) |(?<=\d) (?=[^\W\d]{3,14}\b)|(?<=[^\W\d]) (?=\d{1,6}(?:[.,](?!\d)|\s[?!]))"
)
_SHORT_SUM_OR_LIST = re.compile(r"\b\d{1,3}(?:(?:,| [×+−])\s\d{1,3}\b){1,2}(?!,? ?[×+−]?\s\d)")
_PLAIN_WORD = re.compile(rf"[A-Za-zÀ-ÖØ-öø-ÿœ’.,]{{,{_LONG_WORD - 1}}}")  # it is its own HTML, as most words are
_ORDINAL = re.compile(r"(?<=\d)(er|re|e|ème)\b")
_NESTED = {
    "root": Markup('<span class="root">√<span>{}</span></span>'),
    "quotient": Markup('<span class="fraction of-terms"><span>{}</span><span>{}</span></span>'),
}
_ISOLATED = "\u2068{}\u2069"  # what is between them runs the way of its first letter
_OWN_TEXT_OVERFLOWS = Problem(
    msg("The game's own text does not fit on its page."), msg("Install jeux again, to get the fonts that it expects.")
)
_UNDRAWN = Problem(
    msg("A picture could not be drawn."),
    msg("If it comes from a file, save it as PNG or plain SVG. If not, try again, then run “jeux doctor”."),
)


@dataclass(frozen=True)
class Stamp:
    """A stamp is one use of the art of that number: it fills the `slot`, over the text unless it is `behind`."""

    art: int
    slot: Anchor
    behind: bool


@dataclass(frozen=True)
class _Place:
    """A place is its anchor's box, unless it is `pinned` at these distances from that box's corner."""

    anchor: str
    pinned: tuple[float, ...] = ()

    def found_in(self, laid_out: LaidOut) -> Anchor:
        anchor = laid_out.anchors[self.anchor]
        if not self.pinned:
            return anchor
        left, top, right, bottom = self.pinned
        return Anchor(anchor.page, anchor.left + left, anchor.top + top, anchor.left + right, anchor.top + bottom)


class _Slot(NamedTuple):
    """A slot is a place for the art of that number."""

    art: int
    place: _Place
    behind: bool


class _Box(NamedTuple):
    """A box is a place that the `watched` anchors must stay in, or else its text is `too_long`."""

    place: _Place
    too_long: Problem
    watched: list[str]


class Draft:
    """A document's template writes its HTML with the help of these methods, which it knows under the name `draft`.

    A draft that names pupils is `private`, and never reaches the cache. One in large print has `plain_titles`, since
    the titles' own face is hard to read.
    """

    def __init__(self, *, low_ink: bool, private: bool = False, plain_titles: bool = False) -> None:
        self.plain_titles = plain_titles
        self.low_ink = low_ink
        self._private = private
        self._html = ""
        self._art: dict[str, int] = {}
        self._drawn: dict[tuple[object, ...], str] = {}
        self._slots: list[_Slot] = []
        self._origins = 0
        self._owners: dict[int, Problem] = {}
        self._boxes: list[_Box] = []
        self._in_box = False
        self._name_letters: set[str] = set()

    def write(self, template: str, **values: object) -> "Draft":
        """Fills in the template of that name with these values, and returns the draft."""
        self._html = _templates().get_template(f"{template}.html").render(draft=self, **values)
        return self

    @property
    def layout(self) -> Layout:
        """Returns what WeasyPrint needs to lay the draft out."""
        return Layout(self._html, tuple(self._art), self._private, name_letters=frozenset(self._name_letters))

    def hue(self, hue: Hue) -> Hue:
        """Returns the hue, or black and white in low ink."""
        return palette.LINE_ART if self.low_ink else hue

    def title_face(self, plain: bool = False) -> Markup:
        """Returns the attributes of a title in an SVG. It is `plain` on a large-print page among others."""
        face = BOLD if plain or self.plain_titles else TITLE
        return Markup('font-family="{}" font-weight="{}"').format(face.family, face.weight)

    # Art

    def slot(self, svg: str, style: str = "", *, css: str = "", behind: bool = False) -> Markup:
        """Returns an empty box that the SVG will fill, over the text unless it is `behind`."""
        anchor = f"art-{len(self._slots)}"
        self._slots.append(_Slot(self._number(svg), _Place(anchor), behind))
        attributes = Markup(' style="{}"').format(style) if style else ""
        return Markup('<i id="{}" class="art {}"{}></i>').format(anchor, css, attributes)

    def origin(self) -> Markup:
        """Returns an attribute for the element from whose corner `pin` measures, until the next such element.

        Where many pieces are alike, give it to an empty element. WeasyPrint works out a style once for all the elements
        that are alike, but afresh for everything in an element that has an `id` or a `style`.
        """
        self._origins += 1
        return Markup('id="origin-{}"').format(self._origins)

    def pin(self, svg: str, left: float, top: float, width: float, height: float, *, behind: bool = False) -> str:
        """Adds art at a place that is known beforehand, in millimetres. Unlike a slot, it costs the layout nothing."""
        self._slots.append(_Slot(self._number(svg), self._pinned(left, top, width, height), behind))
        return ""

    def _pinned(self, left: float, top: float, width: float, height: float) -> _Place:
        edges = tuple(length / MM_PER_POINT for length in (left, top, left + width, top + height))
        return _Place(f"origin-{self._origins}", edges)

    def _number(self, svg: str) -> int:
        art = self._art.setdefault(svg.replace("<svg ", '<svg preserveAspectRatio="none" ', 1), len(self._art))
        if self._in_box:
            self._owners[art] = self._boxes[-1].too_long
        return art

    def drawing(self, name: str, **values: object) -> str:
        """Returns the SVG that the template of that name in `art/` makes of these values."""
        asked = (name, *values.items())
        if asked not in self._drawn:
            template = _templates().get_template(f"art/{name}.svg")
            self._drawn[asked] = template.render(draft=self, low_ink=self.low_ink, **values)
        return self._drawn[asked]

    def picture(self, emoji: str, line: str | None = None) -> Markup:
        """Returns an emoji's elements, for use inside an SVG. With a `line` colour, or in low ink, it is line art."""
        return Markup(picture(emoji, line or ("#000" if self.low_ink else None)))

    def emoji(self, emoji: str, style: str = "", *, css: str = "") -> Markup:
        """Returns a slot for an emoji's picture."""
        return self.slot(self.drawing("emoji", emoji=emoji), style, css=css)

    def token(self, skill: Skill, style: str = "", *, css: str = "", look: str = "badge") -> Markup:
        """Returns a slot for a skill's token."""
        return self.slot(self.token_drawing(skill, look), style, css=css)

    def token_drawing(self, skill: Skill, look: str = "badge") -> str:
        """Returns the SVG of a skill's token. `art/token.svg` lists the looks."""
        return self.drawing("token", emblem=palette.EMBLEMS[skill], look=look)

    # Text

    def text(self, text: str) -> Markup:
        """Returns a user's text as HTML: escaped, with its mathematics and its pictures."""
        paragraphs = [[self._line(line) for line in paragraph.split("\n")] for paragraph in text.split("\n\n")]
        return Markup('<span class="gap"></span>').join(Markup("<br>").join(lines) for lines in paragraphs)

    def name(self, name: str) -> Markup:
        """Returns a pupil's or a class's name as HTML, in the system's fonts where ours lack its script."""
        name = " ".join(name.split())
        if not has_missing(name):
            return self.text(name)
        parts = list(name_runs(name))
        self._name_letters.update(*(_ISOLATED.format(run) for kind, run in parts if kind == "text"))
        return Markup().join(
            escape(_ISOLATED.format(run)) if kind == "text" else self._run(kind, run) for kind, run in parts
        )

    def box(self, style: str, too_long: Problem = _OWN_TEXT_OVERFLOWS) -> Markup:
        """Opens a box in which all must stay until `end_box`. If not, the print stops with the problem `too_long`."""
        anchor = f"box-{len(self._boxes)}"
        self._open_box(_Place(anchor), too_long)
        return Markup('<div id="{}" class="box" style="{}"></div>').format(anchor, style)

    def pin_box(self, left: float, top: float, width: float, height: float, too_long: Problem) -> str:
        """Opens a box at a place that is given as for `pin`, and so costs the layout nothing."""
        self._open_box(self._pinned(left, top, width, height), too_long)
        return ""

    def _open_box(self, place: _Place, too_long: Problem) -> None:
        self._boxes.append(_Box(place, too_long, []))
        self._in_box = True

    def end_box(self) -> Markup:
        """Returns the marker that shows, after the layout, where the box's text ended."""
        marker = Markup('<div id="{}"></div>').format(self._watch())
        self._in_box = False
        return marker

    def _watch(self) -> str:
        watched = self._boxes[-1].watched
        watched.append(f"in-{len(self._boxes) - 1}-{len(watched)}")
        return watched[-1]

    def _line(self, line: str) -> Markup:
        """Returns HTML that may break at a space, but not between a number and its noun; or at a long word's hyphen."""
        line = _SHORT_SUM_OR_LIST.sub(lambda found: found[0].replace(" ", NBSP), _BESIDE_A_NUMBER.sub(NBSP, line))
        line = notation.held_together(line)
        html = " ".join(word if _PLAIN_WORD.fullmatch(word) else self._word(word) for word in line.split(" "))
        # If a run of text ends with a space that overflows its line, WeasyPrint may break it after its first word.
        return Markup(html.replace(" <span", "<span> </span><span").replace(" <i ", "<span> </span><i "))

    def _word(self, word: str) -> Markup:
        return Markup().join(map(self._unbroken, re.split("(?<=-)", word) if len(word) > 24 else [word]))

    def _unbroken(self, word: str) -> Markup:
        parts = list(runs(word))
        html = Markup().join(self._run(kind, run) for kind, run in parts)
        plain = all(kind == "text" for kind, _ in parts)
        if self._in_box and len(word) >= (_LONG_WORD if plain else _LONG_WORD // 2):
            return Markup('<span id="{}" class="word">{}</span>').format(self._watch(), html)
        is_short = len(word) < _LONG_WORD or any(kind in ("power", *_NESTED) for kind, _ in parts)
        if is_short and (len(parts) > 1 or "-" in word or "/" in word):
            return Markup('<span class="word">{}</span>').format(html)
        return html

    def _run(self, kind: str, run: str) -> Markup:
        if kind == "fraction":
            return Markup('<span class="fraction"><span>{}</span><span>{}</span></span>').format(*run.split("/"))
        if kind == "power":
            return Markup("<sup>{}</sup>").format(*notation.parts(kind, run))
        if kind in _NESTED:
            inside = (Markup().join(self._run(*each) for each in runs(part)) for part in notation.parts(kind, run))
            return _NESTED[kind].format(*inside)
        if kind == "emoji":
            return self.emoji(run, css="inline")
        if kind == "missing":
            return Markup("?")  # and the build stops
        return Markup(_ORDINAL.sub(r"<sup>\1</sup>", str(escape(run))))

    # Once laid out

    def refuse_undrawn_art(self, laid_out: LaidOut) -> None:
        """Raises `InputError` if a picture could not be drawn, and names its riddle if it has one."""
        if laid_out.undrawn:
            places = (self._owners.get(art, _UNDRAWN) for art in laid_out.undrawn)
            raise InputError(*dict.fromkeys(replace(at, cause=_UNDRAWN.cause, fix=_UNDRAWN.fix) for at in places))

    def stamps(self, laid_out: LaidOut) -> list[Stamp]:
        """Returns where each drawing goes. Raises `InputError` if one could not be drawn."""
        self.refuse_undrawn_art(laid_out)
        return [Stamp(slot.art, slot.place.found_in(laid_out), slot.behind) for slot in self._slots]

    def pages_with_a_box(self, laid_out: LaidOut) -> tuple[int, ...]:
        """Returns the pages on which a box begins, in order."""
        return tuple(sorted({box.place.found_in(laid_out).page for box in self._boxes}))

    def overflows(self, laid_out: LaidOut) -> Iterator[Problem]:
        """Yields a problem for each box whose text ran out of it, which WeasyPrint allows in silence."""
        for place, too_long, watched in self._boxes:
            box = place.found_in(laid_out) if place.anchor in laid_out.anchors else None
            anchors = [laid_out.anchors.get(name) for name in watched]
            if not all(_is_inside(anchor, box) for anchor in anchors):
                cause = msg("{cause} {detail}", cause=too_long.cause, detail=_excess(anchors[-1], box))
                yield replace(too_long, cause=cause)


def _excess(end: Anchor | None, box: Anchor | None) -> Message:
    if _is_inside(end, box):
        return msg("A word or a number is wider than the line.")
    if end and box and end.page == box.page:
        lines = ceil((end.bottom - box.bottom) / _LINE_POINTS)
        return plural("It is about {count} line too long.", "It is about {count} lines too long.", lines)
    return msg("It is much too long.")


def _is_inside(anchor: Anchor | None, box: Anchor | None) -> bool:
    return bool(
        anchor
        and box
        and anchor.page == box.page
        and anchor.right <= box.right + _TOLERANCE
        and (anchor.top + anchor.bottom) / 2 <= box.bottom + _TOLERANCE
    )


@cache
def _templates() -> Any:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # a reprint does without it

    environment = Environment(
        loader=FileSystemLoader(shipped("templates") / "print"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # it would take longer than it saves, since most templates are used once
    )
    environment.globals.update(palette=palette, Skill=Skill, fit_label=fit_label)
    return environment
