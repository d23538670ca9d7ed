"""Menus at the prompt. An entry is chosen by a letter or, if it begins with one, by its own number."""

import re
from collections.abc import Mapping, Sequence
from shutil import get_terminal_size
from string import ascii_lowercase

from jeux.cli.play.voice import SlipError, Undo, Voice
from jeux.core.french import fold
from jeux.core.messages import msg
from jeux.games.adventure.menus import Entry
from jeux.games.adventure.moves import Move

Keyed = Mapping[str, Entry]


def keyed(voice: Voice, entries: Sequence[Entry]) -> Keyed:
    """Numbers are never a mere rank, so that 5 is always space 5, or 5 coins."""
    firsts = [voice.words(entry.label).split(" ")[0].lower() for entry in entries]
    if len(set(firsts)) == len(firsts) and all(re.fullmatch("[a-z]?[0-9]+", first) for first in firsts):
        return dict(sorted(zip(firsts, entries, strict=True), key=lambda pair: (len(pair[0]), pair[0])))
    return {ascii_lowercase[rank % 26] * (1 + rank // 26): entry for rank, entry in enumerate(entries)}


def show(voice: Voice, entries: Keyed) -> None:
    """In as many columns as fit, if the list is long."""
    cells = [
        (f"{key}. " if key.isalpha() else "") + voice.words(entry.label) + ("…" if entry.entries else "")
        for key, entry in entries.items()
    ]
    width = max(map(len, cells), default=0) + 3
    columns = max((get_terminal_size().columns - 2) // width, 1) if len(cells) > 4 else 1
    rows = -(-len(cells) // columns)
    for row in range(rows):
        voice.tell("  " + "".join(cell.ljust(width) for cell in cells[row::rows]).rstrip())


def find(entries: Keyed, typed: str) -> Entry:
    """`3` will do for the event `V3`."""
    wanted = fold(typed)
    for key, entry in entries.items():
        if wanted and wanted in (key, key.lstrip(ascii_lowercase)):
            return entry
    if next(iter(entries)).isalpha():
        raise SlipError(msg("Type the letter of a choice, from a to {last}.", last=list(entries)[-1]))
    raise SlipError(msg("Type one of these numbers: {keys}.", keys=tuple(key.upper() for key in entries)))


def choose(voice: Voice, entries: Sequence[Entry], default: Entry | None = None) -> Move | None:
    """Enter takes the `default`, or else the first; but it never picks one space among several."""
    if len(entries) == 1:
        return follow(voice, entries[0])
    choices = keyed(voice, entries)
    show(voice, choices)
    if len({entry.space for entry in entries}) > 1:
        question = msg("Your choice (Enter: back to the menu):")
        entry = voice.until_understood(question, lambda typed: find(choices, typed) if typed else None)
        return follow(voice, entry) if entry else None
    key = next(key for key, entry in choices.items() if entry is (default or entries[0]))
    question = msg("Your choice (Enter: {key}):", key=key)
    return follow(voice, voice.until_understood(question, lambda typed: find(choices, typed or key)))


def follow(voice: Voice, entry: Entry) -> Move | None:
    """Down to a move. None if the players back out of a sub-menu, for which `<` undoes nothing."""
    if entry.move:
        return entry.move
    voice.tell(entry.label, bold=True)
    try:
        return choose(voice, entry.entries)
    except Undo:
        return None
