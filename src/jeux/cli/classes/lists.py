"""`jeux class import` reads its options, asks its questions, and says what becomes of each line of the list."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from jeux.actions.classes import describe_class, open_class
from jeux.actions.classes.lists import (
    Enrolled,
    age_not_given,
    grade_readings,
    import_class_list,
    import_warnings,
    may_be_a_pupil,
    open_questions,
    plan_import,
    read_class_list,
    several_classes,
)
from jeux.actions.classes.pupils import everyone, find_pupil, require_agreement
from jeux.actions.classes.schools import (
    SchoolClass,
    import_school,
    is_a_schools_list,
    left_without_a_class,
    school_classes,
)
from jeux.classroom.class_lists import ClassList, Grades, Reason
from jeux.classroom.class_lists.enrolment import Defaults, ImportChoices, ImportPlan, PlannedLine
from jeux.classroom.class_lists.grades import group_id, group_sizes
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
from jeux.core.french import same_name
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem, excerpt

_ALL = ("all", "tous")
_MOST_ONE_BY_ONE = 3
_LONGEST_RUN = 5
_UNANSWERED = Problem(msg("A question was not answered."), msg("Nothing is changed."))
_HARMLESS = (Reason.TITLE, Reason.HEADER, Reason.DECLINED)


class _LineOptions(NamedTuple):
    """These options of the command name some lines of the list."""

    take: Sequence[str]
    skip: Sequence[str]
    new: Sequence[str]
    same: Sequence[str]

    def about(self, class_list: ClassList) -> "_LineOptions":
        """Keeps what may name a line of this list."""
        names = {text for line in class_list.lines for text in (str(line.line), same_name(line.name))} | {*_ALL}
        return _LineOptions(*([each for each in typed if same_name(each.partition("=")[0]) in names] for typed in self))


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
    defaults, options = Defaults(level, age), _LineOptions(take or (), skip or (), new or (), same or ())
    with Screen(lang, json) as screen:
        require_agreement(level, age)
        questions = _ImportQuestions(class_list := read_class_list(path), class_name)
        is_school = not class_name and not groups and is_a_schools_list(class_list, questions.plan)
        asks = screen.interactive and not preview
        if classes or is_school:
            offered = _offered_classes(class_list, classes or ())
            chosen = _named_classes(offered, classes or _ALL) if classes or not asks else _ask_classes(screen, offered)
            if chosen is not None:
                screen.warn([*class_list.warnings, *left_without_a_class(class_list, offered)])
                _import_classes(screen, chosen, defaults, grades, options, preview=preview)
                return
            groups = list(_ALL)
        questions.note_options(groups or (), grades, *options)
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
        if name in _ALL:
            found = [each for each in offered if not each.is_option] or list(offered)
        if not found:
            cause = msg("The list has no class “{name}”.", name=excerpt(name))
            fix = msg("Choose among: {choices}.", choices=(*(each.name for each in offered), _ALL[0]))
            raise InputError(Problem(cause, fix, offered[0].class_list.file))
        chosen += found
    return [each for each in offered if each in chosen]


def _ask_classes(screen: Screen, offered: Sequence[SchoolClass]) -> list[SchoolClass] | None:
    """Asks which classes are the teacher's. Returns None if the whole list is to be one class."""
    screen.tell(msg("The list holds several classes: {names}.", names=tuple(each.name for each in offered)), bold=True)
    ways = [msg("a class for each"), msg("only some of them"), msg("all of them, as one class")]
    with suppress(EOFError):
        if (way := _pick(screen, msg("What is to be imported?"), ways)) != 1:
            return None if way else _named_classes(offered, _ALL)
        while True:
            try:
                if chosen := _named_classes(offered, [screen.ask(msg("Which ones, with commas between them?"))]):
                    return chosen
            except InputError as error:
                screen.tell(error.problems[0].cause)
    raise InputError(_UNANSWERED)


