from flask import Blueprint, render_template

routes = Blueprint("playing", __name__, url_prefix="/jouer")


@routes.get("")
def index() -> str:
    return render_template("base.html")
