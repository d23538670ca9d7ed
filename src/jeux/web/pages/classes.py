from flask import Blueprint, render_template

routes = Blueprint("classes", __name__, url_prefix="/classe")


@routes.get("")
def index() -> str:
    return render_template("base.html")
