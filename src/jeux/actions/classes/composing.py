"""This module composes a class's next round: a hand of drawn riddles for each group of pupils, with the reasons.

Composing lays nothing out and stores nothing, and the same class, bank and request always give the same round.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from jeux.actions.banks import prove_bank, refuse_unknown, require_levels, selection_of, sound_bank
from jeux.actions.check import quest_warnings
from jeux.classroom import reasons
from jeux.classroom.choosing import USUAL_RIDDLES, Choice, Chooser, Wishes, is_own
from jeux.classroom.class_file import ClassFile, class_property, now
from jeux.classroom.dealing import row_of_creatures
from jeux.classroom.hands import Group, Hand
from jeux.classroom.past import class_past
from jeux.classroom.pupils import Needs, Pupil, listed_pupils
from jeux.classroom.rounds import MOST_BONUS, MOST_RIDDLES, ClassRound, next_round_number
from jeux.classroom.seating import hand_out, numbered_hands
from jeux.classroom.worth import evened, short_form, uneven_worths, worth
from jeux.core.cache import hash_of
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem
from jeux.core.settings import read_settings
from jeux.core.skills import Tokens
from jeux.printing.documents.class_round.sheet_layout import Style, likely_fits, likely_row, printable_rows
from jeux.printing.figure_svg import with_figure_drawn
from jeux.riddles.bank import Creature, Riddle
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import LoadedBank

_OTHER_CODES = "BCDEFHJKMN"
_TRIES_TO_FIT = 4
_WRONG_LENGTH = Problem(
    msg("A sheet holds 1 to {most} riddles, and up to {bonuses} bonuses.", most=MOST_RIDDLES, bonuses=MOST_BONUS),
    msg("Choose another."),
)
_NOT_AS_SEEN = Problem(
    msg("The round would not hold the riddles that you saw: the class or the bank has changed. Nothing is printed."),
    msg("Look at the round again, then print it."),
)


@dataclass(frozen=True)
class RoundRequest:
    """A request is all that the teacher asks of a round. With nothing in it, she gets the default one.

    `topics` are keys or French names. Each riddle of `without` gives its place to a like one, and the others stay.
    Only riddles of these `strands`, and only these `riddles`, are dealt, if any are given. A group that is among the
    `lists` gets exactly those riddles, in that order.
    """

    topics: tuple[str, ...] = ()
    count: int | None = None
    without: tuple[int, ...] = ()
    strands: tuple[str, ...] = ()
    riddles: tuple[int, ...] = ()
    lists: Mapping[Group, Choice] = field(default_factory=dict, hash=False)

    def with_list(self, group: Group, choice: Choice) -> "RoundRequest":
        """Returns the same request, in which this group gets exactly these riddles."""
        return replace(self, lists={**self.lists, group: choice})


@dataclass(frozen=True)
class ComposedHand:
    """These `pupils` get this hand. `reason` says why it is that hard, and `notes` what sets a riddle apart, by number.

    It `fits` if it leaves room to work on one sheet of paper. One that does not is printed on more.
    """

    hand: Hand
    pupils: tuple[Pupil, ...]
    reason: Message
    notes: Mapping[int, Message]
    news: tuple[Message, ...]
    fits: bool

    @property
    def choice(self) -> Choice:
        return Choice(*(tuple(riddle.number for riddle in part) for part in (self.hand.riddles, self.hand.bonus)))


@dataclass(frozen=True)
class Composition:
    """A composition is the round to come, with its `hands` from the youngest group. Its `news` concern them all."""

    number: int
    class_name: str
    batch: str
    hands: Mapping[Group, ComposedHand]
    creatures: tuple[Creature, ...]
    news: tuple[Message, ...]
    warnings: tuple[Problem, ...]

    @property
    def seal(self) -> str:
        """Returns a word that changes with anything on its sheets, which the print checks."""
        seen = [
            (group, len(each.hand.riddles), r.number, r.title, r.text, r.answer, r.reward, r.hint, r.figure)
            for group, each in self.hands.items()
            for r in each.hand.all
        ]
        return hash_of(ascii((self.number, self.batch, seen)))


@dataclass(frozen=True)
class RoundPlan:
    """A plan is a round that is not stored yet, with what the teacher should be told of it and what she asked."""

    round: ClassRound
    news: tuple[Message, ...]
    warnings: tuple[Problem, ...]
    request: RoundRequest | None = None


def compose_round(file: ClassFile, banks: Sequence[str | Path], request: RoundRequest) -> Composition:
    """Returns the round that this request gives, with its riddles drawn and their keys proved."""
    return _Composer(file, banks, request).compose()


def swap_riddle(
    file: ClassFile, banks: Sequence[str | Path], request: RoundRequest, group: Group, number: int
) -> RoundRequest:
    """Returns the request in which a like riddle has this one's place, for that group alone. It does not come back."""
    composer = _Composer(file, banks, request)
    choices = {each: composed.choice for each, composed in composer.compose().hands.items()}
    if group not in choices or number not in choices[group].all:
        raise InputError(Problem(msg("{number} is not on this sheet.", number=number), _NOT_AS_SEEN.fix))
    if (new := composer.like(group, choices[group], number)) is None:
        cause = msg("No other riddle can take the place of {number}.", number=number)
        raise InputError(Problem(cause, msg("Remove it, or search the bank.")))
    choices[group] = choices[group].swapped(number, new)
    return replace(request, without=(*request.without, number), lists=choices)


