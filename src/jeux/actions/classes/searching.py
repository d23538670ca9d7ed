"""This module searches the bank for riddles to add to a round, and tells which of them the class has met."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jeux.actions.banks import prove_bank, selection_of, sound_bank
from jeux.actions.flags import Flag, flagged_riddles
from jeux.classroom.choosing import FAMILY_WEEKS, Candidate, difficulty, is_own
from jeux.classroom.class_file import ClassFile, class_property
from jeux.classroom.hands import Group
from jeux.classroom.past import Met, class_past
from jeux.classroom.pupils import listed_pupils
from jeux.core.french import unaccented
from jeux.core.problems import InputError
from jeux.printing.figure_svg import with_figure_drawn
from jeux.riddles.bank import Riddle
from jeux.riddles.batches import in_batch
from jeux.riddles.catalogue import Wording, wordings
from jeux.riddles.loading import LoadedBank

HITS_IN_A_PAGE = 12


@dataclass(frozen=True)
class Search:
    """A search finds the riddles that meet each criterion that is given.

    Each of the `words` must be in the title or the text, whatever its case and accents, or be the riddle's number.
    """

    words: str = ""
    topic: str | None = None
    age: int | None = None
    level: int | None = None
    difficulty: int | None = None
    with_figure: bool = False
    flag: Flag | None = None


@dataclass(frozen=True)
class Hit:
    """A hit is a drawn riddle, which the pupils may have met so many rounds ago: 1 is the latest round.

    `idea_met` says the same of its family, if that was within eight weeks.
    """

    riddle: Riddle
    flag: Flag | None
    met: int | None
    idea_met: int | None


@dataclass(frozen=True)
class Hits:
    """This is one page of a search's `total` hits. Pages count from 1."""

    hits: tuple[Hit, ...]
    total: int
    page: int
    pages: int


def search_bank(
    file: ClassFile,
    banks: Sequence[str | Path],
    search: Search,
    *,
    group: Group | None = None,
    batch: str | None = None,
    page: int = 1,
) -> Hits:
    """Returns a page of hits, for that group or the whole class, drawn in that batch or the class's own.

    What they have not met comes first, and in it her own riddles and her favourites. Only that page is read.
    """
    with file.reading() as database:
        pupils = [pupil.id for pupil in listed_pupils(database) if group in (None, Group.of(pupil))]
        past, batch = class_past(database).of(pupils), batch or class_property(database, "batch")
    opened, flags = sound_bank(banks), flagged_riddles()

    def ago(met: Met | None) -> int | None:
        return past.weeks + 1 - met.week if met else None

    def idea_ago(riddle: Candidate) -> int | None:
        weeks = ago(past.families.get(riddle.family))
        return weeks if weeks and weeks < FAMILY_WEEKS else None

    def rank(riddle: Candidate) -> tuple[int, ...]:
        flag, is_met = flags.get(riddle.number), riddle.number in past.riddles
        is_wished = is_own(riddle) or flag is Flag.FAVOURITE
        return flag is Flag.NEVER, is_met, not is_wished, bool(idea_ago(riddle)), difficulty(riddle), riddle.number

    found = sorted((r for r in _matching(opened, search) if search.flag in (None, flags.get(r.number))), key=rank)
    pages = max(1, -(-len(found) // HITS_IN_A_PAGE))
    page = min(max(page, 1), pages)
    shown = [riddle.number for riddle in found[(page - 1) * HITS_IN_A_PAGE :][:HITS_IN_A_PAGE]]
    checked = prove_bank(in_batch(opened, batch, shown))
    if checked.problems:
        raise InputError(*checked.problems)
    drawn = [with_figure_drawn(checked.bank.by_number[n]) for n in shown if n in checked.bank.by_number]
    hits = tuple(Hit(r, flags.get(r.number), ago(past.riddles.get(r.number)), idea_ago(r)) for r in drawn)
    return Hits(hits, len(found), page, pages)


def _matching(opened: LoadedBank, search: Search) -> list[Candidate]:
    selection = selection_of(
        filter(None, [search.level]), ages=filter(None, [search.age]), topics=filter(None, [search.topic])
    )
    found = [r for r in opened.known.values() if selection.holds(r) and search.difficulty in (None, difficulty(r))]
    if not (words := _plain(search.words).split()) and not search.with_figure:
        return found
    written = wordings({Path(riddle.source.file) for riddle in found if not isinstance(riddle, Riddle)})
    written |= {r.number: Wording(r.title, r.text, r.has_picture) for r in opened.bank.riddles}

    def matches(number: int) -> bool:
        text = _plain(f"{written[number].title} {written[number].text}")
        has_words = all(word in text or word == str(number) for word in words)
        return has_words and (written[number].has_picture or not search.with_figure)

    return [riddle for riddle in found if matches(riddle.number)]


def _plain(text: str) -> str:
    return unaccented(text).replace("’", "'").replace("œ", "oe")
