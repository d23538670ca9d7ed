"""Turns away, before any routing, what does not come from this computer's own pages."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wrappers import Response

_OWN_HOST = re.compile(r"(?:127\.0\.0\.1|localhost)(?::[0-9]{1,5})?", re.IGNORECASE)
_ONLY_READS = ("GET", "HEAD")

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """Any site can point a name of its own at 127.0.0.1, or send a form there. Browsers say so in these headers."""

    def __init__(self, application: WSGIApplication) -> None:
        self.application = application

    def __call__(self, request: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        host = request.get("HTTP_HOST", "")
        if not _OWN_HOST.fullmatch(host):
            return Response("Ces pages ne répondent qu’à l’adresse 127.0.0.1.", 403)(request, start_response)
        if request["REQUEST_METHOD"] not in _ONLY_READS and not _is_from_own_page(request, host):
            return Response("Cette demande vient d’un autre site.", 403)(request, start_response)
        return self.application(request, start_response)


def _is_from_own_page(request: WSGIEnvironment, host: str) -> bool:
    """A program that is no browser sends neither header, and could read the class file anyway."""
    own = f"http://{host}".lower()
    site = request.get("HTTP_SEC_FETCH_SITE", "same-origin")
    return request.get("HTTP_ORIGIN", own).lower() == own and site in ("same-origin", "none")
