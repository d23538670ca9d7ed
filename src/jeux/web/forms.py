"""This module reads the fields and files that a form sends, and tells the teacher on the next page what it did."""

import re
import secrets
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from flask import Flask, Request, Response, abort, redirect, request, session
from flask.sessions import SecureCookieSession, SessionInterface, SessionMixin
from flask.typing import ResponseReturnValue

from jeux.actions.printer import print_options
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem
from jeux.printing.options import Paper, PrintOptions, Sides

MAX_UPLOAD_BYTES = 10 * 2**20
MAX_BACKUP_BYTES = 200 * 2**20

_COOKIE = "jeux"
_OWN_ADDRESS = re.compile(r"/(?![/\\])[!-~]*")


class Notice(NamedTuple):
    """A notice is a line at the top of a page. `kind` is news or warning, and its button undoes the change `undo`."""

    text: str
    kind: str
    undo: int | None


class SessionsInMemory(SessionInterface):
    """These sessions keep the notices in this program, and not in a cookie: they may be long, and name pupils."""

    def __init__(self) -> None:
        self._waiting: dict[str, dict[str, Any]] = {}

    def open_session(self, app: Flask, request: Request) -> SessionMixin:
        key = request.cookies.get(_COOKIE, "")
        return SecureCookieSession({**self._waiting.get(key, {}), _COOKIE: key})

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if not session.modified:
            return
        self._waiting.pop(session.pop(_COOKIE), None)
        if session:
            self._waiting[key := secrets.token_hex(16)] = dict(session)
            response.set_cookie(_COOKIE, key, httponly=True, samesite="Strict")


def whole_number(name: str, least: int = 0, most: int = 10**9) -> int:
    """Reads a number that the page fills in itself, so that any other value is a bad request."""
    number = request.form.get(name, type=int)
    return number if number is not None and least <= number <= most else abort(400)


def chosen_print_options() -> PrintOptions:
    """Reads the fields of the macro `print_choices`."""
    form = request.form
    paper, sides = form.get("paper", type=Paper), form.get("sides", Sides.LONG_EDGE, type=Sides)
    return print_options(paper, sides, low_ink=form.get("ink") == "low", large_print="large_print" in form)


@contextmanager
def uploaded(name: str) -> Iterator[Path]:
    """Yields the path of the file that was sent in this field, and deletes the file when the block ends."""
    upload = request.files.get(name)
    if not upload or not upload.filename:
        raise InputError(Problem(msg("No file was chosen."), msg("Choose one, then send it.")))
    own_name = _own_name(upload.filename)
    with tempfile.TemporaryDirectory(prefix="jeux-") as folder:
        upload.save(path := Path(folder, plain_file_name(own_name)))
        try:
            yield path
        except InputError as error:
            problems = (replace(problem, file=problem.file and own_name) for problem in error.problems)
            raise InputError(*problems, warnings=error.warnings) from None


def plain_file_name(sent: str) -> str:
    """Returns a name that any disk takes, and that is close to the one that a browser sent."""
    plain = "".join(sign if sign.isalnum() or sign in " .-_'’()" else "_" for sign in _own_name(sent))
    return plain.encode()[-200:].decode(errors="ignore").strip(" .") or "fichier"


def go_back(otherwise: str) -> ResponseReturnValue:
    """Leads to the page that the form names as `back`, if it is one of ours."""
    back = request.form.get("back", "")
    return redirect(back if _OWN_ADDRESS.fullmatch(back) else otherwise, 303)


def tell(said: Message | Problem | str, *, undo: int | None = None) -> None:
    """Shows it at the top of the next page: a problem as a warning, and anything else as news.

    `undo` is the number of a change in the class's history. The notice then has a button that undoes it.
    """
    notice = Notice(in_french(said), "warning" if isinstance(said, Problem) else "news", undo)
    session["notices"] = [*session.get("notices", []), notice]


def take_notices() -> list[Notice]:
    """Returns what was told since the last page, and forgets it."""
    return list(session.pop("notices", []))


def in_french(said: Message | Problem | str) -> str:
    """Returns the French of a message, or of a problem after its file and line."""
    if isinstance(said, Problem):
        place = [Path(said.file).name if said.file else "", f"ligne {said.line}" if said.line else ""]
        return "\N{NO-BREAK SPACE}: ".join(filter(None, [", ".join(filter(None, place)), said.render("fr")]))
    return said if isinstance(said, str) else said.render("fr")


def _own_name(sent: str) -> str:
    return unicodedata.normalize("NFC", PureWindowsPath(sent).name)[-100:]
