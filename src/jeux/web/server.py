"""This module serves the pages to this computer alone, and guards them against other sites."""

import errno
import logging
import mimetypes
import re
import socket
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server
from werkzeug.wrappers import Response

from jeux.core.disk import describe_failure
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.web.forms import MAX_BACKUP_BYTES, MAX_UPLOAD_BYTES

USUAL_PORT = 8421

_LOOPBACK = "127.0.0.1"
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


class Listening(NamedTuple):
    """This server is ready to run, and its pages are at this address."""

    address: str
    server: BaseWSGIServer | MultiSocketServer


class Guard:
    """The guard turns away, before any routing, what does not come from this computer's own pages.

    Any site can point a name of its own at 127.0.0.1, or send a form there. Browsers then say so in their headers.
    """

    def __init__(self, application: WSGIApplication) -> None:
        self.application = application

    def __call__(self, request: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        host = request.get("HTTP_HOST", "")
        if not _OWN_HOST.fullmatch(host):
            return Response("Ces pages ne répondent qu’à l’adresse 127.0.0.1.", 403)(request, start_response)
        if request["REQUEST_METHOD"] not in _ONLY_READS and not _is_from_own_page(request, host):
            return Response("Cette demande vient d’un autre site.", 403)(request, start_response)
        return self.application(request, start_response)


@contextmanager
def listening(app: Flask, port: int | None = None) -> Iterator[Listening]:
    """Listens on that port, or else on the usual one or any that is free. Requests wait until the server is run."""
    logging.getLogger("waitress").setLevel(logging.ERROR)
    for ending, kind in {".js": "text/javascript", ".css": "text/css"}.items():
        mimetypes.add_type(kind, ending)  # Windows' registry may call them plain text, which browsers then refuse
    with closing(app.extensions["jobs"]), closing(app.extensions["drops"]), _listen(port) as listener:
        # More than a backup is read, so that the refusal of a large file is one of our pages.
        # A form is held in memory, as answers are: Waitress meets a full temporary folder by dropping the connection.
        most, held = MAX_BACKUP_BYTES + MAX_UPLOAD_BYTES, 2 * MAX_UPLOAD_BYTES
        sizes: dict[str, Any] = {"max_request_body_size": most, "inbuf_overflow": held, "outbuf_overflow": held}
        server: Any = create_server(app, sockets=[listener], threads=8, recv_bytes=2**18, **sizes)
        with closing(server):
            try:
                yield Listening(f"http://{_LOOPBACK}:{listener.getsockname()[1]}/", server)
            finally:  # on its own it waits 5 seconds for the requests in hand, and then breaks them
                server.task_dispatcher.shutdown(timeout=60)


def _listen(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((_LOOPBACK, USUAL_PORT))
    try:
        return socket.create_server((_LOOPBACK, port or 0))
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise InputError(describe_failure(error, None)) from error
        cause = msg("Port {port} is taken, or is not yours to use.", port=port or 0)
        raise InputError(Problem(cause, msg("Choose another, or leave out --port."))) from error


def _is_from_own_page(request: WSGIEnvironment, host: str) -> bool:
    """Says whether no header names another site. Other programs send none, but could read the class file anyway."""
    own = f"http://{host}".lower()
    site = request.get("HTTP_SEC_FETCH_SITE", "same-origin")
    return request.get("HTTP_ORIGIN", own).lower() == own and site in ("same-origin", "none")
