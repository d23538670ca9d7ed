"""The pages show what the kits print: riddle cards before they are printed, fonts, tokens, creatures and maps."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

from jeux.actions.banks import decks_by_level
from jeux.actions.listing import choose_riddles
from jeux.core.cache import hash_of
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.core.skills import Skill
from jeux.games.adventure.world import Power, World
from jeux.printing.documents.adventure.components import HERO_HUES
from jeux.printing.documents.adventure.map_art import BoardArt, board_art
from jeux.printing.documents.card_game.riddle_cards import riddle_cards
from jeux.printing.draft import Draft
from jeux.printing.figure_svg import riddle_svg
from jeux.printing.fonts import FACES
from jeux.printing.options import PrintOptions
from jeux.printing.palette import EMBLEMS, Hue
from jeux.printing.pictures import has_picture
from jeux.printing.previews import Preview, preview
from jeux.riddles.bank import LEVELS, Bank, Riddle, Selection
from jeux.riddles.batches import batch_code
from jeux.riddles.loading import open_bank

_USUAL_LEVEL = 2

_last_map: list[tuple[World, BoardArt]] = []


@dataclass(frozen=True)
class CardGallery:
    """A gallery holds the riddles on view, as a batch has them. `version` changes whenever they do."""

    version: str
    bank: Bank = field(compare=False)


def count_by_level(banks: Iterable[str | Path]) -> Counter[int]:
    """Counts the riddles that a deck has at each level, with those of the teacher's that can be read."""
    return Counter(riddle.level for riddle in open_bank(banks).known.values() if Selection(deck=1).holds(riddle))


def decks_on_offer(banks: Iterable[str | Path]) -> dict[int, dict[int, tuple[int, int]]]:
    """Returns each level's decks, with the ages that they suit."""
    return decks_by_level(open_bank(banks))


def usual_level(counts: Counter[int]) -> int:
    """Returns the level to show first: level 2 or, if it has no riddle, the lowest that has one."""
    return _USUAL_LEVEL if counts[_USUAL_LEVEL] else min(counts or LEVELS)


def choice_problems(levels: Collection[int], batch: str | None) -> dict[str, tuple[Problem, ...]]:
    """Returns what is wrong with a choice of cards, under "level" and "batch"."""
    problems: dict[str, tuple[Problem, ...]] = {}
    if not levels:
        problems["level"] = (Problem(msg("No level is chosen."), msg("Tick one or more.")),)
    try:
        batch_code(batch or "A")
    except InputError as error:
        problems["batch"] = error.problems
    return problems


def open_gallery(
    banks: Iterable[str | Path], levels: Collection[int], batch: str | None = None, deck: int = 1
) -> CardGallery:
    """Reads a deck of each of these levels, or raises `InputError` if the banks have a problem or no such deck."""
    loaded = choose_riddles(banks, Selection(levels, deck=deck), batch)
    if loaded.problems:
        raise InputError(*loaded.problems)
    return CardGallery(hash_of(loaded.version, str(deck)), loaded.bank)


def card_picture(gallery: CardGallery, number: int, options: PrintOptions) -> bytes:
    """Returns the side of a card that has this riddle, as a PNG."""
    riddle = gallery.bank.by_number[number]
    sides = [side for card in gallery.bank.cards(riddle.level) for side in card.riddles]
    return _level_preview(gallery, riddle.level, options).png(sides.index(riddle))


def font_file(family: str) -> Path | None:
    """Returns the file of the font that style sheets know by this name, or None if there is no such font."""
    return next((face.file for face in FACES if face.family == family), None)


def emoji_svg(emoji: str) -> str | None:
    """Draws an emoji, or returns None if it has no picture."""
    return Draft(low_ink=False).drawing("emoji", emoji=emoji) if has_picture(emoji) else None


def token_svg(skill: Skill, look: str) -> str:
    """Draws a skill's token as a "badge", a "tile" or an empty "space"."""
    return Draft(low_ink=False).drawing("token", emblem=EMBLEMS[skill], look=look)


def figure_strokes(riddle: Riddle) -> str:
    """Draws a riddle's figure without its pictures, and returns what goes inside an `svg` element."""
    svg = riddle_svg(riddle, low_ink=False)
    return svg[svg.index(">") + 1 : svg.rindex("<")]


@cache
def creature_svgs(habitat: str, picture: str) -> tuple[str, str]:
    """Draws a creature's scenery, which fills a box of any shape, and its portrait."""
    draft = Draft(low_ink=False)
    scenery = draft.drawing("scenery", habitat=habitat, height=62)
    filling = scenery.replace("<svg ", '<svg preserveAspectRatio="xMidYMax slice" ', 1)
    return filling, draft.drawing("portrait", emoji=picture)


def quest_map(world: World) -> BoardArt:
    """Draws the land of a quest's map. The last one is kept, since every click needs it."""
    drawn = next((art for known, art in _last_map if known == world), None) or board_art(world)
    _last_map[:] = [(world, drawn)]
    return drawn


def hero_hues(world: World) -> dict[Power, Hue]:
    """Returns the colours that each hero has in the printed kit."""
    return dict(zip(world.roles, HERO_HUES, strict=False))


@lru_cache(maxsize=4)  # the levels of one gallery, each of which takes several MiB
def _level_preview(gallery: CardGallery, level: int, options: PrintOptions) -> Preview:
    return preview(riddle_cards(gallery.bank.cards(level), level, options))
