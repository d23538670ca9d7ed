"""Long work, done in the background while its page shows how far it is."""

import shutil
import tempfile
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from flask import Blueprint, Response, abort, current_app, jsonify, request, send_from_directory

from jeux.core.disk import describe_failure
from jeux.core.files.cache import cache_key
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem
from jeux.printing.assistant import large_layouts_elsewhere
from jeux.web.memory import give_memory_back

Result = TypeVar("Result")

_MOST_KEPT = 30

routes = Blueprint("jobs", __name__, url_prefix="/travaux")


@dataclass
class Job:
    """`form` is what was typed to ask for it. What it writes in `folder` can be downloaded."""

    name: str
    folder: Path
    form: Mapping[str, str]
    step: Message = field(default_factory=lambda: msg("Getting ready"))
    share: float = 0
    future: Future[Any] = field(default_factory=Future)

    def progress(self, step: Message, share: float) -> None:
        self.step, self.share = step, share

    def remove_files(self, _: object) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def is_running(self) -> bool:
        return not self.future.done()

    @property
    def problems(self) -> tuple[Problem, ...]:
        error = None if self.is_running else self.future.exception()
        if isinstance(error, OSError):
            return (describe_failure(error, error.filename),)
        return error.problems if isinstance(error, InputError) else ()

    @property
    def result(self) -> Any:
        """None while it runs, or if it has problems."""
        return None if self.is_running or self.problems else self.future.result()


class Workshop:
    """One piece of work at a time, since neither WeasyPrint nor PDFium may run in two threads."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1)
        self._folder = tempfile.TemporaryDirectory(prefix="jeux-", ignore_cleanup_errors=True)
        self._jobs: dict[str, Job] = {}
        self._lock = threading.Lock()

    def start(self, name: str, form: Mapping[str, str], work: Callable[[Job], object]) -> Job:
        """A name that is known already starts nothing, so a form that is sent twice is done once."""
        with self._lock:
            if name not in self._jobs:
                job = self._jobs[name] = Job(name, Path(tempfile.mkdtemp(dir=self._folder.name)), form)
                job.future = self._worker.submit(_sparing_memory, partial(work, job))
                self._worker.submit(give_memory_back)
                self._forget(list(self._jobs.values())[:-_MOST_KEPT])
            return self._jobs[name]

    def find(self, name: str) -> Job | None:
        return self._jobs.get(name)

    def do(self, work: Callable[[], Result]) -> Result:
        """Short work that needs the press, and that the request waits for."""
        return self._worker.submit(_sparing_memory, work).result()

    def clear(self) -> None:
        """The files may hold the name of a pupil who is erased."""
        with self._lock:
            self._forget(list(self._jobs.values()))

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self._folder.cleanup()

    def _forget(self, jobs: list[Job]) -> None:
        """The files of one that still runs go when it ends."""
        for job in jobs:
            del self._jobs[job.name]
            job.future.add_done_callback(job.remove_files)


def _sparing_memory(work: Callable[[], Result]) -> Result:
    with large_layouts_elsewhere():
        return work()


def workshop() -> Workshop:
    found: Workshop = current_app.extensions["workshop"]
    return found


def start_job(work: Callable[[Job], object]) -> Job:
    """For the form that was sent, which holds a `ticket`. `work` runs outside the request, and cannot read it."""
    name = cache_key(request.full_path, ascii(sorted(request.form.items(multi=True))))[:16]
    return workshop().start(name, request.form.copy(), work)


def asked_job() -> Job | None:
    """The one that the address names, as `travail`."""
    return workshop().find(request.args.get("travail", ""))


@routes.get("/<name>")
def state(name: str) -> Response:
    job = workshop().find(name) or abort(404)
    return jsonify(running=job.is_running, step=job.step.render("fr"), share=job.share)


@routes.get("/<name>/fichiers/<path:path>")
def file(name: str, path: str) -> Response:
    """A PDF opens in the browser, ready to print, unless its link says `download`."""
    return send_from_directory((workshop().find(name) or abort(404)).folder, path, max_age=0)
