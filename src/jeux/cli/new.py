"""`jeux new`"""

from pathlib import Path
from typing import Annotated

from jeux.cli.options import JsonOption, LangOption, argument
from jeux.cli.screen import Screen
from jeux.messages import msg


def new(
    file: Annotated[Path, argument("FILE", msg("The .yaml file to create."))],
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    from jeux.actions.new import write_starter

    with Screen(lang, json) as screen:
        write_starter(file, screen.language)
        name = f'"{file}"' if " " in str(file) else str(file)
        screen.say(msg("Wrote {file}. Edit it in a text editor, then run:", file=str(file)))
        screen.say(f"  jeux check {name}\n  jeux build --bank {name}")
        screen.finish({"file": str(file)})
