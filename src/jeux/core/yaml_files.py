"""This module reads YAML so that every scalar is text and every value knows its line, and names teachers' typos."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jeux.core import latex
from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, InputError, Problem, Where, excerpt, nearest_line
from jeux.core.text import read_text, without_controls

MAX_NESTING = 30

_ODD_SPACE = r"[\u00a0\u202f\u2000-\u200b\u3000]"
_ODD_INDENT = re.compile(r"^ *(?:- *)?(?:[a-z]+:)?" + _ODD_SPACE)
_BEFORE_A_VALUE = r"^\s*(?:- +)?(?:\w+: +)"
_QUOTE_IT = msg("If it is part of the text, put the whole text in quotes.")
_TOO_DEEP = (
    msg("Values are nested more than {limit} deep.", limit=MAX_NESTING),
    msg("Check the brackets and the indentation."),
)


@dataclass
class YamlDocument:
    """This is a YAML file once it is read. `data` is made of dicts, lists and strings.

    `problems` are those that did not stop the reading, and `places` has the value that each is about. `lost_commands`
    are those among them about a LaTeX command, which spoil nothing in `data`.
    """

    path: Path
    data: Any = ""
    lines: dict[Where, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    places: dict[Problem, Where] = field(default_factory=dict)
    lost_commands: list[Problem] = field(default_factory=list)

    def place(self, fault: Fault) -> Problem:
        """Turns a fault in the data into a problem with this file and its line."""
        return Problem(fault.cause, fault.fix, str(self.path), nearest_line(self.lines, fault.where))


def read_yaml(path: Path, prose: Collection[str] = ()) -> YamlDocument:
    """Reads a file, or raises `InputError`. `prose` names the keys of sentences, where a `#` is likely to be text."""
    return _Reader(path, read_text(path), prose).read()


def needs_double_quotes(text: str) -> bool:
    """Tells a writer whether, in any other style, an odd space of this text could be refused as an indent."""
    return re.search(r"(?:^|[ \n])-?(?:[a-z]+:)?" + _ODD_SPACE, text) is not None


class _Reader:
    """The reader builds the data from the parser's events, so that no alias is expanded and no depth is followed."""

    def __init__(self, path: Path, text: str, prose: Collection[str]) -> None:
        import yaml  # a command that finds its bank in the cache does without it

        self.yaml = yaml
        self.document = YamlDocument(path)
        self.source = text.split("\n")
        self.prose = prose
        self.events: Any = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self.block_lines: set[int] = set()
        self.comma_warned_on = 0

    def read(self) -> YamlDocument:
        try:
            self._read_stream()
        except self.yaml.MarkedYAMLError as error:
            broken = _explain_syntax_error(error, self.source, self.document.path)
            raise InputError(*self.document.problems, *(self._odd_indents(broken.line) or [broken])) from None
        if odd := self._odd_indents(len(self.source)):
            raise InputError(*self.document.problems, *odd)
        return self.document

    def _read_stream(self) -> None:
        starts = (event for event in self.events if isinstance(event, self.yaml.DocumentStartEvent))
        if next(starts, None):
            self.document.data = self._value(next(self.events), ())
        for start in starts:
            if self._value(next(self.events), ("",)):
                raise self._stop(start, msg("“---” starts a second document."), msg("Remove it, or make two files."))

    def _value(self, event: Any, where: Where) -> Any:
        self.document.lines.setdefault(where, event.start_mark.line + 1)
        if len(where) > MAX_NESTING:
            raise self._stop(event, *_TOO_DEEP)
        if isinstance(event, self.yaml.AliasEvent) or event.anchor:
            raise self._stop(event, msg("Anchors and aliases (& and *) are not allowed."), _QUOTE_IT)
        if event.tag:
            raise self._stop(event, msg("Tags (!) are not allowed."), _QUOTE_IT)
        if isinstance(event, self.yaml.ScalarEvent):
            return self._scalar(event, where)
        if isinstance(event, self.yaml.MappingStartEvent):
            return self._mapping(event, where)
        items: list[Any] = []
        while not isinstance(item := next(self.events), self.yaml.SequenceEndEvent):
            items.append(self._value(item, (*where, len(items))))
            self._warn_of_decimal_comma(event, item)
        return items

    def _mapping(self, start: Any, where: Where) -> dict[str, Any] | str:
        mapping: dict[str, Any] = {}
        while not isinstance(event := next(self.events), self.yaml.MappingEndEvent):
            key = self._value(event, (*where, ""))
            if not isinstance(key, str):
                raise self._stop(event, msg("Brackets or braces stand where a key is expected."), _QUOTE_IT)
            if key in mapping:
                first = self.document.lines[*where, key]
                cause = msg("The key “{key}” was already given on line {line}.", key=excerpt(key), line=first)
                fix = msg("Keep one of them. A new item of a list starts with “- ”.")
                self._note(self._problem(event, cause, fix), where)
            self.document.lines.setdefault((*where, key), event.start_mark.line + 1)
            value = next(self.events)
            mapping.setdefault(key, self._value(value, (*where, key)))
            self._warn_of_decimal_comma(start, value)
        # To YAML, a bare {name} is a mapping with one empty key. To a teacher, it is a named number.
        gap = f"{{{next(iter(mapping), '')}}}"
        is_gap = mapping and self.source[start.start_mark.line].startswith(gap, start.start_mark.column)
        return gap if start.flow_style and is_gap else mapping

    def _scalar(self, event: Any, where: Where) -> str:
        text = self._with_its_commands(event, where)
        if event.style in ("|", ">"):
            self.block_lines.update(range(event.start_mark.line + 2, event.end_mark.line + 1))
        elif not event.style:
            self._warn_of_comment(event, where)
        elif event.style == '"' and without_controls(text) != text:
            cause = msg("A backslash in double quotes makes an unprintable character.")
            raise self._stop(event, cause, msg("Use single quotes, or write the backslash twice."))
        if "\n" in text and event.style not in ("|", '"'):
            text = re.sub(r"\n+", "\n\n", text)  # folding has turned each blank line into one line end
        return text.strip()

    def _with_its_commands(self, event: Any, where: Where) -> str:
        """Returns the scalar as it was meant, if `\\times` has become a tab and “imes”."""
        if event.value.isprintable():
            return str(event.value)
        text = latex.restored(event.value, in_double_quotes=event.style == '"')
        for command in dict.fromkeys(latex.COMMAND.findall(text)):
            written = f"\\{command}"
            if text.count(written) > event.value.count(written):
                cause = msg(
                    "“{command}” has lost its first letter to the backslash, and would print as “{rest}”.",
                    command=written,
                    rest=command[1:],
                )
                self._note(problem := self._problem(event, cause, latex.instead_of(command)), where)
                self.document.lost_commands.append(problem)
        return text

    def _note(self, problem: Problem, where: Where) -> None:
        self.document.problems.append(problem)
        self.document.places[problem] = where

    def _rest_of_line(self, event: Any) -> str:
        line = event.end_mark.line
        return self.source[line][event.end_mark.column :] if line < len(self.source) else ""

    def _warn_of_comment(self, event: Any, where: Where) -> None:
        rest = self._rest_of_line(event)
        if not event.value or not rest.lstrip().startswith("#"):
            return
        sentence = bool(where) and where[-1] in self.prose
        set_apart = rest.startswith("  ") or event.value.endswith(tuple(".?!…»"))
        if not re.match(r"\s+#(\s|$)", rest) or (sentence and not set_apart):
            cause = msg("“#” starts a comment, so “{text}” is left out.", text=excerpt(rest))
            self.document.warnings.append(self._problem(event, cause, _QUOTE_IT, event.end_mark))

    def _warn_of_decimal_comma(self, collection: Any, event: Any) -> None:
        if not (collection.flow_style and getattr(event, "value", "")[-1:].isdecimal()):
            return
        after = re.match(r",(\d+)", self._rest_of_line(event))
        if after and self.comma_warned_on != event.end_mark.line + 1:
            self.comma_warned_on = event.end_mark.line + 1
            first, second = excerpt(event.value), excerpt(after[1])
            cause = msg("“{first},{second}” is read as two values.", first=first, second=second)
            fix = msg("Put a space after the comma, or write a decimal number with a point.")
            self.document.warnings.append(self._problem(event, cause, fix))

    def _odd_indents(self, up_to: int | None) -> list[Problem]:
        cause = msg(
            "This line is indented with a no-break space, or has one after its key: it only looks like a space."
        )
        fix = msg("Delete the start of the line and type ordinary spaces.")
        return [
            Problem(cause, fix, str(self.document.path), number)
            for number, line in enumerate(self.source[:up_to], 1)
            if number not in self.block_lines and _ODD_INDENT.match(line)
        ][:20]

    def _problem(self, event: Any, cause: Message, fix: Message, mark: Any = None) -> Problem:
        return Problem(cause, fix, str(self.document.path), (mark or event.start_mark).line + 1)

    def _stop(self, event: Any, cause: Message, fix: Message) -> InputError:
        return InputError(*self.document.problems, self._problem(event, cause, fix))


