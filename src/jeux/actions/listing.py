"""This module lists riddles as a batch has them, or as a class's round printed them, and counts them by topic."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from jeux.actions.banks import refuse_unknown, require_deck, sound_bank
from jeux.actions.printed_keys import printed_in_batch
from jeux.riddles.bank import Selection
from jeux.riddles.batches import batch_code, in_batch
from jeux.riddles.loading import LoadedBank, open_bank
from jeux.riddles.topics import Topic, all_topics

_AGES_COUNTED = (8, 10, 12, 14)


class TopicCount(NamedTuple):
    """A topic has so many `riddles`, and so many of them suit each of some ages."""

    topic: Topic
    riddles: int
    by_age: dict[int, int]


def choose_riddles(banks: Iterable[str | Path], selection: Selection, batch: str | None = None) -> LoadedBank:
    """Returns the selected riddles as that batch has them. A round's code gives its riddles as they were printed."""
    loaded, printed = open_bank(banks), printed_in_batch(batch_code(batch)) if batch else {}
    known = {**loaded.known, **printed}
    if not loaded.problems:
        refuse_unknown(selection.numbers, known)
        require_deck(loaded, selection.levels, selection.deck)
    chosen = {number for number, riddle in known.items() if selection.holds(riddle)}
    loaded = in_batch(loaded, batch, chosen - printed.keys())
    if not printed:
        return loaded
    found = {**loaded.bank.by_number, **{number: printed[number] for number in chosen & printed.keys()}}
    return replace(loaded, bank=replace(loaded.bank, riddles=tuple(found[n] for n in known if n in found)))


def count_by_topic(banks: Iterable[str | Path], selection: Selection) -> list[TopicCount]:
    """Returns each topic that the selected riddles have, in the order of the programmes."""
    riddles = [riddle for riddle in sound_bank(banks).known.values() if selection.holds(riddle)]
    counts = []
    for topic in all_topics().values():
        if about := [riddle for riddle in riddles if topic.key in riddle.topics]:
            by_age = {age: sum(map(Selection(ages=[age]).holds, about)) for age in selection.ages or _AGES_COUNTED}
            counts.append(TopicCount(topic, len(about), by_age))
    return counts
