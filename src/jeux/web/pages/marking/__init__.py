"""The tab Corriger: the grid, answers that come in a file, and the pupils' slips."""

from jeux.web.pages.marking import files, grid
from jeux.web.pages.marking.page import routes

routes.add_url_rule("/<int:number>/touches", view_func=grid.save, methods=["POST"])
routes.add_url_rule("/<int:number>/revoir", view_func=grid.settle, methods=["POST"])
routes.add_url_rule("/<int:number>/saisie.xlsx", view_func=files.empty_sheet)
routes.add_url_rule("/<int:number>/fichier", view_func=files.mark, methods=["POST"])
routes.add_url_rule("/<int:number>/fichier/lu", view_func=files.put_away, methods=["POST"])
routes.add_url_rule("/<int:number>/billets", view_func=files.slips, methods=["POST"])

__all__ = ["routes"]
