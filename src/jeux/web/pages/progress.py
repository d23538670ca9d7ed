from flask import Blueprint, render_template

routes = Blueprint("progress", __name__, url_prefix="/classe/progres")


@routes.get("")
def index() -> str:
    return render_template("base.html")
