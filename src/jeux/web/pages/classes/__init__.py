"""The tab Classe: the list, its pupils, and the rounds that are printed for them."""

from jeux.web.pages.classes import lists, pupils, rounds
from jeux.web.pages.classes.page import routes

routes.add_url_rule("/nouvelle", view_func=lists.another)
routes.add_url_rule("/liste", view_func=lists.enrol, methods=["POST"])
routes.add_url_rule("/eleves/<int:pupil>", view_func=pupils.change, methods=["POST"])
routes.add_url_rule("/eleves/<int:pupil>/effacer", view_func=pupils.erase, methods=["POST"])
routes.add_url_rule("/manches", view_func=rounds.print_next, methods=["POST"])
routes.add_url_rule("/manches/<int:number>/reimprimer", view_func=rounds.reprint, methods=["POST"])
routes.add_url_rule("/manches/<int:number>/annuler", view_func=rounds.cancel, methods=["POST"])

__all__ = ["routes"]
