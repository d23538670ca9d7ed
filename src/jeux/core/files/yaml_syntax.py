"""The YAML parser's complaints, reworded as the slips that teachers really make."""

import re
from pathlib import Path

import yaml

from jeux.core.files import latex
from jeux.core.messages import Message, msg
from jeux.core.problems import Problem

MAX_NESTING = 30
TOO_DEEP = (
    msg("Values are nested more than {limit} deep.", limit=MAX_NESTING),
    msg("Check the brackets and the indentation."),
)

_VALUE = r"^\s*(?:- +)?(?:\w+: +)"


def explain_syntax_error(error: yaml.MarkedYAMLError, source: list[str], path: Path) -> Problem:
    said = f"{error.context} {error.problem}"
    unclosed = "quoted scalar" in said or "flow" in said or "simple key" in said
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    index = min(mark.line if mark else 0, len(source) - 1)
    return Problem(*_slip(said, source[index]), str(path), index + 1)


def _slip(said: str, line: str) -> tuple[Message, Message]:
    quote_it = msg("Put the whole value in quotes, or start it with “>” and write it on the next line.")
    if "nesting" in said:
        return TOO_DEEP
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
    if "mapping values" in said and not re.fullmatch(_VALUE + "[^:]*", line + " "):
        return msg("A colon followed by a space starts a new key, even inside a sentence."), quote_it
    if start := re.match(_VALUE + r"""?([%@`{\["'*&!?]|[>|] *\w|- )""", line):
        return msg("A value that starts with {sign} has a special meaning.", sign=start[1][0]), quote_it
    return (
        msg("This line does not line up with those above it."),
        msg("Give the keys of one item the same indentation, and start each item with “- ”."),
    )