def plan_round(
    file: ClassFile,
    banks: Sequence[str | Path],
    request: RoundRequest,
    *,
    seal: str | None = None,
    large_print: bool = False,
    only: Sequence[Pupil] = (),
    on_hand: Callable[[Hand, Collection[Needs]], None] | None = None,
) -> RoundPlan:
    """Composes a class's next round and hands it out. It refuses a composition that does not bear that `seal`.

    With `only`, the round is for those pupils alone, such as a group that another class's round has no hand for.
    `on_hand` is told of each likely hand as soon as it is drawn, with the needs of its pupils.
    """

    def as_printed(pupils: Sequence[Pupil]) -> list[Pupil]:
        return [pupil.with_settings(large_print=True) if large_print else pupil for pupil in pupils]

    def tell(hand: Hand) -> None:
        if on_hand:
            on_hand(hand, tuple(dict.fromkeys(pupil.needs for pupil in as_printed(composer.groups[hand.group]))))

    composer = _Composer(file, banks, request, only)
    made = composer.compose(tell)
    if seal not in (None, made.seal):
        raise InputError(_NOT_AS_SEEN)
    hands = {each.hand.number: each.hand for each in made.hands.values()}
    chance = Random(f"{made.batch} {made.number}")
    rewards = [sum((riddle.reward for riddle in hand.riddles), Tokens()) for hand in hands.values()]
    planned = ClassRound(
        number=made.number,
        class_name=made.class_name,
        batch=made.batch,
        printed=now(),
        hands=hands,
        sheets=hand_out(as_printed(composer.pupils), hands, chance),
        creatures=row_of_creatures(made.creatures, rewards, chance),
        unproved=frozenset(riddle.number for hand in hands.values() for riddle in hand.all if riddle.proof is None),
    )
    news = [
        msg("{group}: {news}", group=reasons.group_in_words(group), news=said) if len(hands) > 1 else said
        for group, each in made.hands.items()
        for said in (*each.news, *[each.reason] * composer.choosers[group].past.results.is_enough)
    ]
    return RoundPlan(planned, (*news, *made.news), made.warnings, request)


