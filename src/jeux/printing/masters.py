"""A master is a document that is laid out and stamped with its art, and waits only to be placed on its paper.

Each drawing and each piece is a PDF form, which is stored once and drawn anywhere. WeasyPrint would redraw an SVG at
every use, whereas here more art, other paper or 28 copies cost almost nothing.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from io import BytesIO
from typing import NamedTuple

import pikepdf
from pikepdf import Array, Dictionary, Matrix, Name, Object, Rectangle

from jeux.core.messages import Message
from jeux.printing.draft import Stamp
from jeux.printing.fonts import TEXT
from jeux.printing.options import Paper, PrintOptions, Sides
from jeux.printing.palette import TITLE
from jeux.printing.sheets import CODE_SIZE, CutMark, Page, Placement, QrCode, Sheets, plain_sheets
from jeux.printing.typesetting import ART_OPACITY, LaidOut

_MM = 72 / 25.4
_MARGIN_SIZE, _MARGIN_BASELINE, _MARGIN_REACH = 6.5, 7.5 * _MM, 86 * _MM
_REACH_BETWEEN_CODES = 75 * _MM
_PICTURE_PIXELS = 1400  # as for a photograph: over 400 to the inch on a card
_BLACK_RUN = re.compile(b"\0+")
_DUPLEX = {Sides.LONG_EDGE: Name.DuplexFlipLongEdge, Sides.SHORT_EDGE: Name.DuplexFlipShortEdge}


@dataclass(frozen=True)
class Titled:
    """A document goes by these names. `path` is its place in the kit, and `description` is for the teacher's screen.

    `name` goes in its margins, and `advice` says how many copies to make. Both are French.
    """

    path: str
    name: str
    description: Message
    advice: str = field(default="", kw_only=True)


class Printed(NamedTuple):
    """This PDF is finished, and takes these sheets."""

    document: Titled
    sheets: Sheets
    pdf: bytes


@dataclass(frozen=True)
class Master(Titled):
    """A master holds a document's pieces. `stamped` is a PDF with no page, whose catalogue lists so many `pieces`."""

    stamped: bytes
    pieces: int
    sheets: Sheets | None

    def printed(self, options: PrintOptions) -> Printed:
        """Prints it with the paper, sides and offset of these options, which may not be those it was made with."""
        imposition = self.sheets and self.sheets.imposition
        return Printed(self, *self.placed(imposition(options) if imposition else self.sheets, options.paper))

    def placed(self, sheets: Sheets | None, paper: Paper) -> tuple[Sheets, bytes]:
        """Returns the sheets and their PDF. With no `sheets`, each piece gets a page."""
        sheets = sheets or plain_sheets(self.pieces, paper)
        return sheets, _assemble(self.stamped, sheets, paper, self.name)

    def first_size(self) -> tuple[float, float]:
        """Returns the width and height of the first piece, in points."""
        with pikepdf.open(BytesIO(self.stamped)) as pdf:
            box = _box_of(pdf.Root.Pieces[0])
        return box.width, box.height


# Stamping the art on the pieces


def stamped(laid_out: LaidOut, stamps: Iterable[Stamp]) -> bytes:
    """Returns a PDF that has no page yet. Its catalogue lists the `/Pieces`, as forms."""
    with pikepdf.open(BytesIO(laid_out.pdf)) as source, pikepdf.new() as pdf:
        taken = (form for page in source.pages[laid_out.pieces :] for form in _taken_art(page))
        art = [pdf.copy_foreign(_opaque(source, form)) for form in taken]
        by_piece = defaultdict(list)
        for stamp in stamps:
            by_piece[stamp.slot.page].append(stamp)
        texts = (pdf.copy_foreign(page.as_form_xobject()) for page in source.pages[: laid_out.pieces])
        pdf.Root.Pieces = Array(_piece(pdf, text, by_piece[number], art) for number, text in enumerate(texts))
        pdf.save(written := BytesIO(), deterministic_id=True)
        return written.getvalue()


def _taken_art(page: pikepdf.Page) -> list[Object]:
    """Takes the drawings out of the resources that all pages share, with the opacity that made forms of them."""
    forms, states, art = page.obj.Resources.XObject, page.obj.Resources.ExtGState, []
    for instruction in pikepdf.parse_content_stream(page, "Do"):
        name = str(instruction.operands[0])
        art.append(forms[name])
        del forms[name].Group, forms[name]
    for name, state in list(states.items()):
        if ART_OPACITY in (state.get(Name.ca), state.get(Name.CA)):
            del states[name]
    return art


def _piece(pdf: pikepdf.Pdf, text: Object, stamps: list[Stamp], art: list[Object]) -> Object:
    """Returns a form of the art that is behind the text, the text, and the rest of the art. In art, y runs down."""
    height, layers = _box_of(text).height, [b"", b""]
    for stamp in stamps:
        box, slot = _box_of(art[stamp.art]), stamp.slot
        across, down = (slot.right - slot.left) / box.width, (slot.bottom - slot.top) / box.height
        layers[not stamp.behind] += _drawn(f"A{stamp.art}", Matrix(across, 0, 0, -down, slot.left, height - slot.top))
    used = {"/Text": text} | {f"/A{stamp.art}": art[stamp.art] for stamp in stamps}
    return pdf.make_stream(
        b"/Text Do\n".join(layers),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=text.BBox,
        Resources=Dictionary(XObject=Dictionary(used)),
    )


