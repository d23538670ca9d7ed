"""`jeux class import` imports one class or several, and says what becomes of each line of the list."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Annotated

from jeux.actions.classes import describe_class
from jeux.actions.classes.lists import (
    Enrolled,
    age_not_given,
    import_class_list,
    open_questions,
    read_class_list,
)
from jeux.actions.classes.pupils import require_agreement
from jeux.actions.classes.schools import (
    SchoolClass,
    import_school,
    is_a_schools_list,
    left_without_a_class,
    school_classes,
)
from jeux.classroom.class_lists import ClassList, Grades, Reason
from jeux.classroom.class_lists.enrolment import Defaults, ImportPlan, PlannedLine
from jeux.classroom.class_lists.grades import group_id
from jeux.cli.classes.list_questions import ALL, UNANSWERED, ImportQuestions, LineOptions, pick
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
from jeux.cli.usage import UsageError
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem, excerpt

_LONGEST_RUN = 5
_HARMLESS = (Reason.TITLE, Reason.HEADER, Reason.DECLINED)


def import_list(
    path: Annotated[Path, argument("FILE", msg("A class list: a school's export, a spreadsheet, or a name a line."))],
    age: Annotated[
        int | None,
        option(
            "--age",
            msg("The age that riddles should suit, where the list gives no grade."),
            "8..18",
            parser=number_between(8, 18),
        ),
    ] = None,
    level: Annotated[
        int | None,
        option(
            "--level", msg("For pupils whom the list gives none; 1 by default."), "1|2|3|4", parser=number_between(1, 4)
        ),
    ] = None,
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
    classes: Annotated[
        list[str] | None,
        option("--classes", msg("Make or update a class for each of these, such as 6A,6B; or “all”."), "NAME,…"),
    ] = None,
    grades: Annotated[
        Grades | None, option("--grades", msg("What the list means by a lone “3e”."), "|".join(Grades))
    ] = None,
    class_name: ClassOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Imports a class list once its questions are answered, or shows what would become of each line."""
    if classes and (class_name or groups):
        raise UsageError(
            msg("--classes makes several classes, while --class and --group make one."), msg("Keep one of the two.")
        )
    defaults, options = Defaults(level, age), LineOptions(take or (), skip or (), new or (), same or ())
    with Screen(lang, json) as screen:
        require_agreement(level, age)
        questions = ImportQuestions(class_list := read_class_list(path), class_name)
        is_school = not class_name and not groups and is_a_schools_list(class_list, questions.plan)
        asks = screen.interactive and not preview
        if classes or is_school:
            offered = _offered_classes(class_list, classes or ())
            chosen = _named_classes(offered, classes or ALL) if classes or not asks else _ask_classes(screen, offered)
            if chosen is not None:
                screen.warn([*class_list.warnings, *left_without_a_class(class_list, offered)])
                _import_classes(screen, chosen, defaults, grades, options, preview=preview)
                return
            groups = list(ALL)
        questions.note_options(groups or (), grades, options)
        if asks:
            questions.ask(screen)
        if (problems := open_questions(class_list, questions.plan)) or preview:
            lines = _account_for(screen, class_list, questions.plan, every_line=preview)
            screen.warn([] if problems else [*class_list.warnings, *questions.warnings(defaults)])
            screen.finish({"lines": lines}, problems)
            return
        enrolled = import_class_list(class_list, class_name, level, age=age, choices=questions.choices)
        found = _show_enrolled(screen, class_list, enrolled, defaults)
        screen.say(msg("Next, print a round with “jeux class kit”."))
        screen.finish(found)


def _show_enrolled(screen: Screen, class_list: ClassList, enrolled: Enrolled, defaults: Defaults) -> dict[str, object]:
    """Shows a class after its import, and returns the same for JSON."""
    found = show_class(screen, describe_class(enrolled.file).name, enrolled.pupils)
    lines = _account_for(screen, class_list, enrolled.plan)
    screen.warn([*enrolled.warnings, *age_not_given(enrolled.plan, defaults)])
    screen.say(
        msg(
            "New: {added}. Moved to another age or level: {moved}.",
            added=len(enrolled.added),
            moved=len(enrolled.moved) + len(enrolled.aged),
        )
    )
    return {**found, "class": str(enrolled.file.path), "added": [each.name for each in enrolled.added], "lines": lines}


def _offered_classes(school: ClassList, typed: Sequence[str]) -> list[SchoolClass]:
    if not (offered := school_classes(school, _split(typed))):
        cause = msg("The list does not say which class each pupil is in.")
        raise InputError(Problem(cause, msg("Name their class with --class NAME."), school.file))
    return offered


def _split(typed: Sequence[str]) -> list[str]:
    return [name.strip() for names in typed for name in names.split(",") if name.strip()]


def _named_classes(offered: Sequence[SchoolClass], typed: Sequence[str]) -> list[SchoolClass]:
    """Returns the classes that `--classes` names, by their label in the list or by their own name."""
    chosen = []
    for name in _split(typed):
        found = [each for each in offered if group_id(name) in map(group_id, (each.name, *each.labels))]
        if name in ALL:
            found = [each for each in offered if not each.is_option] or list(offered)
        if not found:
            cause = msg("The list has no class “{name}”.", name=excerpt(name))
            fix = msg("Choose among: {choices}.", choices=(*(each.name for each in offered), ALL[0]))
            raise InputError(Problem(cause, fix, offered[0].class_list.file))
        chosen += found
    return [each for each in offered if each in chosen]


