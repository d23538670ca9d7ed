"""What a file is, from its content."""

import re
from collections.abc import Collection

from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError

_SAVE_AS_TABLE = msg("Open it in a spreadsheet and save it as xlsx, ods or CSV.")
_TYPE_IT = msg("Type what it holds into a spreadsheet, and save that as xlsx, ods or CSV.")
_DOCUMENT = Fault(msg("This is a word processor's document (Word or the like), not a table."), _TYPE_IT)
_ARCHIVE = Fault(msg("This is a compressed archive, not a table."), msg("Unpack it first."))
_OLD_OFFICE = msg("This is an old Excel (.xls) or Word file, or a workbook locked with a password.")

_BY_FIRST_BYTES = {
    rb"\s*%PDF-": Fault(msg("This is a PDF, not a table, whatever its name says."), _TYPE_IT),
    rb"\xd0\xcf\x11\xe0": Fault(_OLD_OFFICE, msg("Save it again as xlsx, with no password.")),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP|\x00...ftyp(?:hei|mif|avif)": Fault(
        msg("This is an image, not a table."), _TYPE_IT
    ),
    rb"\{\\rtf": _DOCUMENT,
    rb"(?:\xef\xbb\xbf)?\s*<(?i:!doctype|html|table|\?xml)": Fault(
        msg("This is a web page or an XML file, not a table."), _SAVE_AS_TABLE
    ),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": _ARCHIVE,
}
_BY_MEMBER = {
    "word/document.xml": _DOCUMENT,
    "content.xml": _DOCUMENT,
    "ppt/presentation.xml": Fault(msg("This is a slide show, not a table."), _TYPE_IT),
    "xl/workbook.bin": Fault(msg("This is a binary Excel workbook (.xlsb)."), _SAVE_AS_TABLE),
    "Index/Document.iwa": Fault(msg("This is a file of Apple's Numbers or Pages."), msg("Export it as xlsx or CSV.")),
}


def is_archive(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def refuse_other_types(content: bytes) -> None:
    for signature, fault in _BY_FIRST_BYTES.items():
        if re.match(signature, content[:200], re.DOTALL):
            raise FaultError(fault)


def other_archive(members: Collection[str]) -> FaultError:
    """The refusal of a zip archive that is no workbook."""
    return FaultError(next((fault for name, fault in _BY_MEMBER.items() if name in members), _ARCHIVE))


def damaged(cause: Message | None = None) -> FaultError:
    return FaultError(Fault(cause or msg("The workbook is damaged or incomplete."), _SAVE_AS_TABLE))
