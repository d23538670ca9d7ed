"""What waits to be shown on the next page stays in this program: it may be long, and it holds pupils' names."""

import secrets
from typing import Any

from flask import Flask, Request, Response
from flask.sessions import SecureCookieSession, SessionInterface, SessionMixin

_COOKIE = "jeux"


class SessionsInMemory(SessionInterface):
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
