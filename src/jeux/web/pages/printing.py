from flask import Blueprint, render_template

routes = Blueprint("printing", __name__, url_prefix="/imprimer")


@routes.get("")
def index() -> str:
    return render_template("base.html")
