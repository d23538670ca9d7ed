"""The timer's keystrokes. Arrows, End and the function keys are no command and no answer, whatever their bytes."""

import pytest
from terminals import in_a_terminal, needs_a_terminal

from jeux.cli.play.timer import terminal_keystroke, windows_keystroke
from support import creature, riddle, write_bank

SEQUENCES = {
    "End": "\x1b[F",
    "End, in application mode": "\x1bOF",
    "End, in tmux": "\x1b[4~",
    "Down": "\x1b[B",
    "Down, in application mode": "\x1bOB",
    "Ctrl-End": "\x1b[1;5F",
    "F1": "\x1bOP",
    "Shift-F1, in Konsole": "\x1bO2P",
    "F2, on Linux's console": "\x1b[[B",
    "Shift-Down, in rxvt": "\x1b[b",
    "Shift-End, in rxvt": "\x1b[8$",
    "Alt-Down, in rxvt": "\x1b\x1b[B",
    "Option-Right, on a Mac": "\x1bf",
    "Alt-minus": "\x1b-",
    "a click": "\x1b[<0;12;5M",
}
WINDOWS = {"Down": b"\xe0P", "Down, on the pad": b"\x00P", "F2": b"\x00<", "F3": b"\x00=", "F8": b"\x00B"}
SILENCE = b""


def heard(read_key, *sent):
    """The keys that are read from these bytes."""
    waiting = [each for part in sent for each in [bytes([byte]) for byte in part] or [SILENCE]]
    keys = []
    while waiting:
        keys.append(read_key(lambda _: waiting.pop(0) if waiting else SILENCE, 0))
    return "".join(filter(None, keys))


@pytest.mark.parametrize("name", SEQUENCES)
def test_a_sequence_is_no_key_and_hides_none(name):
    assert heard(terminal_keystroke, b"+", SEQUENCES[name].encode() * 2, b"p") == "+p"


@pytest.mark.parametrize("name", WINDOWS)
def test_a_special_key_of_windows_is_no_key_and_hides_none(name):
    assert heard(windows_keystroke, b"+", WINDOWS[name] * 2, b"f") == "+f"


def test_a_key_that_only_looks_like_a_prefix_does_not_take_the_next():
    assert heard(terminal_keystroke, b"\x1b", SILENCE, b"f") == "f"
    assert heard(windows_keystroke, "à".encode("cp1252"), SILENCE, b"f") == "f"


def two_players():
    bank = write_bank(*(riddle(number) for number in range(201, 221)), creatures=[creature()])
    return "play", "--player", "Léa:2", "--player", "Tom:2", "--bank", bank


@needs_a_terminal
def test_the_timer_runs_on_and_an_answer_with_an_arrow_is_asked_again():
    with in_a_terminal(*two_players()) as press:
        press("\n\n\n", until="██")
        shown = press("".join(SEQUENCES.values()) + "+" * 10, until="19:")
        assert not any(words in shown for words in ("Qui a répondu", "Léa, énigme", "En pause"))
        shown = press("f\n", until="Léa, énigme") + press("12\x1b[D3\n", until="Retour arrière")
        assert "faux" not in shown
        assert "sans réponse" not in shown, "an Enter after f answers nothing"


@needs_a_terminal
def test_the_timer_pauses_and_runs_out():
    with in_a_terminal(*two_players(), "--minutes", 2) as press:
        press("\n\n\n", until="██")
        press("p", until="En pause")
        press("--", until="Léa, énigme")
        assert "sans réponse" not in press("99999\n", until="faux")
