"""This package holds everything that can be printed.

Each package here is a kit, and each of its documents is a function that the kit's `document` decorates. They are found
automatically, so the commands, the pages and the bundle all print a new one as soon as its module exists.
The modules beside the packages are the documents that are printed alone.
"""

from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import PurePosixPath
from pkgutil import iter_modules
from typing import Generic, TypeVar

from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document

Subject = TypeVar("Subject")
Drafter = Callable[[Subject, PrintOptions], Iterable[Document]]
"""A drafter makes one kind of document: usually once, but once a level, or not at all, if the subject calls for it."""


class KitContents(Generic[Subject]):
    """This lists the documents of one kit. They are all drafted from the same subject, such as a class's round."""

    def __init__(self, package: str) -> None:
        self._package = package
        self._orders: dict[Drafter[Subject], int] = {}

    def document(self, *, order: int) -> Callable[[Drafter[Subject]], Drafter[Subject]]:
        """Returns a decorator that adds a document to the kit. The lowest `order` is listed first."""

        def add(drafter: Drafter[Subject]) -> Drafter[Subject]:
            self._orders[drafter] = order
            return drafter

        return add

    def draft(self, subject: Subject, options: PrintOptions) -> list[Document]:
        """Drafts every document of the kit, in order: folder by folder, then those that are in no folder."""
        documents = [document for drafter in self.drafters() for document in drafter(subject, options)]
        paths = [document.path for document in documents]
        if len(set(paths)) < len(paths):
            raise ValueError(f"Two documents of {self._package} would replace each other: {paths}")
        return sorted(documents, key=_folder_order)

    def drafters(self) -> list[Drafter[Subject]]:
        """Imports every module of the kit, and returns the functions that they declare, in order."""
        for module in iter_modules(import_module(self._package).__path__):
            import_module(f"{self._package}.{module.name}")
        return sorted(self._orders, key=lambda drafter: (self._orders[drafter], drafter.__module__))


def batch_name(code: str) -> str:
    """Returns how a batch is named on paper."""
    return f"série {code}" if code else "série de base"


def _folder_order(document: Document) -> tuple[bool, tuple[str, ...]]:
    folders = PurePosixPath(document.path).parent.parts
    return not folders, folders
