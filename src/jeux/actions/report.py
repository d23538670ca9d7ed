"""Write the files that go with marking: a report of the results, and an empty sheet to type answers in."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from jeux.actions.banks import numbered, require_levels, sound_bank
from jeux.core.disk import refuse_to_overwrite, refuse_to_overwrite_among, require_ending, write_together
from jeux.core.messages import Language
from jeux.core.problems import InputError, Problem
from jeux.core.tables import read_tables
from jeux.core.tables.export import as_csv, as_xlsx
from jeux.marking.report import entry_table, report_tables
from jeux.marking.results import PupilResult
from jeux.printing.options import PrintOptions
from jeux.riddles.batches import batch_code

__all__ = ["write_entry_sheet", "write_report"]

_REPORT_ENDINGS = (".xlsx", ".csv", ".pdf")


def check_report_path(path: Path, sheets: Iterable[Path] = ()) -> None:
    """To call before any marking is done."""
    require_ending(path, _REPORT_ENDINGS)
    refuse_to_overwrite_among(path, sheets)
    if path.suffix.lower() != ".pdf" and path.is_file() and not _is_a_report(path):
        refuse_to_overwrite(path)


def _is_a_report(path: Path) -> bool:
    """An earlier report may be replaced, unlike a sheet of answers."""
    try:
        found = [cell.text for cell in read_tables(path)[0].rows[0].cells[:3]]
    except (InputError, IndexError):
        return False
    ours = (report_tables([], language)[0].rows[0] for language in ("en", "fr"))
    return any(found in ([pupil, right, given], [pupil, right, answered]) for pupil, right, given, answered, *_ in ours)


def write_report(
    path: Path, pupils: Sequence[PupilResult], options: PrintOptions, language: Language = "en"
) -> list[Problem]:
    """Its ending chooses xlsx, CSV, or a PDF of slips, which are for pupils and so in French. Returns warnings."""
    require_ending(path, _REPORT_ENDINGS)
    if path.suffix.lower() != ".pdf":
        tables = report_tables(pupils, language)
        write_together({path: as_csv(tables[0]) if path.suffix.lower() == ".csv" else as_xlsx(tables)})
        return []
    from jeux.printing.documents.slips import replaced_characters, slips
    from jeux.printing.print_job import print_documents

    (printed,) = print_documents([slips(pupils, low_ink=options.low_ink)], options.paper)
    write_together({path: printed.pdf})
    return replaced_characters(pupils)


def write_entry_sheet(
    path: Path,
    *,
    banks: Iterable[str | Path] = (),
    levels: Collection[int] = (),
    riddles: Sequence[int] = (),
    batch: str | None = None,
    language: Language = "en",
) -> list[int]:
    """A column for each of `riddles` or, without any, for each riddle of `levels`. Returns their numbers."""
    require_ending(path, (".xlsx",))
    refuse_to_overwrite(path)
    bank = sound_bank(banks).bank
    require_levels(bank, levels)
    chosen = numbered(bank, riddles) or [riddle for riddle in bank.riddles if not levels or riddle.level in levels]
    numbers = [riddle.number for riddle in chosen]
    write_together({path: as_xlsx([entry_table(numbers, batch_code(batch) if batch else "", language)])})
    return numbers
