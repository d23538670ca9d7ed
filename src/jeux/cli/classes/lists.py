"""`jeux class import`"""

from pathlib import Path
from typing import Annotated

from jeux.cli.classes.pupils import show_class
from jeux.cli.options import (
    ClassOption,
    JsonOption,
    LangOption,
    argument,
    number_between,
    option,
)
from jeux.cli.screen import Screen
from jeux.messages import msg


def import_list(
    roster: Annotated[Path, argument("FILE", msg("A class list: a school's export, a spreadsheet, or a name a line."))],
    level: Annotated[
        int,
        option(
            "--level", msg("For pupils whom the list gives none; 1 by default."), "1|2|3|4", parser=number_between(1, 4)
        ),
    ] = 1,
    class_name: ClassOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    from jeux.actions.classes.lists import import_roster
    from jeux.actions.classes.opening import describe_class
    from jeux.classroom.rosters import read_roster

    with Screen(lang, json) as screen:
        enrolled = import_roster(read_roster(roster), class_name, level)
        screen.warn(enrolled.warnings)
        name = describe_class(enrolled.file).name
        found = show_class(screen, name, enrolled.pupils)
        screen.say(
            msg("New: {added}. Moved to another level: {moved}.", added=len(enrolled.added), moved=len(enrolled.moved))
        )
        screen.say(msg("Next, print a round with “jeux class kit”."))
        screen.finish({**found, "class": str(enrolled.file.path), "added": [pupil.name for pupil in enrolled.added]})
