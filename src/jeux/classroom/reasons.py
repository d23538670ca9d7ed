"""This module tells the teacher why a group's riddles were chosen, and which of her wishes the bank could not meet."""

from collections import Counter
from collections.abc import Iterator, Sequence

from jeux.classroom.choosing import Choice, Chooser, Lean, Suits, is_own
from jeux.classroom.hands import Group
from jeux.core.messages import Message, msg, plural
from jeux.riddles.topics import all_topics


def group_in_words(group: Group) -> Message:
    return msg("Age {age}", age=group.age) if group.age else msg("Level {level}", level=group.level)


def why_this_difficulty(chooser: Chooser, choice: Choice, *, is_hers: bool) -> Message:
    """Returns the sentence that links the group's results to the sheet. `is_hers` if she chose its riddles herself."""
    results, felt = chooser.past.results, [chooser.felt_difficulty(chooser.bank[n]) for n in choice.riddles]
    counts = Counter(felt)
    mix = msg("easy: {easy}, medium: {medium}, hard: {hard}", easy=counts[1], medium=counts[2], hard=counts[3])
    if not results.is_enough:
        return msg("Too few answers are marked yet to adapt the difficulty ({mix}).", mix=mix)
    share = plural(
        "{percent}% of the answers were right in the last marked round",
        "{percent}% of the answers were right in the last {count} marked rounds",
        results.weeks,
        percent=100 * results.right // results.marked,
    )
    step = sum(felt) - 2 * len(felt)
    if is_hers:
        return msg("{share}. This sheet is your own choice ({mix}).", share=share, mix=mix)
    if chooser.lean is Lean.USUAL:
        return msg("{share}, so the difficulty stays as usual ({mix}).", share=share, mix=mix)
    if chooser.lean * step <= 0:
        return msg("{share}, but the riddles that are left allow no better fit ({mix}).", share=share, mix=mix)
    if step < 0:
        return msg("{share}, so this sheet is easier ({mix}).", share=share, mix=mix)
    return msg("{share}, so this sheet is harder ({mix}).", share=share, mix=mix)


def note_on(chooser: Chooser, number: int) -> Message | None:
    """Returns the few words that stand beside a riddle, if anything sets it apart."""
    riddle, past = chooser.bank[number], chooser.past
    if met := past.riddles.get(number):
        return plural(
            "Already given in the last round.", "Already given {count} rounds ago.", past.weeks + 1 - met.week
        )
    if missed := chooser.takes_up(riddle):
        return msg("It follows up {number}, which most of them missed.", number=missed)
    if chooser.is_resting(riddle):
        return msg("The same idea as {number}, given lately.", number=past.families[riddle.family].number)
    if is_own(riddle):
        return msg("One of your own riddles.")
    return msg("One of your favourites.") if number in chooser.wishes.favourites else None


def shortages(chooser: Chooser, choice: Choice, count: int | None) -> Iterator[Message]:
    """Yields what the bank lacked for a sheet that was dealt, of which she asked for `count` riddles."""
    riddles = [chooser.bank[number] for number in choice.riddles]
    if count and len(riddles) < count:
        yield plural("Only {count} riddle can be given.", "Only {count} riddles can be given.", len(riddles))
    if others := tuple(riddle.number for riddle in riddles if not chooser.is_on_topic(riddle)):
        yield plural(
            "New riddles on {topics} have run out, so {numbers} is on another topic.",
            "New riddles on {topics} have run out, so {numbers} are on other topics.",
            len(others),
            topics=tuple(f"« {all_topics()[key].name} »" for key in chooser.wishes.topics),
            numbers=others,
        )
    if chooser.wishes.named:
        return
    new = [riddle for riddle in riddles if riddle.number not in chooser.past.riddles and not is_own(riddle)]
    families = Counter(riddle.family for riddle in riddles)
    if soon := tuple(riddle.number for riddle in new if chooser.is_resting(riddle) or families[riddle.family] > 1):
        yield plural(
            "New ideas are running out: {numbers} is a new riddle, on an idea that comes twice within eight weeks.",
            "New ideas are running out: {numbers} are new riddles, on ideas that come twice within eight weeks.",
            len(soon),
            numbers=soon,
        )
    if near := tuple(riddle.number for riddle in new if chooser.suits(riddle) is not Suits.WELL):
        yield plural(
            "Riddles for these pupils are running out: {numbers} is meant for another age or level.",
            "Riddles for these pupils are running out: {numbers} are meant for another age or level.",
            len(near),
            numbers=near,
        )


def returns(chooser: Chooser, numbers: Sequence[int], batch: str, *, is_hers: bool) -> Iterator[Message]:
    """Yields which of these riddles the group has had before, and which bring back an idea that it missed."""
    if back := tuple(number for number in numbers if number in chooser.past.riddles):
        if is_hers:
            yield plural(
                "{numbers} was given before, and returns in the fresh batch {batch}.",
                "{numbers} were given before, and return in the fresh batch {batch}.",
                len(back),
                numbers=back,
                batch=batch,
            )
        else:
            yield plural(
                "New riddles are running out: {numbers} returns, in the fresh batch {batch}.",
                "New riddles are running out: {numbers} return, in the fresh batch {batch}.",
                len(back),
                numbers=back,
                batch=batch,
            )
    for number in numbers:
        if missed := chooser.takes_up(chooser.bank[number]):
            yield msg("{number} follows up {missed}, which most of them missed.", number=number, missed=missed)
