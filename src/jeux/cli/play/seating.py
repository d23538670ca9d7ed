"""Before the game: who plays, who is oldest, at which levels, and whether the piles are large enough."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from jeux.actions.play import Table, pile_sizes
from jeux.cli.play.voice import SlipError, Undo, Voice
from jeux.cli.players import read_levels
from jeux.core.french import LONGEST_NAME, same_name
from jeux.core.messages import Argument, Message, msg, plural
from jeux.core.problems import InputError, Problem, excerpt, suggest
from jeux.games.deal import Levels, hand_levels, mixed, nearest_level, shortages, suggested_level
from jeux.games.round import copies_needed
from jeux.games.tokens import combat, team
from jeux.games.tokens.match import Seat
from jeux.riddles.bank import Bank


def by_age(seats: Sequence[Seat], oldest: Sequence[str]) -> tuple[Seat, ...]:
    """Those not named keep their order, after the others."""
    names = [same_name(seat.name) for seat in seats]
    if unknown := [name for name in oldest if same_name(name) not in names]:
        fix = suggest(unknown[0], (seat.name for seat in seats), msg("Name one of the players."))
        raise InputError(Problem(msg("There is no player called {name}.", name=excerpt(unknown[0])), fix))
    order = list(dict.fromkeys([*map(same_name, oldest), *names]))
    return tuple(replace(seat, seniority=order.index(name) + 1) for seat, name in zip(seats, names, strict=True))


def ask_for_table(voice: Voice, table: Table, bank: Bank) -> Table:
    """Asks for whatever `table` lacks. `<` starts these questions again."""
    while True:
        try:
            seated = table if table.seats else _ask_who_plays(voice, table)
            seated.check()
            return _fit_to_the_piles(voice, _ask_for_levels(voice, seated, bank), bank)
        except Undo:
            voice.tell(msg("Let us start again."))


def _ask_who_plays(voice: Voice, table: Table) -> Table:
    voice.tell(msg("Give the players' names clockwise, one on each line."))
    names = _ask_names(voice, combat.PLAYERS[-1] if table.target is None else team.PLAYERS[-1])
    target, rounds = table.target, table.rounds
    together = msg("Play as one team, instead of each for themselves? (o/N)")
    if target is None and (len(names) == 1 or (len(names) in team.PLAYERS and voice.yes(together, default=False))):
        asked = voice.number(msg("The score to beat: 35, 55, 75 or another (Enter: 35):"))
        target, suggested = team.TARGETS[0] if asked is None else asked, team.SUGGESTED_ROUNDS[len(names)]
        rounds = voice.number(msg("How many rounds of riddles (Enter: {count})?", count=suggested), 1, 9) or suggested
    seats = [Seat(name, place) for place, name in enumerate(names, 1)]
    table = replace(table, seats=tuple(seats), target=target, rounds=rounds)
    return table if target is not None else replace(table, seats=by_age(seats, _ask_oldest(voice, names)))


def _ask_names(voice: Voice, most: int) -> list[str]:
    names: list[str] = []

    def read(typed: str) -> str:
        if same_name(typed) in map(same_name, names):
            raise SlipError(msg("That name is taken. Add an initial."))
        if not (typed or names) or len(typed) > LONGEST_NAME:
            raise SlipError(msg("Type a first name."))
        return excerpt(typed, LONGEST_NAME)

    while len(names) < most:
        question = msg("Player {number} (Enter if that is everyone):", number=len(names) + 1)
        if not (name := voice.until_understood(question, read)):
            break
        names.append(name)
    return names


def _ask_oldest(voice: Voice, names: list[str]) -> list[str]:
    def read(typed: str) -> list[str]:
        if not re.fullmatch(rf"[1-{len(names)}\s,]*", typed):
            raise SlipError(msg("Type the players' numbers, such as 2 1."))
        return [names[int(digit) - 1] for digit in re.findall("[1-9]", typed)]

    voice.tell(numbered_names(names))
    return voice.until_understood(msg("Their numbers, from the oldest to the youngest (Enter: this order):"), read)


def numbered_names(names: Sequence[str]) -> str:
    return "   ".join(f"{number}. {name}" for number, name in enumerate(names, 1))


def _ask_for_levels(voice: Voice, table: Table, bank: Bank) -> Table:
    """Of those who have none yet."""
    seats = list(table.seats)
    if len(bank.levels) > 1 and not all(seat.levels for seat in seats):
        voice.tell(msg("For a first game: level 1 from 8 to 11 years old, level 2 or 3 from 12."))
    for place, seat in enumerate(seats):
        if not seat.levels:
            seats[place] = replace(seat, levels=ask_for_levels(voice, seat.name, bank, usual=2))
    return replace(table, seats=tuple(seats))


def ask_for_levels(voice: Voice, who: Argument, bank: Bank, usual: int) -> Levels:
    """An age gives a suggestion, and is not kept."""
    usual = nearest_level(usual, bank.levels) or usual

    def read(typed: str) -> Levels:
        if age := re.fullmatch(r"([5-9]|[1-9][0-9])\s*(?:ans?)?", typed):
            return hand_levels([nearest_level(suggested_level(int(age[1])), bank.levels) or usual])
        if levels := read_levels(typed or str(usual)):
            return levels
        raise SlipError(msg("Type a level from 1 to 4, a mix such as 1+2, or an age."))

    question = msg("{name}: level, mix (1+2) or age (Enter: level {level})?", name=who, level=usual)
    return voice.until_understood(question, read) if len(bank.levels) > 1 else read("")


def _fit_to_the_piles(voice: Voice, table: Table, bank: Bank) -> Table:
    """When a pile is too small for the table, say so and offer a mix of levels, or a second print (T2)."""
    hands, piles = [seat.levels for seat in table.seats], pile_sizes(bank, table.copies)
    if not (short := shortages(hands, piles, table.rounds)):
        return table
    tell_shortages(voice, short, piles)
    if offer := mixed(hands, piles, table.rounds):
        seats = tuple(replace(seat, levels=levels) for seat, levels in zip(table.seats, offer, strict=True))
        for seat in seats:
            voice.tell(msg("{name} takes {cards}.", name=seat.name, cards=cards_in_words(seat.levels)))
        if voice.yes(msg("Mix the levels like this? (O/n)")):
            return replace(table, seats=seats)
    return replace(table, copies=ask_for_copies(voice, short, piles, table.copies))


def tell_shortages(voice: Voice, short: Mapping[int, int], piles: Counter[int]) -> None:
    for level, needed in short.items():
        said = msg(
            "Level {level} has {count} cards, and this table needs {needed}.",
            level=level,
            count=piles[level],
            needed=needed,
        )
        voice.tell(said, colour="yellow")


def ask_for_copies(voice: Voice, short: Mapping[int, int], piles: Counter[int], printed: int) -> int:
    """The last resort."""
    copies = copies_needed(short, piles, printed)
    if copies and voice.yes(msg("Play with {count} printed copies of the cards? (O/n)", count=copies)):
        return copies
    cause = msg("There are not enough cards for this table.")
    raise InputError(Problem(cause, msg("Choose other levels, fewer players or fewer rounds.")))


def cards_in_words(levels: Sequence[int]) -> tuple[Message, ...]:
    return tuple(
        plural("{count} card of level {level}", "{count} cards of level {level}", count, level=level)
        for level, count in sorted(Counter(levels).items())
    )
