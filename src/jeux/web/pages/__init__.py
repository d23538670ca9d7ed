"""Each tab has a module here, with its routes and the forms that they read. This file has the first page."""

from flask import Blueprint, render_template

from jeux.actions.classes.rounds import latest_round
from jeux.web.context import current_class

routes = Blueprint("home", __name__)


@routes.get("/")
def index() -> str:
    """Shows where the class stands among the four steps of a week, and flags the next."""
    known = current_class()
    return render_template("home.html", known=known, held=known and latest_round(known.file))
