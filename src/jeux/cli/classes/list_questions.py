"""A class list leaves questions open. The options of `jeux class import` answer them, or else the teacher does."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from jeux.actions.classes import open_class
from jeux.actions.classes.lists import (
    age_not_given,
    grade_readings,
    import_warnings,
    may_be_a_pupil,
    plan_import,
    several_classes,
)
from jeux.actions.classes.pupils import everyone, find_pupil
from jeux.classroom.class_lists import ClassList, Grades
from jeux.classroom.class_lists.enrolment import Defaults, ImportChoices, PlannedLine
from jeux.classroom.class_lists.grades import group_id, group_sizes
from jeux.cli.screen import Screen
from jeux.core.french import same_name
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem, excerpt

ALL = ("all", "tous")
_MOST_ONE_BY_ONE = 3
_NAME_ONE_LINE = msg("Give a number or a name that --preview shows once.")
UNANSWERED = Problem(msg("A question was not answered."), msg("Nothing is changed."))


class LineOptions(NamedTuple):
    """These options of the command name some lines of the list."""

    take: Sequence[str]
    skip: Sequence[str]
    new: Sequence[str]
    same: Sequence[str]

    def about(self, class_list: ClassList) -> "LineOptions":
        """Keeps what names a line of this list."""
        return LineOptions(
            *([each for each in typed if each in ALL or _names_meant(each, class_list)] for typed in self)
        )

    def require_lines(self, class_lists: Sequence[ClassList]) -> None:
        """Refuses what names no line of these lists, or other people in each, as a number can in several worksheets."""
        for typed in (each for option in self for each in option if each not in ALL):
            found = {names for each in class_lists if (names := _names_meant(typed, each))}
            if len(found) != 1:
                several = msg("Several lines of the list are “{name}”.", name=excerpt(typed))
                cause = several if found else msg("No line of these classes is “{name}”.", name=excerpt(typed))
                raise InputError(Problem(cause, _NAME_ONE_LINE))


def _names_meant(typed: str, class_list: ClassList) -> frozenset[str]:
    """Returns the names on the lines that an option gives by their number or their name."""
    wanted = same_name(typed.partition("=")[0])
    lines = ((str(line.line), same_name(line.name)) for line in class_list.lines if line.name)
    return frozenset(name for number, name in lines if wanted in (number, name))


class ImportQuestions:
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

    def note_options(self, groups: Sequence[str], grades: Grades | None, options: LineOptions) -> None:
        """Takes the answers that the command's options give."""
        take, skip, new, same = options
        self._choose(groups=self._groups(groups), grades=grades)
        taken = {self._line(typed, is_taken=False).rank: True for typed in take}
        self._choose(taken=taken | {self._line(typed).rank: False for typed in skip})
        self._match({self._line(typed).rank: None for typed in new if typed not in ALL})
        self._match(dict(self._pair(typed) for typed in same if typed not in ALL))
        if not set(same).isdisjoint(ALL):
            self._match({line.rank: line.look_alikes[0].id for line in self._pairs()})
        if not set(new).isdisjoint(ALL):
            self._match({line.rank: None for line in self.plan.unsettled})

    def _groups(self, typed: Sequence[str]) -> tuple[str, ...] | None:
        labels = tuple(group_sizes(self.class_list.pupils))
        for name in typed:
            if name not in ALL and group_id(name) not in map(group_id, labels):
                cause = msg("The list has no class “{name}”.", name=excerpt(name))
                fix = msg("Choose among: {choices}.", choices=(*map(excerpt, labels), ALL[0]))
                raise InputError(Problem(cause, fix, self.class_list.file))
        return None if not typed else tuple(typed) if set(typed).isdisjoint(ALL) else ()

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
        raise InputError(Problem(cause, _NAME_ONE_LINE, self.class_list.file))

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
        raise InputError(UNANSWERED)

    def _ask_groups(self, screen: Screen) -> None:
        plan = self.plan
        if plan.mixes_groups(self.choices):
            options = [
                plural("{name}: {count} pupil", "{name}: {count} pupils", size, name=excerpt(label))
                for label, size in plan.groups.items()
            ]
            at = pick(screen, several_classes(plan), [*options, msg("all of them, as one class")])
            self._choose(groups=tuple(plan.groups)[at : at + 1])

    def _ask_lines(self, screen: Screen) -> None:
        for line in [line for line in self.plan.lines if line.listed.is_doubtful]:
            question = msg(
                "Line {line}: is “{name}” a pupil of this class?", line=line.listed.line or "", name=line.name
            )
            is_pupil = pick(screen, question, [msg("yes"), msg("no")]) == 0
            self._choose(taken={**self.choices.taken, line.rank: is_pupil})

    def _ask_pupils(self, screen: Screen) -> None:
        if len(pairs := self._pairs()) > _MOST_ONE_BY_ONE:
            screen.table(
                [msg("On the list"), msg("In the class")],
                [(each.listed.name, each.look_alikes[0].name) for each in pairs],
            )
            if pick(screen, msg("Is each of these the same pupil?"), [msg("yes"), msg("ask me one by one")]) == 0:
                self._match({line.rank: line.look_alikes[0].id for line in pairs})
        while self.plan.unsettled:
            line, spoken_for = self.plan.unsettled[0], {each.pupil for each in self.plan.lines}
            if line.rank in self.choices.same:
                return  # the options contradict each other, which the refusal will show
            alike = [pupil for pupil in line.look_alikes if pupil not in spoken_for]
            at = pick(screen, may_be_a_pupil(line), [msg("a newcomer"), *(pupil.name for pupil in alike)])
            self._match({line.rank: alike[at - 1].id if at else None})

    def _ask_grades(self, screen: Screen) -> None:
        if (listed := self.plan.grade_in_doubt) and not self.choices.grades:
            options = grade_readings(listed)
            question = msg("What does this list mean by “{grade}”?", grade=listed.grade)
            self._choose(grades=options[pick(screen, question, [words for _, words in options])][0])


def pick(screen: Screen, question: Message, options: Sequence[Message | str]) -> int:
    """Returns the rank of the option that the teacher chooses. None is a default, so a hasty Enter decides nothing."""
    screen.tell(question, bold=True)
    for number, words in enumerate(options, 1):
        screen.tell(f"  {number}. {screen.words(words)}")
    numbers = [str(number + 1) for number in range(len(options))]
    while (typed := screen.ask(msg("Which one, from 1 to {last}?", last=len(options)))) not in numbers:
        pass
    return numbers.index(typed)
