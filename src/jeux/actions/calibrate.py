"""Print the test sheet for a printer's drift."""

from pathlib import Path

from jeux.actions.build import KitFile, save
from jeux.printing.documents.calibration import calibration
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import print_documents

__all__ = ["build_test_sheet"]


def build_test_sheet(out: Path, options: PrintOptions) -> KitFile:
    return save(print_documents([calibration(options)], options.paper), out)[0]
