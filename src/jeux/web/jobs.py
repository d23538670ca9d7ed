"""A job does long work in the background, while its page shows how far it is."""

import shutil
import tempfile
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from flask import Blueprint, Response, abort, current_app, jsonify, request, send_from_directory

from jeux.core.cache import hash_of
from jeux.core.disk import describe_failure
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem
from jeux.printing.layout import layouts_in_workers
from jeux.web.memory import give_back_memory

_Result = TypeVar("_Result")

_MOST_KEPT = 30

routes = Blueprint("jobs", __name__, url_prefix="/travaux")


@dataclass
class Job:
    """A page asked for this work. `form` is what was typed, and what it writes in `folder` can be downloaded."""

    name: str
    folder: Path
    form: Mapping[str, str]
    step: Message = field(default_factory=lambda: msg("Getting ready"))
    share: float = 0
    future: Future[Any] = field(default_factory=Future)

    def progress(self, step: Message, share: float) -> None:
        """Notes the step that the work is at, and the share of it that is done."""
        self.step, self.share = step, share

    def remove_files(self, _: object) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def is_running(self) -> bool:
        return not self.future.done()

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Lists why it failed. The list is empty while it runs."""
        error = None if self.is_running else self.future.exception()
        if isinstance(error, OSError):
            return (describe_failure(error, error.filename),)
        return error.problems if isinstance(error, InputError) else ()

    @property
    def result(self) -> Any:
        """Returns what the work returned, or None while it runs and if it has problems."""
        return None if self.is_running or self.problems else self.future.result()


class JobQueue:
    """The queue runs one job at a time, on one thread, since neither WeasyPrint nor PDFium may run in two."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._folder = tempfile.TemporaryDirectory(prefix="jeux-", ignore_cleanup_errors=True)
        self._jobs: dict[str, Job] = {}
        self._lock = threading.Lock()

    def start(self, name: str, form: Mapping[str, str], work: Callable[[Job], object]) -> Job:
        """Queues the work. A name that is known already starts nothing, so a form that is sent twice is done once."""
        with self._lock:
            if name not in self._jobs:
                job = self._jobs[name] = Job(name, Path(tempfile.mkdtemp(dir=self._folder.name)), form)
                job.future = self._thread.submit(_run, work, job)
                self._thread.submit(give_back_memory)
                self._forget(list(self._jobs.values())[:-_MOST_KEPT])
            return self._jobs[name]

    def find(self, name: str) -> Job | None:
        return self._jobs.get(name)

    def do(self, work: Callable[[], _Result]) -> _Result:
        """Does short work that needs WeasyPrint or PDFium, such as a preview, and waits for its result."""
        return self._thread.submit(work).result()

    def clear(self) -> None:
        """Forgets every job and removes its files, which may hold the name of a pupil who is erased."""
        with self._lock:
            self._forget(list(self._jobs.values()))

    def close(self) -> None:
        """Waits for the job in hand, drops the others, and removes all their files."""
        self._thread.shutdown(cancel_futures=True)
        self._folder.cleanup()

    def _forget(self, jobs: list[Job]) -> None:
        """Removes these jobs and their files. The files of one that still runs go when it ends."""
        for job in jobs:
            del self._jobs[job.name]
            job.future.add_done_callback(job.remove_files)


def _run(work: Callable[[Job], object], job: Job) -> object:
    """Does a job with all its layouts in workers, which give their memory back when it ends."""
    with layouts_in_workers():
        return work(job)


def job_queue() -> JobQueue:
    """Returns the queue of the application that handles this request."""
    found: JobQueue = current_app.extensions["jobs"]
    return found


def start_job(work: Callable[[Job], object]) -> Job:
    """Starts the job for the form that was sent, which holds a `ticket`. `work` cannot read the request."""
    name = hash_of(request.full_path, ascii(sorted(request.form.items(multi=True))))[:16]
    return job_queue().start(name, request.form.copy(), work)


def asked_job() -> Job | None:
    """Returns the job that the address names as `travail`, if there is one."""
    return job_queue().find(request.args.get("travail", ""))


@routes.get("/<name>")
def state(name: str) -> Response:
    """Tells a page's script how far the job is."""
    job = job_queue().find(name) or abort(404)
    return jsonify(running=job.is_running, step=job.step.render("fr"), share=job.share)


@routes.get("/<name>/fichiers/<path:path>")
def file(name: str, path: str) -> Response:
    """Sends one of a job's files. A PDF opens in the browser, ready to print, unless its link says `download`."""
    return send_from_directory((job_queue().find(name) or abort(404)).folder, path, max_age=0)
