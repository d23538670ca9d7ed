"""The shipped riddles, read once for each worker."""

from functools import cache

from jeux.riddles.loading import load_bank


@cache
def shipped_bank():
    return load_bank(["builtin"]).bank
