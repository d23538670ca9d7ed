"""This module reads a text file, however an editor or a spreadsheet saved it."""

import re
import unicodedata
from pathlib import Path

from jeux.core.disk import describe_failure
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem

MAX_FILE_BYTES = 4 * 2**20

_UNICODE = ("utf_8", "utf_16", "utf_32")  # no other text decodes as these by chance
_EXCEL = ("cp1252", "mac_roman", "cp850")  # its “CSV”, “CSV (Macintosh)” and “CSV (MS-DOS)”, the commonest first
_UNMARKED = ("utf_16_le", "utf_16_be")  # almost any bytes decode as these, so each needs a line end of its own
_NEVER_TYPED = re.compile("(?<=[A-Za-z])[ŽÕ](?![A-Z])|(?<=[a-z])[Š‡‰‹•™“][a-z]|[A-Z]Š[a-z]|[‚ƒˆ]")  # LŽa, Ana•s, L‚a
_SMALL_AMONG_CAPITALS = re.compile("(?<=[A-Z])[à-öø-ÿ](?=[A-Z])")  # LEFéVRE, which people do type
_PLAIN = re.compile("[A-ZÀÇÈÉÊËÎÏÔ]+|[A-Za-zÀÇÈÉÎÔ]?[a-zàâçèéêëîïôùû]*")
_UTF8_SIGN = re.compile(rb"^\xef\xbb\xbf|\xc3[\xa0-\xbc]|\xe2\x80[\x93-\xaf]")
_LINE_END = re.compile("\r+\n|[\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SAVE_AGAIN = msg("Open it in a text editor and save it again as UTF-8.")


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """Returns the content of an ordinary file, and refuses one that is larger than the limit without reading it all."""
    try:
        if path.exists() and not path.is_file():
            raise _refusal(path, msg("This is not an ordinary file."), msg("Give the path of a file."))
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise InputError(describe_failure(error, path)) from error
    if len(content) > limit:
        cause = msg("The file is larger than {size} MiB.", size=limit // 2**20)
        raise _refusal(path, cause, msg("Split it into several files."))
    return content


def read_text(path: Path) -> str:
    """Returns the text of a file, as `decode_text` gives it."""
    return decode_text(read_bytes(path), path)


def decode_text(content: bytes, path: Path) -> str:
    """Returns the text with composed accents and `\\n` for every kind of line end, or refuses what is not text."""
    text = _decode(content, path).rstrip("\x1a").replace("\ufeff", "")
    text = unicodedata.normalize("NFC", _LINE_END.sub("\n", text))
    if control := _CONTROL.search(text):
        raise _refusal(
            path,
            msg("This is not plain text: it holds the control character {code}.", code=code_point(control[0])),
            msg("Remove that character, or save the file as plain text."),
            line=text.count("\n", 0, control.start()) + 1,
        )
    return text


def without_controls(text: str) -> str:
    """Turns control characters into spaces, in text that did not come through `decode_text`.

    A vertical tab becomes a line end, since it is a word processor's soft line break.
    """
    return _CONTROL.sub(" ", _LINE_END.sub("\n", text).replace("\v", "\n"))


def code_point(character: str) -> str:
    """Returns the number of a character, as in `U+00E9`."""
    return f"U+{ord(character):04X}"


def _decode(content: bytes, path: Path) -> str:
    """Decodes the bytes in the likeliest encoding that fits them, and refuses a file that is only partly UTF-8."""
    from charset_normalizer import from_bytes

    unmarked = [each for each in _UNMARKED if any(end.encode(each) in content for end in "\r\n")]
    allowed = [*_UNICODE, *_EXCEL, *unmarked]
    # The threshold lets a sheet full of maths signs through, and rules out a text that is full of zero bytes.
    matches = from_bytes(content, steps=1, threshold=3, cp_isolation=allowed, preemptive_behaviour=False)
    fitting = [encoding for match in matches for encoding in match.could_be_from_charset]
    if not fitting:
        raise _refusal(path, msg("This is not text in an encoding that I know."), _SAVE_AGAIN)
    encoding = min([each for each in fitting if each in _UNICODE] or fitting, key=lambda each: _rank(content, each))
    if encoding in _EXCEL and _UTF8_SIGN.search(content):
        line = content.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
        raise _refusal(path, msg("The file is damaged, or mixes two encodings."), _SAVE_AGAIN, line=line)
    return content.decode(encoding)


def _rank(content: bytes, encoding: str) -> tuple[int, ...]:
    """Ranks an encoding for French. The library's own first choice takes Windows' “Élève;Léa” for a Mac's file."""
    if encoding not in _EXCEL:
        return (2,)
    text = content.decode(encoding)
    if encoding == "cp1252":  # the commonest gives way only to a sign that nobody types, or to a flawless reading
        return 1, len(_NEVER_TYPED.findall(text)), bool(_SMALL_AMONG_CAPITALS.search(text)), 0
    odd_words = sum(not _PLAIN.fullmatch(word) for word in re.findall(r"[A-Za-z\x80-\uffff]+", text))
    return 1, len(_NEVER_TYPED.findall(text)), bool(odd_words), 1 + odd_words, _EXCEL.index(encoding)


def _refusal(path: Path, cause: Message, fix: Message, line: int | None = None) -> InputError:
    return InputError(Problem(cause, fix, str(path), line))
