"""This module words help and usage errors in the teacher's language, since Typer's parser speaks only English."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from jeux.core.messages import Language, Message, msg
from jeux.core.problems import Problem, excerpt, suggest
from jeux.core.settings import system_language

_LANGUAGE_OPTION = re.compile(r"(?:^| )--lang[ =](en|fr)\b", re.IGNORECASE)
_PLACEHOLDERS = (
    *(msg("FILE"), msg("DIR"), msg("PATH"), msg("SHEET"), msg("RECORD"), msg("LINE"), msg("PUPIL")),
    *(msg("NAME"), msg("LEVEL"), msg("HERO"), msg("PUPILS"), msg("NUMBERS"), msg("TARGET"), msg("LETTER")),
)


class UsageError(typer.TyperException):
    """The command line is wrong, and we have our own words for it."""

    def __init__(self, cause: Message, fix: Message) -> None:
        super().__init__(str(cause))
        self.problem = Problem(cause, fix)


class Command(TyperCommand):
    """This command words its own help and errors, in the language that is its context's `obj`."""

    allow_extra_args = True  # so that they come back to be refused below

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            extra = super().parse_args(ctx, args)
        except typer.TyperException as error:
            raise _explain(error, ctx) from error
        if extra and not ctx.resilient_parsing:
            raise UsageError(msg("“{words}” is not expected here.", words=excerpt(" ".join(extra))), _see_help(ctx))
        return extra

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(ctx, formatter, [])


class Group(TyperGroup):
    """This list of commands words its own help and errors, as `Command` does."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except typer.TyperException as error:
            raise _explain(error, ctx) from error

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if (name := args[0]) in self.commands or ctx.resilient_parsing:
            return super().resolve_command(ctx, args)
        groups = {key: each for key, each in self.commands.items() if isinstance(each, Group)}
        nested = [f"{key} {name}" for key, group in groups.items() if name in group.commands]
        meant = suggest(nested[0], nested, _see_help(ctx)) if nested else suggest(name, self.commands, _see_help(ctx))
        raise UsageError(msg("There is no command “{name}”.", name=excerpt(name)), meant)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(ctx, formatter, [(name, each.short_help) for name, each in self.commands.items()])


def asked_language(arguments: Sequence[str]) -> Language:
    """Finds the language before the arguments are parsed, since help and their own errors need it."""
    asked = _LANGUAGE_OPTION.findall(" ".join(arguments))
    return system_language() if not asked else "fr" if asked[-1].lower() == "fr" else "en"


def without_language(arguments: Sequence[str]) -> list[str]:
    """Returns the words of the arguments, less `--lang` and its value."""
    return _LANGUAGE_OPTION.sub("", " ".join(arguments)).split()


def with_language_last(arguments: Sequence[str]) -> list[str]:
    """Moves a leading `--lang` to the end. It belongs to each command, but is often typed before its name."""
    first = arguments[0] if arguments else ""
    length = 2 if first == "--lang" else 1 if first.startswith("--lang=") else 0
    return [*arguments[length:], *arguments[:length]]


def translate_parameters(parameters: Iterable[Any], language: Language) -> None:
    """Translates the help and placeholder of each option, which were declared before the language was known."""
    placeholders = {each.template: each.render(language) for each in _PLACEHOLDERS}
    for parameter in parameters:
        parameter.help = parameter.help and Message(parameter.help).render(language)
        parameter.metavar = re.sub("[A-Z]+", lambda word: placeholders.get(word[0], word[0]), parameter.metavar or "")


def _write_help(context: Any, formatter: Any, commands: Sequence[tuple[str, str | None]]) -> None:
    """Writes the usage line, the summary, the lists of arguments, options and commands, and the examples."""

    def say(text: Message) -> str:
        return text.render(context.obj)

    arguments, options = [], []
    for each in context.command.params:
        does = each.help + "  " + say(msg("[required]")) if each.required else each.help
        if not _is_option(each):
            arguments.append((each.metavar, does))
        elif not each.hidden:
            names = " / ".join([", ".join(each.opts), *each.secondary_opts])
            options.append((f"{names} {each.metavar}".strip(), does))
    options.append(("--help", say(msg("Show this message and exit."))))
    after_options = [say(msg("COMMAND [ARGS]..."))] if commands else [name for name, _ in arguments]
    formatter.write_usage(context.command_path, " ".join(["[OPTIONS]", *after_options]), say(msg("Usage:")) + " ")
    context.command.format_help_text(context, formatter)
    for heading, rows in [(msg("Arguments:"), arguments), (msg("Options:"), options), (msg("Commands:"), commands)]:
        if rows:
            with formatter.section(say(heading).removesuffix(":")):  # it adds its own colon
                formatter.write_dl(rows)
    context.command.format_epilog(context, formatter)


def _explain(error: Exception, context: Any) -> Exception:
    """Returns our own error for one of Typer's, going by the option or argument that it names."""
    if isinstance(error, typer.BadParameter) and error.param:
        return _explain_value(error.param, context, is_missing=hasattr(error, "param_type"))
    if not (option := getattr(error, "option_name", None)):
        return error
    known = {name: each for each in context.command.get_params(context) for name in (*each.opts, *each.secondary_opts)}
    if option not in known:
        meant = suggest(option, [name for each in context.command.params for name in each.opts], _see_help(context))
        return UsageError(msg("There is no option {option}.", option=option), meant)
    if known[option].is_flag:
        return UsageError(msg("The option {option} takes no value.", option=option), _see_help(context))
    return UsageError(msg("The option {option} needs a value.", option=option), _see_help(context))


def _explain_value(parameter: Any, context: Any, *, is_missing: bool) -> UsageError:
    """Takes the fix from the parameter's placeholder, where that lists choices (`a|b`) or a range (`1..9`)."""
    name, fix = parameter.metavar, _see_help(context)
    if "|" in parameter.metavar:
        name, fix = parameter.name.upper(), msg("Choose among: {choices}.", choices=tuple(parameter.metavar.split("|")))
    elif span := re.fullmatch(r"(\d+)\.\.(\d+)", parameter.metavar):
        fix = msg("Write a number from {least} to {most}.", least=span[1], most=span[2])
    if _is_option(parameter):
        name = parameter.opts[0]
    if is_missing:
        return UsageError(msg("“{key}” is missing.", key=name), fix)
    return UsageError(msg("The value of {option} is not valid.", option=name), fix)


def _is_option(parameter: Any) -> bool:
    return bool(parameter.opts[0].startswith("-"))


def _see_help(context: Any) -> Message:
    return msg("See “{command} --help”.", command=context.command_path)
