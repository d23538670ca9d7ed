"""Takes transparency out of laid-out pages: a copier turns a page that has any into one coarse picture."""

from collections.abc import Iterator
from contextlib import closing
from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Matrix, Name, Object

from jeux.printing.forms import box_of, drawn

_PIXELS = 1400  # as for a photograph: over 400 to the inch on a card


def opaque(pdf: pikepdf.Pdf, form: Object) -> Object:
    """The form with no transparency group, which WeasyPrint makes even to centre a text.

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
    """The form, and the forms, pictures and patterns inside it, at any depth."""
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
