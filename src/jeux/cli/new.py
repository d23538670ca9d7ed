"""`jeux new`"""

from pathlib import Path
from typing import Annotated

from jeux.cli.options import JsonOption, LangOption, argument, option
from jeux.cli.screen import Screen
from jeux.core.messages import msg


def new(
    file: Annotated[Path, argument("FILE", msg("The .yaml file to create."))],
    quest: Annotated[bool, option("--quest", msg("Write a quest for the adventure, and no riddles."))] = False,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    from jeux.actions.new import write_quest_starter, write_starter

    with Screen(lang, json) as screen:
        (write_quest_starter if quest else write_starter)(file, screen.language)
        name = f'"{file}"' if " " in str(file) else str(file)
        screen.say(msg("Wrote {file}. Edit it in a text editor, then run:", file=str(file)))
        uses = [f"adventure {use} --quest" for use in ("simulate", "build", "play")] if quest else ["build --bank"]
        screen.say("\n".join(f"  jeux {command} {name}" for command in ("check", *uses)))
        screen.finish({"file": str(file)})