def _import_classes(
    screen: Screen,
    chosen: Sequence[SchoolClass],
    defaults: Defaults,
    grades: Grades | None,
    options: _LineOptions,
    *,
    preview: bool,
) -> None:
    """Imports several classes once the questions of all are answered. What a grade means is asked only once."""
    if problems := [each.problem for each in chosen if each.problem]:
        raise InputError(*problems)
    used = {typed for each in chosen for option in options.about(each.class_list) for typed in option}
    if unused := [typed for option in options for typed in option if typed not in used]:
        cause = msg("No line of these classes is “{name}”.", name=excerpt(unused[0]))
        raise InputError(Problem(cause, msg("Give a number or a name that --preview shows once.")))
    asked = [_ImportQuestions(each.class_list, each.path, each.name) for each in chosen]
    for questions in asked:
        questions.note_options((), grades, *options.about(questions.class_list))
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


class _ImportQuestions:
    """This holds the teacher's answers so far, from the options and then a terminal, and the plan that they give."""

    def __init__(self, class_list: ClassList, class_name: str | Path | None, name: str = "") -> None:
        self.class_list, self._class_name, self._name = class_list, class_name, name
        self.choices = ImportChoices()
        self.plan = plan_import(class_list, class_name, name=name)

    def warnings(self, defaults: Defaults) -> list[Problem]:
        """Returns what an import with these answers would warn of."""
        return [
            *import_warnings(self.class_list, self.plan, self.choices, defaults),
            *age_not_given(self.plan, defaults),
        ]

    def _choose(self, **changes: Any) -> None:
        if (choices := replace(self.choices, **changes)) != self.choices:
            self.choices = choices
            self.plan = plan_import(self.class_list, self._class_name, name=self._name, choices=choices)

    def _match(self, pupils: Mapping[int, int | None]) -> None:
        self._choose(same={**self.choices.same, **pupils})

    def note_options(
        self,
        groups: Sequence[str],
        grades: Grades | None,
        take: Sequence[str],
        skip: Sequence[str],
        new: Sequence[str],
        same: Sequence[str],
    ) -> None:
        """Takes the answers that the command's options give."""
        self._choose(groups=self._groups(groups), grades=grades)
        taken = {self._line(typed, is_taken=False).rank: True for typed in take}
        self._choose(taken=taken | {self._line(typed).rank: False for typed in skip})
        self._match({self._line(typed).rank: None for typed in new if typed not in _ALL})
        self._match(dict(self._pair(typed) for typed in same if typed not in _ALL))
        if not set(same).isdisjoint(_ALL):
            self._match({line.rank: line.look_alikes[0].id for line in self._pairs()})
        if not set(new).isdisjoint(_ALL):
            self._match({line.rank: None for line in self.plan.unsettled})

    def _groups(self, typed: Sequence[str]) -> tuple[str, ...] | None:
        labels = tuple(group_sizes(self.class_list.pupils))
        for name in typed:
            if name not in _ALL and group_id(name) not in map(group_id, labels):
                cause = msg("The list has no class “{name}”.", name=excerpt(name))
                fix = msg("Choose among: {choices}.", choices=(*map(excerpt, labels), _ALL[0]))
                raise InputError(Problem(cause, fix, self.class_list.file))
        return None if not typed else tuple(typed) if set(typed).isdisjoint(_ALL) else ()

    def _line(self, typed: str, *, is_taken: bool = True) -> PlannedLine:
        """Finds a line by its number or its name. Of several, it prefers those that are taken, or that are not."""
        named = [line for line in self.plan.lines if line.listed.name]
        found = [line for line in named if same_name(typed) in (str(line.listed.line), same_name(line.listed.name))]
        found = [line for line in found if line.is_taken == is_taken] or found
        if len(found) == 1:
            return found[0]
        cause = msg("Several lines of the list are “{name}”.", name=excerpt(typed))
        if not found:
            cause = msg("No line of the list with a name is “{name}”.", name=excerpt(typed))
        raise InputError(
            Problem(cause, msg("Give a number or a name that --preview shows once."), self.class_list.file)
        )

    def _pair(self, typed: str) -> tuple[int, int]:
        text, _, pupil = typed.partition("=")
        line = self._line(text)
        if pupil:
            return line.rank, find_pupil(everyone(open_class(self._class_name)), pupil).id
        if len(alike := [line.pupil] if line.pupil else line.look_alikes) == 1:
            return line.rank, alike[0].id
        cause = msg("It is not clear which pupil “{name}” is.", name=line.listed.name)
        raise InputError(Problem(cause, msg("Write --same LINE=PUPIL."), self.class_list.file, line.listed.line))

    def _pairs(self) -> list[PlannedLine]:
        """Returns the unsettled lines that look like one pupil, whom no other line looks like."""
        wanted = [pupil for line in self.plan.unsettled for pupil in line.look_alikes]
        return [line for line in self.plan.unsettled if len(line.look_alikes) == 1 == wanted.count(line.look_alikes[0])]

    def ask(self, screen: Screen) -> None:
        """Asks all that is left to ask. Raises `InputError` if the input ends before the last answer."""
        with suppress(EOFError):
            self._ask_groups(screen)
            self._ask_lines(screen)
            self._ask_pupils(screen)
            self._ask_grades(screen)
            return
        raise InputError(_UNANSWERED)

    def _ask_groups(self, screen: Screen) -> None:
        plan = self.plan
        if plan.mixes_groups(self.choices):
            options = [
                plural("{name}: {count} pupil", "{name}: {count} pupils", size, name=excerpt(label))
                for label, size in plan.groups.items()
            ]
            at = _pick(screen, several_classes(plan), [*options, msg("all of them, as one class")])
            self._choose(groups=tuple(plan.groups)[at : at + 1])

    def _ask_lines(self, screen: Screen) -> None:
        for line in [line for line in self.plan.lines if line.listed.is_doubtful]:
            question = msg(
                "Line {line}: is “{name}” a pupil of this class?", line=line.listed.line or "", name=line.name
            )
            is_pupil = _pick(screen, question, [msg("yes"), msg("no")]) == 0
            self._choose(taken={**self.choices.taken, line.rank: is_pupil})

    def _ask_pupils(self, screen: Screen) -> None:
        if len(pairs := self._pairs()) > _MOST_ONE_BY_ONE:
            screen.table(
                [msg("On the list"), msg("In the class")],
                [(each.listed.name, each.look_alikes[0].name) for each in pairs],
            )
            if _pick(screen, msg("Is each of these the same pupil?"), [msg("yes"), msg("ask me one by one")]) == 0:
                self._match({line.rank: line.look_alikes[0].id for line in pairs})
        while self.plan.unsettled:
            line, spoken_for = self.plan.unsettled[0], {each.pupil for each in self.plan.lines}
            if line.rank in self.choices.same:
                return  # the options contradict each other, which the refusal will show
            alike = [pupil for pupil in line.look_alikes if pupil not in spoken_for]
            at = _pick(screen, may_be_a_pupil(line), [msg("a newcomer"), *(pupil.name for pupil in alike)])
            self._match({line.rank: alike[at - 1].id if at else None})

    def _ask_grades(self, screen: Screen) -> None:
        if (listed := self.plan.grade_in_doubt) and not self.choices.grades:
            options = grade_readings(listed)
            question = msg("What does this list mean by “{grade}”?", grade=listed.grade)
            self._choose(grades=options[_pick(screen, question, [words for _, words in options])][0])


def _pick(screen: Screen, question: Message, options: Sequence[Message | str]) -> int:
    """Returns the rank of the option that the teacher chooses. None is a default, so a hasty Enter decides nothing."""
    screen.tell(question, bold=True)
    for number, words in enumerate(options, 1):
        screen.tell(f"  {number}. {screen.words(words)}")
    numbers = [str(number + 1) for number in range(len(options))]
    while (typed := screen.ask(msg("Which one, from 1 to {last}?", last=len(options)))) not in numbers:
        pass
    return numbers.index(typed)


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
