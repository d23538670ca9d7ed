"""The question of both new-game forms: who a player is, when the name is not plainly one pupil's."""

from collections.abc import Sequence

from flask import request

from jeux.actions.players import GUEST, class_names
from jeux.web.context import current_class

_FIELD, _GUEST = "who-", "-"


def who_they_are(names: Sequence[str]) -> dict[str, str]:
    """Reads the answers of the macro `who_fields`. Raises `UnsurePlayersError` while one is missing."""
    answers = {name: answer for name in names if (answer := request.form.get(_FIELD + name))}
    who = {name: GUEST if answer == _GUEST else answer for name, answer in answers.items()}
    if known := current_class():
        class_names(known.file, names, who, is_class_named=True)
    return who
