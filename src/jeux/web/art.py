"""The pages get the same fonts, pictures and lettering as the printed cards."""

from flask import Blueprint, Response, abort, send_file, url_for
from markupsafe import Markup, escape

from jeux.actions.artwork import emoji_svg, figure_strokes, font_file, token_svg
from jeux.core import notation
from jeux.core.skills import Skill
from jeux.printing import palette
from jeux.printing.lettering import runs
from jeux.printing.pictures import has_picture
from jeux.riddles.bank import Riddle

_A_DAY = 24 * 60 * 60
_MM_IN_AN_EM = 4.2
_LETTERING = Markup('stroke-linecap="round" stroke-linejoin="round" font-family="Text, Signs" text-anchor="middle"')
# What is unseen keeps the meaning for a screen reader, and in a copy of the text.
_NOTATIONS = {
    "power": Markup('<i class="unseen">^(</i><sup>{}</sup><i class="unseen">)</i>'),
    "root": Markup('<span class="root">√<i class="unseen">(</i><span>{}</span><i class="unseen">)</i></span>'),
    "quotient": Markup(
        '<span class="fraction of-terms"><i>(</i><span>{}</span><i>)/(</i><span>{}<i>)</i></span></span>'
    ),
}

routes = Blueprint("art", __name__, url_prefix="/images")
routes.add_app_template_test(has_picture, "drawable")


@routes.get("/polices/<family>.ttf")
def font(family: str) -> Response:
    """Sends the font that style sheets know by this name."""
    return send_file(font_file(family) or abort(404), "font/ttf", max_age=_A_DAY)


@routes.get("/dessins/<emoji>.svg")
def picture(emoji: str) -> Response:
    """Sends an emoji's picture."""
    return _image(emoji_svg(emoji) or abort(404))


@routes.get("/jetons/<any(intelligence, strength, agility):skill>-<any(badge, tile, space):look>.svg")
def token(skill: str, look: str) -> Response:
    """Sends the picture of a skill's token."""
    return _image(token_svg(Skill(skill), look))


@routes.app_template_global()
def emoji(sign: str, css: str = "emoji", alt: str = "") -> Markup:
    """Returns the image element that shows an emoji."""
    return Markup('<img class="{}" src="{}" alt="{}">').format(css, url_for("art.picture", emoji=sign), alt)


@routes.app_template_global("token")
def token_image(skill: Skill, look: str = "badge") -> Markup:
    """Returns the image element that shows a skill's token."""
    source = url_for("art.token", skill=skill.value, look=look)
    return Markup('<img class="token" src="{}" alt="{}">').format(source, palette.EMBLEMS[skill].name)


@routes.app_template_filter()
def lettered(text: object) -> Markup:
    """Returns a riddle's text as HTML: escaped, with its pictures and its mathematics."""
    paragraphs = (Markup("<br>").join(map(_line, each.split("\n"))) for each in str(text).split("\n\n"))
    return Markup('<span class="gap"></span>').join(paragraphs)


@routes.app_template_global()
def figure(riddle: Riddle) -> Markup:
    """Returns the riddle's figure, if it has one, as an SVG element that scales with the text around it."""
    if not (drawn := riddle.figure):
        return Markup()
    pictures = Markup().join(
        Markup('<image href="{0}" x="{1.x}" y="{1.y}" width="{1.size}" height="{1.size}"/>').format(
            url_for("art.picture", emoji=each.emoji), each
        )
        for each in drawn.pictures
    )
    return Markup(
        '<svg class="figure" role="img" aria-label="{0.description}" viewBox="0 0 {0.width} {0.height}"'
        ' style="width: {1:.2f}em"><g {2}>{3}</g>{4}</svg>'
    ).format(drawn, drawn.width / _MM_IN_AN_EM, _LETTERING, Markup(figure_strokes(riddle)), pictures)


def _image(svg: str) -> Response:
    """Returns a drawing as a response that browsers may keep for a day."""
    return Response(svg.strip(), mimetype="image/svg+xml", headers={"Cache-Control": f"max-age={_A_DAY}"})


def _line(line: str) -> Markup:
    return Markup(" ").join(map(_word, notation.held_together(line).split(" ")))


def _word(word: str) -> Markup:
    parts = list(runs(word))
    html = Markup().join(_run(kind, run) for kind, run in parts)
    return Markup('<span class="maths">{}</span>').format(html) if any(k in _NOTATIONS for k, _ in parts) else html


def _run(kind: str, run: str) -> Markup:
    if kind == "fraction":
        return Markup('<span class="fraction"><span>{}</span><i>/</i><span>{}</span></span>').format(*run.split("/"))
    if kind in _NOTATIONS:
        return _NOTATIONS[kind].format(
            *(part if kind == "power" else _word(part) for part in notation.parts(kind, run))
        )
    return emoji(run, alt=run) if kind == "emoji" else escape(run)