def _ask_classes(screen: Screen, offered: Sequence[SchoolClass]) -> list[SchoolClass] | None:
    """Asks which classes are the teacher's. Returns None if the whole list is to be one class."""
    screen.tell(msg("The list holds several classes: {names}.", names=tuple(each.name for each in offered)), bold=True)
    ways = [msg("a class for each"), msg("only some of them"), msg("all of them, as one class")]
    with suppress(EOFError):
        if (way := pick(screen, msg("What is to be imported?"), ways)) != 1:
            return None if way else _named_classes(offered, ALL)
        while True:
            try:
                if chosen := _named_classes(offered, [screen.ask(msg("Which ones, with commas between them?"))]):
                    return chosen
            except InputError as error:
                screen.tell(error.problems[0].cause)
    raise InputError(UNANSWERED)


def _import_classes(
    screen: Screen,
    chosen: Sequence[SchoolClass],
    defaults: Defaults,
    grades: Grades | None,
    options: LineOptions,
    *,
    preview: bool,
) -> None:
    """Imports several classes once the questions of all are answered. What a grade means is asked only once."""
    if problems := [each.problem for each in chosen if each.problem]:
        raise InputError(*problems)
    options.require_lines([each.class_list for each in chosen])
    asked = [ImportQuestions(each.class_list, each.path, each.name) for each in chosen]
    for questions in asked:
        questions.note_options((), grades, options.about(questions.class_list))
        if screen.interactive and not preview:
            questions.ask(screen)
        grades = questions.choices.grades
    problems = [problem for each in asked for problem in open_questions(each.class_list, each.plan)]
    found: list[dict[str, object]] = []
    if problems or preview:
        for each, questions in zip(chosen, asked, strict=True):
            screen.say(each.name, bold=True)
            lines = _account_for(screen, each.class_list, questions.plan, every_line=preview)
            screen.warn([] if problems else questions.warnings(defaults))
            found.append({"name": each.name, "lines": lines})
    else:
        done = import_school([(each, its.choices) for each, its in zip(chosen, asked, strict=True)], defaults)
        for each, enrolled in zip(chosen, done, strict=True):
            found.append(_show_enrolled(screen, each.class_list, enrolled, defaults))
            screen.say()
        screen.say(msg("Next, print a round with “jeux class kit --class NAME”."))
    screen.finish({"classes": found}, problems)


def _account_for(
    screen: Screen, class_list: ClassList, plan: ImportPlan, *, every_line: bool = False
) -> list[dict[str, object]]:
    """Shows the lines that are left out, or all of them. Returns all of them for JSON."""
    shown = [line for line in plan.lines if every_line or not line.is_taken]
    counts = msg(
        "Lines taken: {taken}. Left out: {others}.", taken=len(plan.taken), others=len(plan.lines) - len(plan.taken)
    )
    screen.say(counts, bold=True)
    if shown:
        rows = [(_place(line), line.listed.name, _fate(line)) for line in shown] if every_line else _runs(shown)
        screen.table([msg("Line"), msg("Holds"), msg("Taken?") if every_line else msg("Why it is left out")], rows)
        screen.say()
    if screen.as_json and not plan.is_repeat:
        screen.warn(_warnings(class_list, plan))
    return [_line_as_json(screen, line) for line in plan.lines]


def _runs(lines: Sequence[PlannedLine]) -> Iterator[tuple[str, Message | str, Message]]:
    """Yields the rows of the lines that are left out. The other classes of a school's export take one, not hundreds."""
    for (reason, _), found in groupby(lines, lambda line: (line.listed.left_out, line.listed.worksheet)):
        run = list(found)
        if reason and len(run) > _LONGEST_RUN:
            yield (
                f"{_place(run[0])}–{run[-1].listed.line}",
                plural("{count} line", "{count} lines", len(run)),
                reason.words,
            )
        elif reason:
            yield from ((_place(line), line.listed.name, reason.words) for line in run)


def _place(line: PlannedLine) -> str:
    return " ".join(filter(None, (excerpt(line.listed.worksheet), str(line.listed.line or ""))))


def _fate(line: PlannedLine) -> Message:
    if reason := line.listed.left_out:
        return msg("no: {reason}", reason=reason.words)
    if line.pupil:
        return msg("yes: {name}, who is in the class", name=line.name)
    return msg("yes: a newcomer") if line.is_settled else msg("to be decided")


def _warnings(class_list: ClassList, plan: ImportPlan) -> Iterator[Problem]:
    """Yields a warning for each reason for which someone may be missing, since a script sees no table."""
    for reason in (each for each in Reason if each not in _HARMLESS):
        if lines := [line for line in plan.lines if line.listed.left_out is reason and not line.listed.is_doubtful]:
            names = tuple(line.name or _place(line) for line in lines[:_LONGEST_RUN])
            cause = msg(
                "Left out ({reason}): {names}.", reason=reason.words, names=names + ("…",) * (len(lines) > len(names))
            )
            yield Problem(
                cause, msg("To take a line, add --take and its number."), class_list.file, lines[0].listed.line
            )


def _line_as_json(screen: Screen, line: PlannedLine) -> dict[str, object]:
    listed = line.listed
    return {
        "line": listed.line,
        "worksheet": listed.worksheet or None,
        "text": listed.name,
        "taken": line.is_taken,
        "pupil": line.name if line.is_taken and line.is_settled else None,
        "left_out": listed.left_out,
        "reason": screen.words(listed.left_out.words) if listed.left_out else None,
    }
