"""Moves as plain data. Class files and records hold these names, so they never change.

A hero is written by power, such as `archer`, and an item as in `flask`, `half flask`, `herb 3` or `stone amber`.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, fields
from typing import Any, NamedTuple

from jeux.core.skills import Tokens
from jeux.games.adventure import moves
from jeux.games.adventure.items import IN_HALVES
from jeux.games.adventure.moves import Escort, Move
from jeux.games.adventure.world import Item, Power, Ware

MOVES: dict[str, type[Move]] = {
    "walk": moves.Walk,
    "attack": moves.Attack,
    "dig": moves.Dig,
    "lead": moves.Lead,
    "pass": moves.Pass,
    "end-day": moves.EndDay,
    "empty-well": moves.EmptyWell,
    "pick-up": moves.PickUp,
    "drop": moves.Drop,
    "trade": moves.Trade,
    "buy": moves.Buy,
    "eat-herb": moves.EatHerb,
    "spy": moves.Spy,
    "use-story-item": moves.UseStoryItem,
    "decline": moves.Decline,
    "use-bow": moves.UseBow,
    "use-moon-die": moves.UseMoonDie,
    "flip": moves.Flip,
    "shoot-again": moves.ShootAgain,
    "use-helmet": moves.UseHelmet,
    "use-potion": moves.UsePotion,
    "use-herb": moves.UseHerb,
    "use-shield": moves.UseShield,
    "stay": moves.Stay,
    "share": moves.Share,
    "clear": moves.Clear,
    "earn": moves.Earn,
    "spend": moves.Spend,
    "nightfall": moves.Nightfall,
    "roll": moves.Roll,
    "reveal-fog": moves.RevealFog,
    "reveal-item": moves.RevealItem,
    "draw-event": moves.DrawEvent,
}

_NAMES = {kind: name for name, kind in MOVES.items()}
_WRITTEN_AS = {"seat": "hero", "seats": "heroes"}
_ITEM = re.compile(r"(?:(half|tired) )?([a-z]+)(?: ([0-9]{1,2})| ([\w-]+))?")


def write_item(item: Item) -> str:
    used = ("half" if item.ware in IN_HALVES else "tired") if item.used else ""
    return " ".join(filter(None, [used, item.ware.value, str(item.value or ""), item.key]))


def read_item(written: str) -> Item:
    """Raises `ValueError`."""
    if found := _ITEM.fullmatch(written):
        item = Item(Ware(found[2]), int(found[3] or 0), found[4] or "", bool(found[1]))
        shape = (bool(item.value), bool(item.key))
        is_whole = shape == (item.ware in (Ware.HERB, Ware.GEM), item.ware in (Ware.STONE, Ware.STORY))
        wears = item.ware in IN_HALVES or item.ware is Ware.BIRD
        if is_whole and item.ware is not Ware.STRENGTH and (wears or not item.used) and write_item(item) == written:
            return item
    raise ValueError(written)


class _Spelling(NamedTuple):
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]

    def listed(self) -> "_Spelling":
        return _Spelling(lambda values: list(map(self.write, values)), lambda values: tuple(map(self.read, values)))


_NUMBER = _Spelling(int, int)


def _spellings(heroes: Sequence[Power]) -> dict[str, _Spelling]:
    """By a move's field. What is not here is a number."""
    hero = _Spelling(lambda seat: heroes[seat].value, lambda power: heroes.index(Power(power)))
    item, word = _Spelling(write_item, read_item), _Spelling(str, str)
    return {
        **dict.fromkeys(("seat", "other", "passenger"), hero),
        **dict.fromkeys(("seats", "companions"), hero.listed()),
        **dict.fromkeys(("path", "herbs", "gems", "values", "faces"), _NUMBER.listed()),
        **dict.fromkeys(("gives", "takes"), item.listed()),
        **dict.fromkeys(("key", "ally"), word),
        "item": item,
        "wares": _Spelling(str, Ware).listed(),
        "escorts": _Spelling(list, lambda pair: Escort(*map(int, pair))).listed(),
        "tokens": _Spelling(Tokens.held, Tokens.of),
        "moon": _Spelling(bool, lambda said: said in (True, "true")),
    }


def keys_of(name: str) -> dict[str, bool]:
    """Those that a written move takes, and whether it needs each."""
    return {_WRITTEN_AS.get(field.name, field.name): field.default is MISSING for field in fields(MOVES[name])}


def write_move(move: Move, heroes: Sequence[Power]) -> dict[str, Any]:
    """`heroes` are in seat order. What has its default value is left out."""
    spellings, written = _spellings(heroes), {"move": _NAMES[type(move)]}
    for field in fields(move):
        if (value := getattr(move, field.name)) != field.default or field.default is MISSING:
            written[_WRITTEN_AS.get(field.name, field.name)] = spellings.get(field.name, _NUMBER).write(value)
    return written


def read_move(data: Mapping[str, Any], heroes: Sequence[Power]) -> Move:
    """Numbers may be given as text. Raises `ValueError`, `LookupError` or `TypeError` for what is no move."""
    spellings, names = _spellings(heroes), {written: name for name, written in _WRITTEN_AS.items()}
    given = {names.get(key, key): value for key, value in data.items() if key != "move"}
    return MOVES[data["move"]](**{name: spellings.get(name, _NUMBER).read(v) for name, v in given.items()})
