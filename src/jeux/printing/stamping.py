"""Stamps the art on the laid-out pieces. WeasyPrint would redraw an SVG at every use, so each is drawn only once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Matrix, Name, Object

from jeux.printing.draft import Stamp
from jeux.printing.masters import box_of, drawn
from jeux.printing.typesetting import ART_OPACITY, LaidOut

_PIXELS = 1400  # as for a photograph: over 400 to the inch on a card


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
    height, layers = box_of(text).height, [b"", b""]
    for stamp in stamps:
        box, slot = box_of(art[stamp.art]), stamp.slot
        across, down = (slot.right - slot.left) / box.width, (slot.bottom - slot.top) / box.height
        layers[not stamp.behind] += drawn(f"A{stamp.art}", Matrix(across, 0, 0, -down, slot.left, height - slot.top))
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

    box = box_of(form)
    with pikepdf.new() as alone:
        page = alone.add_blank_page(page_size=(box.width, box.height))
        page.obj.Resources = Dictionary(XObject=Dictionary(Art=alone.copy_foreign(form)))
        page.obj.Contents = alone.make_stream(drawn("Art", Matrix(1, 0, 0, 1, -box.llx, -box.lly)))
        alone.save(written := BytesIO())
    with (
        closing(pypdfium2.PdfDocument(written.getvalue())) as document,
        closing(document[0].render(scale=_PIXELS / max(box.width, box.height))) as bitmap,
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
        drawn("Picture", Matrix(box.width, 0, 0, box.height, box.llx, box.lly)),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=form.BBox,
        Resources=Dictionary(XObject=Dictionary(Picture=image)),
    )
