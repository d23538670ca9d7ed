"""The earlier name of the adventure's page in Imprimer."""

from flask import Blueprint

routes = Blueprint("printing_adventure", __name__)
routes.add_url_rule("/imprimer/aventure", "show", build_only=True)
