"""`jeux class import`"""

from pathlib import Path
from typing import Annotated

import typer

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
from jeux.core.messages import msg

_GRADES = ("french", "primary", "secondary", "levels")


def _grades(typed: str) -> str:
    if typed.lower() not in _GRADES:
        raise typer.BadParameter(typed)
    return typed.lower()


def import_list(
    roster: Annotated[Path, argument("FILE", msg("A class list: a school's export, a spreadsheet, or a name a line."))],
    level: Annotated[
        int,
        option(
            "--level", msg("For pupils whom the list gives none; 1 by default."), "1|2|3|4", parser=number_between(1, 4)
        ),
    ] = 1,
    preview: Annotated[bool, option("--preview", msg("Show what becomes of each line, and store nothing."))] = False,
    take: Annotated[
        list[str] | None, option("--take", msg("This line is a pupil: its number or its name. Repeatable."), "LINE")
    ] = None,
    skip: Annotated[list[str] | None, option("--skip", msg("This line is no pupil. Repeatable."), "LINE")] = None,
    new: Annotated[
        list[str] | None,
        option("--new", msg("This line is a newcomer, although it looks like a pupil; or “all”. Repeatable."), "LINE"),
    ] = None,
    same: Annotated[
        list[str] | None,
        option("--same", msg("This line is the pupil whom it looks like; or “all”. Repeatable."), "LINE[=PUPIL]"),
    ] = None,
    groups: Annotated[
        list[str] | None, option("--group", msg("Only this class of the list; or “all”. Repeatable."), "NAME")
    ] = None,
    grades: Annotated[
        str | None,
        option("--grades", msg("What the list means by a lone “3e”."), "|".join(_GRADES), parser=_grades),
    ] = None,
    class_name: ClassOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    from jeux.actions.classes.opening import describe_class
    from jeux.actions.classes.pupils import doubts, import_roster, open_questions
    from jeux.classroom.rosters import read_roster
    from jeux.cli.classes.list_lines import account_for
    from jeux.cli.classes.list_questions import Answers

    with Screen(lang, json) as screen:
        answers = Answers(listed := read_roster(roster), class_name)
        answers.note_options(groups or (), grades, take or (), skip or (), new or (), same or ())
        if screen.interactive and not preview:
            answers.ask(screen)
        if (problems := open_questions(listed, answers.plan)) or preview:
            lines = account_for(screen, listed, answers.plan, every_line=preview)
            screen.warn([] if problems else [*listed.warnings, *doubts(listed, answers.plan, answers.choices, level)])
            screen.finish({"lines": lines}, problems)
            return
        enrolled = import_roster(listed, class_name, level, choices=answers.choices)
        found = show_class(screen, describe_class(enrolled.file).name, enrolled.pupils)
        lines = account_for(screen, listed, enrolled.plan)
        screen.warn(enrolled.warnings)
        screen.say(
            msg("New: {added}. Moved to another level: {moved}.", added=len(enrolled.added), moved=len(enrolled.moved))
        )
        screen.say(msg("Next, print a round with “jeux class kit”."))
        added = [pupil.name for pupil in enrolled.added]
        screen.finish({**found, "class": str(enrolled.file.path), "added": added, "lines": lines})
