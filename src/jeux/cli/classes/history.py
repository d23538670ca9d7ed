"""`jeux class history` and `jeux class undo`"""

from typing import TYPE_CHECKING, Annotated

import typer

from jeux.cli.options import ClassOption, JsonOption, LangOption, number_between
from jeux.cli.screen import Screen
from jeux.core.messages import msg

if TYPE_CHECKING:
    from jeux.actions.classes.undoing import Change

_NumberArgument = Annotated[
    int | None,
    typer.Argument(
        help=str(msg("A change of “jeux class history”; the latest by default.")),
        metavar="[N]",
        show_default=False,
        parser=number_between(1, 10**9),
    ),
]


def list_changes(class_name: ClassOption = None, lang: LangOption = None, json: JsonOption = False) -> None:
    from jeux.actions.classes.opening import open_class
    from jeux.actions.classes.undoing import history

    with Screen(lang, json) as screen:
        changes = history(open_class(class_name))
        if changes:
            rows = [(each.number, each.made[:16].replace("T", " "), each.description) for each in changes]
            screen.table([msg("No."), msg("When"), msg("What changed")], rows)
            screen.say(msg("“jeux class undo” undoes the latest, and “jeux class undo N” the one with that number."))
        else:
            screen.say(msg("There is nothing to undo."))
        screen.finish({"changes": [_as_json(screen, each) for each in changes]})


def undo(
    number: _NumberArgument = None, class_name: ClassOption = None, lang: LangOption = None, json: JsonOption = False
) -> None:
    from jeux.actions.classes.opening import open_class
    from jeux.actions.classes.undoing import undo_change

    with Screen(lang, json) as screen:
        undone = undo_change(open_class(class_name), number)
        for news in undone.news:
            screen.say(news)
        screen.finish({"undone": _as_json(screen, undone.change), "news": list(map(screen.words, undone.news))})


def _as_json(screen: Screen, change: "Change") -> dict[str, object]:
    return {
        "change": change.number,
        "kind": change.kind,
        "made": change.made,
        "round": change.round,
        "description": screen.words(change.description),
    }