class _Composer:
    """A composer holds what one request needs: the class as it was read, the bank, and the riddles drawn so far."""

    def __init__(
        self, file: ClassFile, banks: Sequence[str | Path], request: RoundRequest, only: Sequence[Pupil] = ()
    ) -> None:
        with file.reading() as database:
            self.pupils, self.past = only or listed_pupils(database), class_past(database)
            self.name, self.code = (class_property(database, key) for key in ("name", "batch"))
            self.number = next_round_number(database)
        refuse_empty_class(self.pupils)
        self.groups: dict[Group, list[Pupil]] = defaultdict(list)
        for pupil in sorted(self.pupils, key=lambda pupil: Group.of(pupil).order):
            self.groups[Group.of(pupil)].append(pupil)
        self.request, self.settings, self.keys = request, read_settings(), self.past.keys
        self.sound = self.read = sound_bank(banks)
        self.choosers: dict[Group, Chooser] = {}
        self.batch = self.code
        self._drawn: dict[tuple[int, str], Riddle] = {}

    def compose(self, on_hand: Callable[[Hand], None] = lambda hand: None) -> Composition:
        while True:  # one of the teacher's own that this batch refuses gives up its place
            choices = self._choose(on_hand)
            numbers = {number for choice in choices.values() for number in choice.all}
            self.read = self.read.reading(numbers)
            if numbers & self.keys.keys():
                self.batch = self._freshest_code(numbers)
            crowded_out = {n for n, _ in self._drawn if is_own(self.read.bank.by_number[n])} - numbers
            loaded = _less_unprintable(in_batch(self.read, self.batch, numbers | crowded_out), crowded_out)
            if not (refusals := [problem for problem in loaded.refusals if problem not in self.sound.refusals]):
                break
            self.sound = self.sound.with_problems(refusals)
        checked = prove_bank(loaded)
        if checked.problems:
            raise InputError(*checked.problems, warnings=checked.warnings)
        hands = self._hands(choices, {riddle.number: with_figure_drawn(riddle) for riddle in checked.bank.riddles})
        composed = {hand.group: self._explained(hand, choices[hand.group]) for hand in hands}
        warnings = (*self.sound.warnings, *checked.warnings, *quest_warnings(self.sound), *self._warnings(composed))
        return Composition(
            number=self.number,
            class_name=self.name,
            batch=self.batch,
            hands=composed,
            creatures=loaded.bank.creatures,
            news=tuple(absences(self.pupils)),
            warnings=tuple(dict.fromkeys(warnings)),
        )

    def like(self, group: Group, choice: Choice, number: int) -> int | None:
        """Returns the best riddle for that one's place or, if the sheet would overflow, one as good that is shorter."""
        chooser, passed = self.choosers[group], set(self.request.without)
        best = new = chooser.like(number, choice, passed)
        for _ in range(_TRIES_TO_FIT):
            if best is None or new is None or (new != best and not chooser.is_as_good(new, best)):
                break
            if self._fits(group, choice.swapped(number, new)):
                return new
            passed.add(new)
            new = chooser.like(number, choice, passed)
        return best

    # Choosing the numbers

    def _choose(self, on_hand: Callable[[Hand], None]) -> dict[Group, Choice]:
        wishes, known = self._wishes(), self.sound.known
        for group, pupils in self.groups.items():
            past = self.past.of([pupil.id for pupil in pupils])
            self.choosers[group] = Chooser(known, group, past, wishes, self.code)
        count = self.request.count or (MOST_RIDDLES if self.request.riddles else USUAL_RIDDLES)
        lists = {group: self._checked(choice) for group, choice in self.request.lists.items() if group in self.groups}
        dealt = {group: each.deal(count, MOST_BONUS) for group, each in self.choosers.items() if group not in lists}
        is_returning = any(number in self.keys for choice in (lists | dealt).values() for number in choice.all)
        self.batch = f"{self.code}-{self.number}" if is_returning else self.code
        self.read = self.read.reading({number for choice in (lists | dealt).values() for number in choice.all})
        choices = {}
        for group in self.groups:
            if group in lists:
                choices[group] = self._replacing(group, lists[group], sorted(self.settings.never))
            else:
                choices[group] = self._without(group, self._fitted(group, dealt[group]))
            if choices[group].riddles and not is_returning:  # or else the batch may yet change
                hand = self._drawn_hand(group, choices[group])
                on_hand(replace(hand, short=short_form(hand.riddles)))
        if not all(choice.riddles for choice in choices.values()):
            raise InputError(Problem(msg("No riddle matches that choice."), msg("Choose another.")))
        return choices

    def _wishes(self) -> Wishes:
        """Returns what the request and the teacher's flags ask of every group, or refuses what cannot be given."""
        request, sound, known = self.request, self.sound, self.sound.known
        if request.count is not None and not 1 <= request.count <= MOST_RIDDLES:
            raise InputError(_WRONG_LENGTH)
        topics = tuple(dict.fromkeys(selection_of(topics=request.topics).topics))
        selection = selection_of(strands=request.strands, numbers=request.riddles)
        allowed = {number for number, riddle in known.items() if selection.holds(riddle)}
        refused = {problem.riddle for problem in sound.refusals}
        if not allowed and refused & {*request.riddles, *(r.number for r in sound.left_out if selection.holds(r))}:
            raise InputError(*sound.refusals)
        require_levels(sound)
        refuse_unknown([number for number in request.riddles if number not in refused], known)
        if never := tuple(number for number in request.riddles if number in self.settings.never):
            cause = msg("You have flagged these riddles “never”: {numbers}.", numbers=never)
            raise InputError(Problem(cause, msg("Leave them out, or run: jeux flag {number} --clear", number=never[0])))
        barred = known.keys() - allowed | self.settings.never
        if topics and not any(set(topics) & set(known[number].topics) for number in allowed):
            raise InputError(Problem(msg("No riddle matches that choice."), msg("Choose another.")))
        return Wishes(topics, self.settings.favourites, barred, request.riddles)

    def _checked(self, choice: Choice) -> Choice:
        """Refuses a list that no sheet can bear."""
        if not 1 <= len(choice.riddles) <= MOST_RIDDLES or len(choice.bonus) > MOST_BONUS:
            raise InputError(_WRONG_LENGTH)
        if twice := tuple(number for number, times in Counter(choice.all).items() if times > 1):
            raise InputError(Problem(msg("This is on the sheet twice: {numbers}.", numbers=twice), msg("Remove one.")))
        if refusals := [problem for problem in self.sound.refusals if problem.riddle in choice.all]:
            raise InputError(*refusals)
        if unknown := tuple(number for number in choice.all if number not in self.sound.known):
            cause = msg("The bank has no riddle {numbers}.", numbers=unknown)
            raise InputError(Problem(cause, msg("Choose another.")))
        return choice

    def _without(self, group: Group, choice: Choice) -> Choice:
        """Swaps the riddles that she does not want, and keeps the sheet rising."""
        bank, changed = self.choosers[group].bank, self._replacing(group, choice, self.request.without)
        if self.request.riddles:
            return changed
        return Choice(*(tuple(sorted(part, key=lambda number: bank[number].difficulty or 0)) for part in changed))

    def _replacing(self, group: Group, choice: Choice, unwanted: Sequence[int]) -> Choice:
        for number in unwanted:
            if number in choice.all:
                choice = choice.swapped(number, self.like(group, choice, number))
        return choice

    # Fitting a hand on its sheet

    def _fitted(self, group: Group, choice: Choice) -> Choice:
        """Makes room on a sheet that overflows: shorter riddles that are as good, then fewer bonuses.

        Riddles go last, and never if she gave their count.
        """
        if self._fits(group, choice):
            return choice
        chooser, style = self.choosers[group], Style.of(group.level, Needs())

        def height(number: int) -> float:
            return likely_row(self._riddles([number])[0], style).height

        passed = set(choice.all)
        for number in sorted(choice.all, key=height, reverse=True) * 2 if not self.request.riddles else ():
            if number in choice.all and (new := chooser.like(number, choice, passed)):
                passed.add(new)
                if chooser.is_as_good(new, number) and height(new) < height(number):
                    choice = choice.swapped(number, new)
                    if self._fits(group, choice):
                        break
        while (choice.bonus or (len(choice.riddles) > 1 and not self.request.count)) and not self._fits(group, choice):
            last = max(choice.bonus, key=height) if choice.bonus else self._least_wanted(choice)
            choice = choice.swapped(last, None)
        return choice

    def _least_wanted(self, choice: Choice) -> int:
        return max(choice.riddles, key=self.request.riddles.index) if self.request.riddles else choice.riddles[-1]

    def _fits(self, group: Group, choice: Choice) -> bool:
        return self._has_room(self._drawn_hand(group, choice))

    def _has_room(self, hand: Hand) -> bool:
        """Tells whether the hand fits in the usual type. Large print takes more paper, and costs nobody a riddle."""
        pupils = self.groups[hand.group]
        needs = {Needs(hints=pupil.needs.hints and not pupil.needs.fewer_riddles) for pupil in pupils}
        return likely_fits(hand, hand.group.level, needs)

    # Drawing

    def _drawn_hand(self, group: Group, choice: Choice) -> Hand:
        drawn = self._riddles(choice.all)
        return Hand(drawn[: len(choice.riddles)], drawn[len(choice.riddles) :], group=group)

    def _riddles(self, numbers: Sequence[int]) -> tuple[Riddle, ...]:
        """Returns riddles as the round's batch has them, or as they are written if it refuses them."""
        if missing := {number for number in numbers if (number, self.batch) not in self._drawn}:
            self.read = self.read.reading(missing)
            drawn = {**self.read.bank.by_number, **in_batch(self.read, self.batch, missing).bank.by_number}
            self._drawn |= {(number, self.batch): drawn[number] for number in missing}
        return tuple(self._drawn[number, self.batch] for number in numbers)

    def _freshest_code(self, numbers: set[int]) -> str:
        """Returns a fresh code for the round, with a letter added if fewer returning riddles then keep their key."""

        def stale(code: str, among: set[int]) -> set[int]:
            return among - {r.number for r in in_batch(self.read, code, among).bank.riddles if not self._is_stale(r)}

        returning = {riddle.number for riddle in self.read.bank.riddles if riddle.recipe} & numbers & self.keys.keys()
        code = f"{self.code}-{self.number}"
        best, same = code, stale(code, returning)
        for other in (code + letter for letter in _OTHER_CODES):
            if same and stale(other, same) != same and len(others := stale(other, returning)) < len(same):
                best, same = other, others
        return best

    def _is_stale(self, riddle: Riddle) -> bool:
        return riddle.answer.written == self.keys.get(riddle.number)

    def _hands(self, choices: Mapping[Group, Choice], drawn: Mapping[int, Riddle]) -> Collection[Hand]:
        """Returns the numbered hands, all of one worth, each with its short form."""
        sheets = evened(
            [[drawn[number] for number in choice.riddles] for choice in choices.values()],
            [any(pupil.needs.fewer_riddles for pupil in self.groups[group]) for group in choices],
        )
        hands = {
            group: Hand(riddles, tuple(drawn[number] for number in choice.bonus), short_form(riddles))
            for (group, choice), riddles in zip(choices.items(), sheets, strict=True)
        }
        return numbered_hands(hands, self.batch).values()

    # Telling the teacher

    def _explained(self, hand: Hand, choice: Choice) -> ComposedHand:
        chooser, is_listed = self.choosers[hand.group], hand.group in self.request.lists
        is_hers = is_listed or bool(self.request.riddles)
        news = [
            *reasons.returns(chooser, choice.all, self.batch, is_hers=is_hers),
            *(() if is_listed else reasons.shortages(chooser, choice, self.request.count)),
        ]
        if same := tuple(r.number for r in hand.all if r.number in chooser.past.riddles and self._is_stale(r)):
            news.append(
                plural(
                    "{numbers} has the same key as before.",
                    "{numbers} have the same keys as before.",
                    len(same),
                    numbers=same,
                )
            )
        if not (fits := self._has_room(hand)):
            news.append(msg("These riddles may need a second sheet of paper for each pupil."))
        return ComposedHand(
            hand=hand,
            pupils=tuple(self.groups[hand.group]),
            reason=reasons.why_this_difficulty(chooser, choice, is_hers=is_hers),
            notes={number: note for number in choice.all if (note := reasons.note_on(chooser, number))},
            news=tuple(news),
            fits=fits,
        )

    def _warnings(self, composed: Mapping[Group, ComposedHand]) -> Iterator[Problem]:
        for group, chooser in self.choosers.items():
            if chooser.level != group.level and group not in self.request.lists:
                cause = msg("There is no riddle of level {level} to give.", level=group.level)
                yield Problem(cause, msg("Its pupils get riddles of level {level}.", level=chooser.level))
        placed = {number for each in composed.values() for number in each.choice.all}
        placed |= {*self.request.without, *(problem.riddle or 0 for problem in self.sound.refusals)}
        if left_out := tuple(number for number in self.request.riddles if number not in placed):
            cause = msg("No sheet has room for: {numbers}.", numbers=left_out)
            yield Problem(cause, msg("Keep them for another round."))
        if unknown := tuple(number for number in self.request.without if number not in self.sound.known):
            yield Problem(msg("The bank has no riddle {numbers}.", numbers=unknown[:10]), msg("Check --without."))
        sheets = (each.hand.given(pupil.needs) for each in composed.values() for pupil in each.pupils)
        yield from uneven_worths([worth(sheet.riddles) for sheet in sheets])


