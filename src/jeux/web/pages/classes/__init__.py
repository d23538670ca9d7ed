"""The tab Classe: the list, its pupils, and the rounds that are printed for them."""

from jeux.web.pages.classes import lists, managing, pupils, rounds, undoing
from jeux.web.pages.classes.page import routes

routes.add_url_rule("/nouvelle", view_func=lists.another)
routes.add_url_rule("/liste", view_func=lists.enrol, methods=["POST"])
routes.add_url_rule("/eleves/<int:pupil>", view_func=pupils.change, methods=["POST"])
routes.add_url_rule("/eleves/<int:pupil>/effacer", view_func=pupils.erase, methods=["POST"])
routes.add_url_rule("/hors-liste/effacer", view_func=pupils.erase_off_the_list, methods=["POST"])
routes.add_url_rule("/manches", view_func=rounds.print_next, methods=["POST"])
routes.add_url_rule("/manches/<int:number>/reimprimer", view_func=rounds.reprint, methods=["POST"])
routes.add_url_rule("/manches/<int:number>/annuler", view_func=rounds.cancel, methods=["POST"])
routes.add_url_rule("/manches/<int:number>/absents/<int:pupil>", view_func=pupils.note_absent, methods=["POST"])
routes.add_url_rule("/changements/annuler", view_func=undoing.undo, methods=["POST"])
routes.add_url_rule("/renommer", view_func=managing.rename, methods=["POST"])
routes.add_url_rule("/supprimer", view_func=managing.delete, methods=["POST"])

__all__ = ["routes"]