def _explain_syntax_error(error: Any, source: list[str], path: Path) -> Problem:
    """Rewords the parser's complaint as the typo that a teacher is likely to have made."""
    said = f"{error.context} {error.problem}"
    unclosed = "quoted scalar" in said or "flow" in said or "simple key" in said
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    index = min(mark.line if mark else 0, len(source) - 1)
    return Problem(*_typo(said, source[index]), str(path), index + 1)


def _typo(said: str, line: str) -> tuple[Message, Message]:
    quote_it = msg("Put the whole value in quotes, or start it with “>” and write it on the next line.")
    if "nesting" in said:
        return _TOO_DEEP
    if re.match(r" *\t", line):
        return msg("This line is indented with a tab."), msg("Indent with spaces.")
    if "escape" in said or "hexdecimal" in said:
        command = latex.COMMAND.search(line)
        return (
            msg("A backslash has a special meaning in double quotes."),
            latex.instead_of(command[1]) if command else msg("Use single quotes, or write the backslash twice."),
        )
    if "quoted scalar" in said:
        return msg("A quote is opened here and never closed."), msg("Close it, or remove it.")
    if "flow" in said:
        return (
            msg("A bracket or brace opened here is not closed, or holds a value that needs quotes."),
            msg("Close it, and put quotes around any value that has a comma, a colon or a brace."),
        )
    if "simple key" in said or re.match(r"\s*(- +)?\w+:[^\s\d]", line):
        return msg("A key needs a colon and then a space."), msg("Write “key: value”.")
    if "mapping values" in said and not re.fullmatch(_BEFORE_A_VALUE + "[^:]*", line + " "):
        return msg("A colon followed by a space starts a new key, even inside a sentence."), quote_it
    if start := re.match(_BEFORE_A_VALUE + r"""?([%@`{\["'*&!?]|[>|] *\w|- )""", line):
        return msg("A value that starts with {sign} has a special meaning.", sign=start[1][0]), quote_it
    return (
        msg("This line does not line up with those above it."),
        msg("Give the keys of one item the same indentation, and start each item with “- ”."),
    )
