"""`jeux class report`"""

from pathlib import Path
from typing import Annotated

import typer

from jeux.cli.options import ClassOption, JsonOption, LangOption, LowInkOption, PaperOption, option
from jeux.cli.printouts import keep_paper
from jeux.cli.screen import Screen
from jeux.cli.usage import UsageError
from jeux.core.messages import msg
from jeux.core.problems import InputError

_FromOption = Annotated[str | None, option("--from", msg("The first day, such as 2027-01-12."), "DATE")]
_ToOption = Annotated[str | None, option("--to", msg("The last day, which is included."), "DATE")]
_PupilsOption = Annotated[list[str] | None, option("--pupil", msg("Only this pupil, in detail. Repeatable."), "NAME")]
_FilesOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--out",
        "--report",
        help=str(msg("Write an .xlsx, or a .pdf with a page for each pupil. Repeatable.")),
        metavar="FILE",
        show_default=False,
    ),
]


def report(
    class_name: ClassOption = None,
    first: _FromOption = None,
    last: _ToOption = None,
    pupils: _PupilsOption = None,
    out: _FilesOption = None,
    paper: PaperOption = None,
    low_ink: LowInkOption = False,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    from jeux.actions.classes.opening import open_class
    from jeux.actions.classes.progress import class_progress, read_dates, write_progress
    from jeux.actions.printer import print_options
    from jeux.cli.classes.report_display import progress_as_json, show_progress

    try:
        dates = read_dates(first, last)
    except InputError as error:
        raise UsageError(error.problems[0].cause, error.problems[0].fix) from None
    with Screen(lang, json) as screen:
        progress = class_progress(open_class(class_name), dates, pupils or ())
        written = write_progress(progress, out, print_options(paper, low_ink=low_ink), screen.language) if out else None
        show_progress(screen, progress)
        files = list(map(str, written.paths)) if written else []
        if written:
            screen.warn(written.warnings)
            screen.say()
            screen.say(msg("Wrote {file}.", file=tuple(files)))
            keep_paper(screen, paper if written.pages else None)
        screen.finish({**progress_as_json(progress), "files": files} if json else {})
