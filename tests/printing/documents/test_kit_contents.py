"""A kit finds its documents by itself."""

import sys
from importlib import import_module

import pytest

from jeux.printing.options import PrintOptions
from support import write

MODULE = """
from jeux.printing.print_job import Document
from sample_kit import KIT

@KIT.document(order={order})
def drafter(subject, options):
    return [Document(path, subject, None, None) for path in {paths}]
"""


@pytest.fixture
def kit_of(tmp_path, monkeypatch):
    """Returns a function that writes a kit's modules, each given as its order and paths, and drafts the kit."""

    def drafted(**modules):
        write("sample_kit/__init__.py", "from jeux.printing.documents import KitContents\nKIT = KitContents(__name__)")
        for name, (order, *paths) in modules.items():
            write(f"sample_kit/{name}.py", MODULE.format(order=order, paths=paths))
        monkeypatch.syspath_prepend(tmp_path)
        return import_module("sample_kit").KIT.draft("Subject", PrintOptions())

    yield drafted
    for name in [name for name in sys.modules if name.startswith("sample_kit")]:
        del sys.modules[name]


def test_each_module_adds_its_documents_in_their_order_folder_by_folder(kit_of):
    documents = kit_of(a=(40, "last"), b=(30, "1/key", "2/key"), c=(10, "shared"), d=(20, "1/cards", "2/cards"), e=(5,))
    assert [each.path for each in documents] == ["1/cards", "1/key", "2/cards", "2/key", "shared", "last"]
    assert {each.name for each in documents} == {"Subject"}


def test_two_documents_may_not_have_one_path(kit_of):
    with pytest.raises(ValueError, match=r"replace each other.*rules\.pdf"):
        kit_of(rules=(10, "rules.pdf"), copied=(20, "rules.pdf"))
