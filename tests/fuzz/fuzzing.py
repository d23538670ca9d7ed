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
from hypothesis import strategies as st

from jeux.core.problems import Fault, FaultError, InputError
from jeux.core.text import without_controls

SECONDS = float(os.environ.get("FUZZ_SECONDS", 0))

_HANG_SECONDS = 20
_LONGEST_MESSAGE = 1000
_ENOUGH_TO_TELL = 50


def drawn_by(make):
    """A strategy from a function of a `Random`. Hypothesis's own draws favour the simple, and stay in the shallows."""
    return st.binary(min_size=8, max_size=8).map(lambda seed: make(Random(seed)))


def fuzz(strategy, *, examples, reaching):
    """The check returns how far its input went. A tenth must reach the stage `reaching`, or the fuzzer tests little."""

    def as_a_test(check):
        def test():
            stages = Counter()

            @given(strategy)
            def attempt(case):
                with _naming(case), _stopped_if_it_hangs():
                    stages[_stage(check, case)] += 1

            # A seed does not shrink, and its input is only a few changes away from a valid one.
            run = settings(max_examples=examples, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
            faults = _for_a_while(attempt, run) if SECONDS else run(attempt)()
            print(f"\n{check.__name__}: {stages.total()} examples, {dict(stages)}")
            if faults:
                raise ExceptionGroup("one fault for each line that raised", faults)
            assert stages.total() < _ENOUGH_TO_TELL or stages[reaching] >= stages.total() / 10, stages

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


def _for_a_while(attempt, run):
    """It goes on after a fault, so that one run finds several."""
    attempt = settings(run, derandomize=False, report_multiple_bugs=False)(attempt)
    faults, end = {}, process_time() + SECONDS
    while process_time() < end:
        try:
            attempt()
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
