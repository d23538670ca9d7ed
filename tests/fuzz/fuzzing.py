"""Runs a fuzzer: a few seeded examples or, with FUZZ_SECONDS set, fresh ones for that much CPU time."""

import os
import signal
import traceback
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from random import Random
from time import process_time

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.strategies import SearchStrategy

from jeux.core.problems import Fault, FaultError, InputError
from jeux.core.text import without_controls

SECONDS = float(os.environ.get("FUZZ_SECONDS", 0))

_HANG_SECONDS = 20
_LONGEST_MESSAGE = 1000


def fuzz(source, *, examples, reaching):
    """Makes a test of a check that returns how far its input went. A tenth must reach the stage `reaching`.

    `source` is a Hypothesis strategy or, since those favour simple inputs, a function that makes one from a `Random`.
    """

    def as_a_test(check):
        def test():
            stages = Counter()

            def attempt(case):
                with _naming(case), _stopped_if_it_hangs():
                    stages[_stage(check, case)] += 1

            def some_examples():
                if isinstance(source, SearchStrategy):
                    unshrunk = settings(phases=[Phase.generate], suppress_health_check=list(HealthCheck))
                    settings(unshrunk, max_examples=examples, derandomize=not SECONDS)(given(source)(attempt))()
                else:
                    for seed in range(examples):
                        attempt(source(Random(None if SECONDS else seed)))

            faults = _for_a_while(some_examples) if SECONDS else some_examples()
            print(f"\n{check.__name__}: {stages.total()} examples, {dict(stages)}")
            if faults:
                raise ExceptionGroup("one fault for each line that raised", faults)
            assert stages[reaching] >= stages.total() / 10, stages

        return test

    return as_a_test


def _stage(check, case):
    try:
        return check(case)
    except FaultError as error:
        assert_clear(error.faults)
    except InputError as error:
        assert_clear([*error.problems, *error.warnings])
    return "refused"


def _for_a_while(some_examples):
    """It goes on after a fault, so that one run finds several."""
    faults, end = {}, process_time() + SECONDS
    while process_time() < end:
        try:
            some_examples()
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__) or [None]
            faults.setdefault((type(error), str(frames[-1]), str(error)[:20]), error)
    return list(faults.values())


@contextmanager
def _naming(case):
    try:
        yield
    except Exception as error:
        error.add_note(f"Input: {case!r}")
        raise


@contextmanager
def _stopped_if_it_hangs():
    """The seeded run is untimed, and so is any on Windows."""

    def stop(*_):
        raise AssertionError(f"Still running after {_HANG_SECONDS} s of CPU")

    if not SECONDS or not hasattr(signal, "setitimer"):
        yield
        return
    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, _HANG_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def assert_readable(message):
    for said in (message.render("en"), message.render("fr")):
        assert 0 < len(said) < _LONGEST_MESSAGE, f"Too long: {message.template}"
        assert said == without_controls(said), f"A control in {message.template}"


def assert_clear(problems):
    """A cause and a fix in both languages, and a place that exists."""
    for problem in problems:
        assert_readable(problem.cause)
        assert_readable(problem.fix)
        if not isinstance(problem, Fault):
            assert problem.file, f"No file: {problem.cause}"
            assert problem.line is None or problem.line >= 1, f"No such line: {problem}"
            if problem.line and problem.file.endswith(".yaml"):
                assert problem.line <= _most_lines(Path(problem.file).read_bytes()), f"Past the end: {problem}"


def _most_lines(content):
    return 1 + sum(map(content.count, (b"\n", b"\r", b"\x85", b"\xe2\x80\xa8", b"\xe2\x80\xa9", b"( ", b") ")))
