from flask import Blueprint, render_template

routes = Blueprint("marking", __name__, url_prefix="/corriger")


@routes.get("")
def index() -> str:
    return render_template("base.html")
