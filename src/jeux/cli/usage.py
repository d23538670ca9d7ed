"""Typer's help and usage errors, in the teacher's language."""

import re
from collections.abc import Sequence
from typing import Any

import typer

from jeux.core.messages import Language, Message, msg
from jeux.core.problems import Problem, excerpt, suggest
from jeux.core.settings import system_language

_TYPERS_WORDS = (
    msg("Usage:"),
    msg("Options:"),
    msg("Arguments:"),
    msg("Commands:"),
    msg("Show this message and exit."),
    msg("[required]"),
    msg("COMMAND [ARGS]..."),
)
_PLACEHOLDERS = (
    *(msg("FILE"), msg("DIR"), msg("PATH"), msg("SHEET"), msg("RECORD"), msg("LINE"), msg("PUPIL")),
    *(msg("NAME"), msg("LEVEL"), msg("HERO"), msg("PUPILS"), msg("NUMBERS"), msg("TARGET")),
)


class UsageError(typer.TyperException):
    """Wrong usage that a command finds for itself."""

    def __init__(self, cause: Message, fix: Message) -> None:
        super().__init__(str(cause))
        self.problem = Problem(cause, fix)


def asked_language(arguments: Sequence[str]) -> Language:
    """Needed before the arguments are parsed, for help and for their own errors."""
    asked = re.findall(r"(?:^| )--lang[ =](en|fr)\b", " ".join(arguments).lower())
    return system_language() if not asked else "fr" if asked[-1] == "fr" else "en"


def without_language(arguments: Sequence[str]) -> list[str]:
    return re.sub(r"(?i)(?:^| )--lang[ =](?:en|fr)\b", "", " ".join(arguments)).split()


def with_language_last(arguments: Sequence[str]) -> list[str]:
    """`--lang` belongs to each command, but is often typed before its name."""
    first = arguments[0] if arguments else ""
    length = 2 if first == "--lang" else 1 if first.startswith("--lang=") else 0
    return [*arguments[length:], *arguments[:length]]


def translate_help(command: Any, language: Language) -> None:
    """Options hold their help as English text, since they are declared before the language is known."""
    for parameter in command.params:
        parameter.help = parameter.help and Message(parameter.help).render(language)
        parameter.metavar = parameter.metavar and _translated(parameter.metavar, _PLACEHOLDERS, language)
        if parameter.param_type_name == "argument":  # or Typer adds brackets of its own, and the Python type
            parameter.get_usage_pieces = lambda _, shown=parameter.metavar: [shown]
            parameter.display_type_rich = lambda **_: ""
    english_help = command.get_help

    def get_help(context: typer.Context) -> str:
        return _translated(english_help(context), _TYPERS_WORDS, language)

    command.get_help = get_help
    for subcommand in getattr(command, "commands", {}).values():
        translate_help(subcommand, language)


def _translated(text: str, phrases: Sequence[Message], language: Language) -> str:
    for words in phrases:
        text = re.sub(re.escape(str(words)).replace(r"\ ", r"\s+"), words.render(language), text)
    return text


def explain_usage(error: typer.TyperException) -> Problem:
    if isinstance(error, UsageError):
        return error.problem
    context, parameter = getattr(error, "ctx", None), getattr(error, "param", None)
    see_help = msg("See “{command} --help”.", command=context.command_path if context else "jeux")
    option, said = getattr(error, "option_name", ""), error.format_message()
    if said.startswith("No such option"):
        known = [name for each in context.command.params for name in each.opts] if context else []
        return Problem(msg("There is no option {option}.", option=option), suggest(option, known, see_help))
    if found := re.match(r"No such command '(.*?)'", said):
        commands = getattr(context and context.command, "commands", {})
        nested = [f"{name} {found[1]}" for name, each in commands.items() if found[1] in getattr(each, "commands", ())]
        meant = suggest(nested[0], nested, see_help) if nested else suggest(found[1], commands, see_help)
        return Problem(msg("There is no command “{name}”.", name=found[1]), meant)
    if option and "requires" in said:
        return Problem(msg("The option {option} needs a value.", option=option), see_help)
    if found := re.match(r"Got unexpected extra arguments?(?:\(s\))? \((.*)\)", said, re.DOTALL):
        return Problem(msg("“{words}” is not expected here.", words=excerpt(found[1])), see_help)
    if parameter:
        allowed = parameter.metavar if "|" in (parameter.metavar or "") else ""
        placeholder = parameter.name.upper() if allowed else parameter.metavar
        name = parameter.opts[0] if parameter.opts[0].startswith("-") else placeholder
        fix = msg("Choose among: {choices}.", choices=tuple(allowed.split("|"))) if allowed else see_help
        if said.startswith("Missing"):
            return Problem(msg("“{key}” is missing.", key=name), fix)
        if span := re.fullmatch(r"(\d+)\.\.(\d+)", parameter.metavar or ""):
            fix = msg("Write a number from {least} to {most}.", least=span[1], most=span[2])
        return Problem(msg("The value of {option} is not valid.", option=name), fix)
    return Problem(msg("The command is not understood: {error}", error=said), see_help)