def _opaque(pdf: pikepdf.Pdf, form: Object) -> Object:
    """Returns the form with no transparency group, which WeasyPrint makes even to centre a text.

    A copier turns a page that has any transparency into one coarse picture.
    Our own art is in solid colours. A teacher's SVG that is truly translucent becomes a picture of itself on white.
    """
    parts = list(_parts(form))
    if any(map(_is_translucent, parts)):
        return _picture_of(pdf, form)
    for part in parts:
        if Name.Group in part:
            del part.Group
    return form


def _parts(form: Object) -> Iterator[Object]:
    """Yields the form, and the forms, pictures and patterns inside it, at any depth."""
    yield form
    for kind in (Name.XObject, Name.Pattern):
        for part in _resources(form, kind):
            yield from _parts(part)


def _resources(part: Object, kind: Name) -> list[Object]:
    return [each for _, each in part.get(Name.Resources, Dictionary()).get(kind, Dictionary()).items()]


def _is_translucent(part: Object) -> bool:
    return Name.SMask in part or any(
        Name.SMask in state or Name.BM in state or state.get(Name.ca, 1) != 1 or state.get(Name.CA, 1) != 1
        for state in _resources(part, Name.ExtGState)
    )


def _picture_of(pdf: pikepdf.Pdf, form: Object) -> Object:
    import pypdfium2

    box = _box_of(form)
    with pikepdf.new() as alone:
        page = alone.add_blank_page(page_size=(box.width, box.height))
        page.obj.Resources = Dictionary(XObject=Dictionary(Art=alone.copy_foreign(form)))
        page.obj.Contents = alone.make_stream(_drawn("Art", Matrix(1, 0, 0, 1, -box.llx, -box.lly)))
        alone.save(written := BytesIO())
    with (
        closing(pypdfium2.PdfDocument(written.getvalue())) as document,
        closing(document[0].render(scale=_PICTURE_PIXELS / max(box.width, box.height))) as bitmap,
    ):
        pixels = bitmap.to_pil().convert("RGB")
    image = pdf.make_stream(
        pixels.tobytes(),
        Type=Name.XObject,
        Subtype=Name.Image,
        Width=pixels.width,
        Height=pixels.height,
        ColorSpace=Name.DeviceRGB,
        BitsPerComponent=8,
    )
    return pdf.make_stream(
        _drawn("Picture", Matrix(box.width, 0, 0, box.height, box.llx, box.lly)),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=form.BBox,
        Resources=Dictionary(XObject=Dictionary(Picture=image)),
    )


# Placing the pieces on the paper


def _assemble(stamped: bytes, sheets: Sheets, paper: Paper, name: str) -> bytes:
    """Writes the PDF, with `name` in its title and in each page's margin. The same input gives the same bytes."""
    with pikepdf.open(BytesIO(stamped)) as pdf:
        pieces = list(pdf.Root.Pieces.as_list())
        del pdf.Root.Pieces
        notes = [(f"{TITLE} · {name}", _page_note(sheets, n)) for n in range(len(sheets.pages))]
        font = _margin_font(pdf, "".join(left + right for left, right in notes))
        for page, note in zip(sheets.pages, notes, strict=True):
            _add_page(pdf, page, pieces, paper, font, note)
        pdf.Root.Lang = "fr"
        pdf.Root.ViewerPreferences = Dictionary(
            PrintScaling=Name("/None"), Duplex=_DUPLEX.get(sheets.sides, Name.Simplex), DisplayDocTitle=True
        )
        pdf.docinfo[Name.Title] = f"{TITLE} · {name}"
        written = BytesIO()
        pdf.save(written, deterministic_id=True, min_version="1.7")
        return written.getvalue()


def _add_page(
    pdf: pikepdf.Pdf, page: Page, pieces: list[Object], paper: Paper, font: Object, note: tuple[str, str]
) -> None:
    width, height = (round(length * _MM, 2) for length in paper.size)
    content = [_drawn(f"P{each.piece}", _matrix(each, pieces[each.piece], height)) for each in page.placements]
    content += [_mark(mark, height) for mark in page.marks]
    content += [_qr_code(code, height) for code in page.codes]
    (left, right), reach = note, _REACH_BETWEEN_CODES if page.codes else _MARGIN_REACH
    content.append(_margin_text(left, width / 2 - reach))
    content.append(_margin_text(right, width / 2 + reach - sum(TEXT.widths(right)) * _MARGIN_SIZE / 1000))
    sheet = pdf.add_blank_page(page_size=(width, height))
    used = {f"/P{each.piece}": pieces[each.piece] for each in page.placements}
    sheet.obj.Resources = Dictionary(XObject=Dictionary(used), Font=Dictionary(Margin=font))
    sheet.obj.Contents = pdf.make_stream(b"".join(content))