def _less_unprintable(loaded: LoadedBank, crowded_out: Collection[int]) -> LoadedBank:
    """Leaves out those of the teacher's own riddles that no sheet can hold, so that they stop no round.

    One that was `crowded_out` is checked too, of whatever bank, since others may have left the sheet to make it room.
    """
    try:
        if own := [r for r in loaded.bank.riddles if r.number in crowded_out or loaded.is_own(r.source.file)]:
            printable_rows((riddle, Style.of(riddle.level, Needs())) for riddle in own)
    except InputError as error:
        return loaded.with_problems(error.problems)
    return loaded


def refuse_empty_class(pupils: Sequence[Pupil]) -> None:
    """Raises `InputError` unless some pupil is there to be given a sheet."""
    if not pupils:
        raise InputError(Problem(msg("This class has no list of pupils."), msg("Import its list first.")))
    if all(pupil.absent for pupil in pupils):
        raise InputError(Problem(msg("Every pupil is marked absent."), msg("Mark those who are back as present.")))


def absences(pupils: Sequence[Pupil]) -> Iterator[Message]:
    """Says who gets no sheet."""
    if absent := tuple(pupil.name for pupil in pupils if pupil.absent):
        yield plural(
            "{names} is marked absent, and has no sheet.",
            "{names} are marked absent, and have no sheet.",
            len(absent),
            names=absent,
        )
