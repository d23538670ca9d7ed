"""The codes of batches to offer the teacher."""

import secrets

from jeux.core.settings import read_settings

_HARD_TO_MISREAD = ("ACDEFHJKMNPRTVWXY", "34679")


def built_batches() -> tuple[str, ...]:
    """The latest first."""
    return read_settings().batches[::-1]


def fresh_batches(count: int) -> list[str]:
    """Codes such as K7M4, that were never built here."""
    codes = {"".join(map(secrets.choice, _HARD_TO_MISREAD * 2)) for _ in range(count)}
    return list(codes.difference(built_batches()))
