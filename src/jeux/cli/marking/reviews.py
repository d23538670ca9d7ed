"""The teacher settles each review with one key."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from jeux.cli.screen import Screen
from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.marking.results import MarkedAnswer, PupilResult
from jeux.marking.verdicts import Verdict


def settle_reviews(screen: Screen, pupils: Sequence[PupilResult]) -> list[PupilResult]:
    """Pupils who wrote the same thing are settled together. Ctrl-C leaves the rest unsettled."""
    reviews: dict[tuple[int, str], list[tuple[str, MarkedAnswer]]] = defaultdict(list)
    for pupil in pupils:
        for answer in pupil.judged(Verdict.REVIEW):
            reviews[answer.riddle.number, answer.typed].append((pupil.name, answer))
    decisions = {}
    with suppress(EOFError, KeyboardInterrupt):
        for rank, (case, writers) in enumerate(reviews.items(), 1):
            names, answer = ", ".join(name for name, _ in writers), writers[0][1]
            screen.tell(f"\n{rank}/{len(reviews)}  {excerpt(names)}", bold=True)
            screen.tell(f"  {describe_review(screen, answer)}")
            if (decision := settle_one(screen)) is not None:
                decisions[case] = decision
    return [pupil.settled(decisions) for pupil in pupils]


def settle_one(screen: Screen) -> bool | None:
    """Whether it is right; None to leave it."""
    return {"+": True, "-": False}.get(screen.ask_key(msg("  + right, - wrong, Enter to leave it:"), "+- "))


def describe_review(screen: Screen, answer: MarkedAnswer) -> str:
    return screen.words(
        msg(
            "{number}: “{typed}” for {key}. {reason}",
            number=answer.riddle.number,
            typed=excerpt(answer.typed, 200),
            key=str(answer.riddle.answer),
            reason=answer.judgement.reason,
        )
    )
