"""Text files, however an editor saved them."""

import codecs
import re
import unicodedata
from pathlib import Path

from jeux.core.disk import describe_failure
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem

MAX_FILE_BYTES = 4 * 2**20

_BOMS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
]
_UTF8_ACCENT = re.compile(rb"\xc3[\xa0-\xbc]|\xe2\x80[\x93-\xaf]")
_LINE_END = re.compile("\r+\n|[\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SAVE_AGAIN = msg("Open it in a text editor and save it again as UTF-8.")


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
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
    return decode_text(read_bytes(path), path)


def decode_text(content: bytes, path: Path) -> str:
    """The text with composed accents, and `\\n` for every kind of line end."""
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
    """For text that came by another way than `decode_text`. A word processor's soft line break is a vertical tab."""
    return _CONTROL.sub(" ", _LINE_END.sub("\n", text).replace("\v", "\n"))


def code_point(character: str) -> str:
    return f"U+{ord(character):04X}"


def _decode(content: bytes, path: Path) -> str:
    """A mark, then UTF-8, then Windows' own encoding: detectors guess wrong on short French files."""
    encoding = _encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
    if encoding != "utf-8" or _UTF8_ACCENT.search(content):
        raise _refusal(path, msg("The file is damaged, or mixes two encodings."), _SAVE_AGAIN, line=line)
    try:
        return content.decode(_legacy_encoding(content))
    except UnicodeDecodeError:
        raise _refusal(path, msg("This is not text in an encoding that I know."), _SAVE_AGAIN, line=line) from None


def _legacy_encoding(content: bytes) -> str:
    """Excel also saves as “CSV (Macintosh)” and “CSV (MS-DOS)”, whose é and è are signs or capitals to Windows."""
    if not re.search(rb"[\xe0\xe2\xe7-\xeb\xee\xef\xf4\xf9\xfb]", content):
        for encoding, accents in (("mac_roman", rb"[a-zA-Z][\x8e\x8f]"), ("cp850", rb"[a-zA-Z][\x82\x8a]")):
            if re.search(accents, content):
                return encoding
    return "cp1252"


def _encoding(content: bytes) -> str:
    for mark, encoding in _BOMS:
        if content.startswith(mark):
            return encoding
    head = content[:200]
    for start, encoding in enumerate(("utf-16-be", "utf-16-le")):
        if head[start::2].count(0) > len(head) / 3:
            return encoding
    return "utf-8"


def _refusal(path: Path, cause: Message, fix: Message, line: int | None = None) -> InputError:
    return InputError(Problem(cause, fix, str(path), line))
