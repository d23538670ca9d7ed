"""Where the pages are being served, so that a second double click leads to them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from jeux.core.files.cache import cache_key
from jeux.core.files.home import cache_folder
from jeux.core.files.scratch import scratch_folder

_NOTE = "address"


class Serving(NamedTuple):
    """`already` is the address of another process, if there is one. `announce` tells the next ones of ours."""

    already: str | None = None
    announce: Callable[[str], None] = lambda address: None


@contextmanager
def serving(options: Sequence[str]) -> Iterator[Serving]:
    """Among servers that have the same options. An address lies in a scratch folder, so it ends with its process."""
    parent = cache_folder() / "serving" / cache_key(ascii(options))[:16]

    def announce(address: str) -> None:
        with suppress(OSError):
            (own / _NOTE).write_text(address, "utf-8")

    with ExitStack() as held:
        found = Serving()
        with suppress(OSError):  # at worst, there are two servers
            parent.mkdir(parents=True, exist_ok=True)
            own = held.enter_context(scratch_folder(parent))
            found = Serving(next((note.read_text("utf-8") for note in parent.rglob(_NOTE)), None), announce)
        yield found