def _matrix(placement: Placement, piece: Object, paper_height: float) -> Matrix:
    box = _box_of(piece)
    scale = placement.scale
    cos, sin = {0: (scale, 0), 90: (0, -scale), 180: (-scale, 0), 270: (0, scale)}[placement.turn]
    centred = Matrix(1, 0, 0, 1, -box.width / 2, -box.height / 2)
    return centred @ Matrix(cos, sin, -sin, cos, placement.x * _MM, paper_height - placement.y * _MM)


def _mark(mark: CutMark, paper_height: float) -> bytes:
    start, end = (f"{x * _MM:.2f} {paper_height - y * _MM:.2f}" for x, y in ((mark.x1, mark.y1), (mark.x2, mark.y2)))
    return f"q 0.3 w 0.2 G {'[4 4] 0 d ' if mark.dashed else ''}{start} m {end} l S Q\n".encode()


def _qr_code(code: QrCode, paper_height: float) -> bytes:
    """Returns the instructions that fill a code's black modules, as one path, so that no seam shows between them."""
    import zxingcpp

    barcode = zxingcpp.create_barcode(code.text, zxingcpp.BarcodeFormat.QRCode, ec_level="Q")
    modules = memoryview(barcode.to_image(add_quiet_zones=False))  # type: ignore[arg-type]
    pixels, count = modules.tobytes(), len(modules)
    runs = (
        b"%d %d %d 1 re " % (run.start() - row * count, row, len(run[0]))
        for row in range(count)
        for run in _BLACK_RUN.finditer(pixels, row * count, (row + 1) * count)
    )
    size = CODE_SIZE * _MM * (-1 if code.turned else 1)
    corner = f"{code.x * _MM - size / 2:.3f} {paper_height - code.y * _MM + size / 2:.3f}"
    return f"q 0 g {size / count:.5f} 0 0 {-size / count:.5f} {corner} cm ".encode() + b"".join(runs) + b"f Q\n"


def _page_note(sheets: Sheets, index: int) -> str:
    how = {
        Sides.LONG_EDGE: "recto verso, bord long · ",
        Sides.SHORT_EDGE: "recto verso, bord court · ",
        Sides.FOLD: "plier sur le pointillé · ",
    }.get(sheets.sides, "")
    return f"Imprimer à 100 % · {how}page {index + 1} sur {len(sheets.pages)}"


def _margin_text(text: str, x: float) -> bytes:
    place = f"/Margin {_MARGIN_SIZE} Tf {x:.2f} {_MARGIN_BASELINE:.2f} Td"
    return f"q 0.3 g BT {place} <{text.encode('cp1252').hex()}> Tj ET Q\n".encode()


def _margin_font(pdf: pikepdf.Pdf, characters: str) -> Object:
    """Embeds the margins' font. Their text changes with the paper and the sides, so it is written with no layout."""
    file, name = TEXT.cut(characters), Name("/MARGIN+Lexend")
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=name,
        Flags=32,
        FontBBox=[-200, -300, 1200, 1100],
        ItalicAngle=0,
        Ascent=1000,
        Descent=-250,
        CapHeight=700,
        StemV=80,
        FontFile2=pdf.make_stream(file, Length1=len(file)),
    )
    font = Dictionary(
        Type=Name.Font,
        Subtype=Name.TrueType,
        BaseFont=name,
        Encoding=Name.WinAnsiEncoding,
        FirstChar=32,
        LastChar=255,
        Widths=TEXT.widths(bytes(range(32, 256)).decode("cp1252", "replace")),
        FontDescriptor=pdf.make_indirect(descriptor),
    )
    return pdf.make_indirect(font)


def pieces_alone(printed: bytes, pieces: Iterable[int]) -> bytes:
    """Returns a PDF with a page of its own size for each of these pieces, which it takes from a finished PDF."""
    with pikepdf.open(BytesIO(printed)) as pdf:
        forms = {name: form for page in pdf.pages for name, form in page.obj.Resources.XObject.items()}
        del pdf.pages[:]
        for form in (forms[f"/P{piece}"] for piece in pieces):
            page = pdf.add_blank_page(page_size=(_box_of(form).width, _box_of(form).height))
            page.obj.Resources = Dictionary(XObject=Dictionary(Piece=form))
            page.obj.Contents = pdf.make_stream(_drawn("Piece", Matrix()))
        pdf.save(written := BytesIO())
    return written.getvalue()


# Forms


def _box_of(form: Object) -> Rectangle:
    """Returns the rectangle that a form fills, in its own units."""
    return Rectangle(Array(form.BBox))


def _drawn(name: str, matrix: Matrix) -> bytes:
    """Returns the PDF instructions that draw the form of this name, moved by the matrix."""
    return f"q {' '.join(f'{value:.6f}' for value in matrix.shorthand)} cm /{name} Do Q\n".encode()
