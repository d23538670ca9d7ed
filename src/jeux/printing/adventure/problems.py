"""What the adventure cannot print: a text that is too long, a character that no font has."""

from collections.abc import Iterable, Iterator

from jeux.core.messages import Message, msg
from jeux.core.problems import Problem
from jeux.games.adventure.world import Ally, Species, World
from jeux.printing.adventure.pieces import OWN_PICTURES, Face
from jeux.printing.lettering import runs
from jeux.printing.pictures import has_picture


def too_long(what: Message) -> Problem:
    return Problem(msg("{what}: the text does not fit.", what=what), msg("Shorten it."))


def unprintable(what: Message, texts: Iterable[str], pictures: Iterable[str] = ()) -> Iterator[Problem]:
    missing = [run for text in texts for kind, run in runs(text) if kind == "missing"]
    missing += [picture for picture in pictures if picture and not has_picture(picture)]
    if missing:
        cause = msg("No font or picture has {characters}.", characters=tuple(dict.fromkeys(missing))[:10])
        yield Problem(msg("{what}: {cause}", what=what, cause=cause), msg("Use another character, or a word."))


def unprintable_tables(world: World) -> Iterator[Problem]:
    """Of the creatures, the allies and the items."""
    figures: list[Species | Ally] = [*world.species.values(), *world.allies.values()]
    for each in figures:
        yield from unprintable(msg("{text}", text=each.name), (each.name, each.legend), [each.picture])
    for article in world.articles.values():
        yield from unprintable(msg("{text}", text=article.name), (article.name, article.text), [article.picture])


def unprintable_faces(faces: Iterable[Face]) -> Iterator[Problem]:
    for face in dict.fromkeys(faces):
        pictures = [] if face.picture in OWN_PICTURES else [face.picture]
        yield from unprintable(msg("{text}", text=face.heading or face.name), (face.name, face.heading), pictures)
