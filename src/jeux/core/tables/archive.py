"""A zip archive, read within limits: the XML parts of a workbook, or the CSV file that a form gives."""

from io import BytesIO
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from jeux.core.messages import msg
from jeux.core.tables.file_types import damaged
from jeux.core.tables.limits import MAX_UNPACKED_BYTES, MAX_XML_TAGS, too_large


class Archive:
    def __init__(self, content: bytes) -> None:
        self._zip = ZipFile(BytesIO(content))
        self._bytes = self._tags = 0
        self.members = frozenset(self._zip.namelist())
        _check_size(sum(member.file_size for member in self._zip.infolist()))

    def read(self, name: str, limit: int = MAX_UNPACKED_BYTES) -> bytes:
        """Counts what is really unpacked: sizes may be false, and one part may be asked for many times."""
        if self._zip.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise damaged()
        with self._zip.open(name) as member:
            content = member.read(limit + 1)
        self._bytes += len(content)
        _check_size(self._bytes)
        _check_size(len(content), limit)
        return content

    def xml(self, name: str) -> Element:
        content = self.read(name)
        self._tags += content.count(b"<")
        if self._tags > MAX_XML_TAGS:
            raise too_large(msg("The workbook holds more than {limit} XML tags.", limit=MAX_XML_TAGS))
        _refuse_entities(content)
        return fromstring(content)


def _check_size(size: int, limit: int = MAX_UNPACKED_BYTES) -> None:
    if size > limit:
        raise too_large(msg("Unpacked, the file is larger than {size} MiB.", size=limit // 2**20))


def _refuse_entities(content: bytes) -> None:
    """They can only be declared before the root, so the slow, careful parser need not go further."""
    try:
        next(iterparse(BytesIO(content), events=("start",), forbid_dtd=True))
    except DefusedXmlException:
        raise damaged(msg("The workbook declares XML entities, which no spreadsheet does.")) from None
