"""`jeux import`"""

from pathlib import Path
from typing import Annotated

from jeux.cli.options import JsonOption, LangOption, argument, number_between, option
from jeux.cli.screen import Screen
from jeux.core.messages import msg, plural


def import_riddles(
    sheet: Annotated[Path, argument("FILE", msg("An xlsx, ods or CSV file, with one riddle on each row."))],
    out: Annotated[Path | None, option("--out", msg("The .yaml file to create."), "FILE")] = None,
    level: Annotated[
        int,
        option(
            "--level", msg("The level of rows that give none; 2 by default."), "1|2|3|4", parser=number_between(1, 4)
        ),
    ] = 2,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    from jeux.actions import importing

    with Screen(lang, json) as screen:
        out = out or sheet.parent / f"{sheet.stem}.yaml"
        imported = importing.import_riddles(sheet, out, level)
        screen.warn(imported.warnings)
        screen.say(
            plural(
                "Wrote {file}, with {count} unproved riddle. Give it to “jeux build --bank”.",
                "Wrote {file}, with {count} unproved riddles. Give it to “jeux build --bank”.",
                len(imported.numbers),
                file=str(out),
            )
        )
        screen.finish({"file": str(out), "riddles": imported.numbers})
