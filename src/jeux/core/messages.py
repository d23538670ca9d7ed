"""All that the program says is a message, which keeps its arguments and gets a language only when it is shown."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Literal, TypeAlias

from jeux.core.french import listed, with_de

Language: TypeAlias = Literal["en", "fr"]
Argument: TypeAlias = "str | int | Message | tuple[Argument, ...]"

_DE_BEFORE_A_NAME = re.compile(r"\bde (?=\{(names?|pupils?)\})")


@dataclass(frozen=True)
class Message:
    """A message is an English template with `{named}` gaps. A tuple among the arguments is shown as a list.

    In French, “de” is elided before a gap called `name` or `pupil`, or their plurals: « de Léa », « d’Éloi ».
    """

    template: str
    arguments: Mapping[str, Argument] = field(default_factory=dict, hash=False)
    plural_template: str | None = None

    def render(self, language: Language) -> str:
        """Returns the message in that language, with its gaps filled."""
        catalogue, count = _catalogue(language), self.arguments.get("count")
        if self.plural_template is not None and isinstance(count, int):
            template = catalogue.ngettext(self.template, self.plural_template, count)
        else:
            template = catalogue.gettext(self.template)
        words = {name: render(value, language) for name, value in self.arguments.items()}
        if language == "fr" and "de {" in template:
            template = _DE_BEFORE_A_NAME.sub(lambda de: with_de(words[de[1]]).removesuffix(words[de[1]]), template)
        return template.format_map(words)

    def __str__(self) -> str:
        return self.render("en")


def msg(template: str, /, **arguments: Argument) -> Message:
    """Makes a message. The template must be a literal, to reach the catalogue; users' text goes in the arguments."""
    return Message(template, arguments)


def plural(one: str, many: str, count: int, /, **arguments: Argument) -> Message:
    """Makes a message that agrees with `{count}`."""
    return Message(one, {"count": count, **arguments}, many)


def render(argument: Argument, language: Language) -> str:
    """Returns the words of a message, or of anything that can fill one of its gaps."""
    if isinstance(argument, tuple):
        if language == "fr" and all(isinstance(item, int) for item in argument):
            return listed(map(str, argument))  # « 3, 5 » would read as a decimal
        return ", ".join(render(item, language) for item in argument)
    return argument.render(language) if isinstance(argument, Message) else str(argument)


@cache
def _catalogue(language: Language) -> NullTranslations:
    """Compiles the translations in memory from the `.po`, so that no generated file has to reach the wheel."""
    if language == "en":
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO((Path(__file__).parents[1] / "locale" / f"{language}.po").read_bytes())))
    return GNUTranslations(BytesIO(compiled.getvalue()))
