from flask import Blueprint, render_template

routes = Blueprint("writing", __name__, url_prefix="/ecrire")


@routes.get("")
def index() -> str:
    return render_template("base.html")
