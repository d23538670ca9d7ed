"""Heroes and their teams, as they are typed."""

import re
from collections.abc import Sequence

from jeux.actions.adventure.play import Party, Teammate
from jeux.cli.players import read_levels
from jeux.cli.usage import UsageError
from jeux.core.french import fold
from jeux.core.messages import msg
from jeux.core.problems import excerpt, suggest
from jeux.games.adventure.rules import MOST_PUPILS, Team
from jeux.games.adventure.world import Power, World


def hero_called(world: World, typed: str) -> Power | None:
    """By power, title or name, whatever the accents, the case and the article."""
    wanted = _bare(typed)
    known = (role for role in world.roles.values() if wanted in map(_bare, (role.power, role.title, role.name)))
    return next((role.power for role in known if wanted), None)


def _bare(words: str) -> str:
    return re.sub("^(l|le|la|the) ", "", fold(words))


def read_party(world: World, players: Sequence[str], heroes: Sequence[str]) -> Party:
    """From `--player` or `--hero`. A pupil whose level is not given has none yet."""
    if players:
        return Party.of(tuple(_pupil(world, typed) for typed in players))
    return Party(tuple(_team(world, typed) for typed in heroes))


def read_count(typed: str) -> int | None:
    return int(typed) if re.fullmatch("[0-9]{1,3}", typed) and 0 < int(typed) <= MOST_PUPILS else None


def _pupil(world: World, typed: str) -> Teammate:
    name, hero, level, *rest = [*(part.strip() for part in typed.split(":")), None, None]
    levels = () if level is None else read_levels(level)
    if not name or not hero or read_levels(hero) or levels is None or len(rest) > 2:
        cause = msg("“{words}” is not a pupil with a hero.", words=excerpt(typed))
        raise UsageError(cause, msg("Write Léa:archer, or with a level Léa:archer:2 or Léa:archer:1+2."))
    return Teammate(excerpt(name, 100), read_hero(world, hero), levels)


def _team(world: World, typed: str) -> Team:
    hero, colon, count = typed.partition(":")
    if not (pupils := read_count(count.strip()) if colon else 1):
        cause = msg("“{words}” is not a hero with a number of pupils.", words=excerpt(typed))
        raise UsageError(cause, msg("Write archer, or archer:6 for a team of six; {most} at most.", most=MOST_PUPILS))
    return Team(read_hero(world, hero), pupils)


def read_hero(world: World, typed: str) -> Power:
    if power := hero_called(world, typed):
        return power
    roles = world.roles.values()
    choices = msg("Choose among: {choices}.", choices=tuple(f"{role.power} ({role.name})" for role in roles))
    fix = suggest(typed, (word for role in roles for word in (role.power, role.title, role.name)), choices)
    raise UsageError(msg("There is no hero called “{name}”.", name=excerpt(typed)), fix)
