"""The lines at the top of a page that say what the last form did."""

import secrets
from pathlib import Path
from typing import Any, NamedTuple

from flask import Flask, Request, Response, session
from flask.sessions import SecureCookieSession, SessionInterface, SessionMixin

from jeux.core.messages import Message
from jeux.core.problems import Problem

_COOKIE = "jeux"


class Notice(NamedTuple):
    """A notice is a line at the top of a page. `kind` is news or warning, and its button undoes the change `undo`."""

    text: str
    kind: str
    undo: int | None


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
