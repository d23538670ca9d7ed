"""Stamps the art on the laid-out pieces."""

from collections import defaultdict
from collections.abc import Iterable
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Matrix, Name, Object

from jeux.printing.draft import Stamp
from jeux.printing.engine import ART_OPACITY, LaidOut
from jeux.printing.forms import box_of, drawn
from jeux.printing.opaque import opaque


def stamped(laid_out: LaidOut, stamps: Iterable[Stamp]) -> bytes:
    """A PDF with no page yet. Its catalogue lists the `/Pieces`, as forms."""
    with pikepdf.open(BytesIO(laid_out.pdf)) as source, pikepdf.new() as pdf:
        taken = (form for page in source.pages[laid_out.pieces :] for form in _taken_art(page))
        art = [pdf.copy_foreign(opaque(source, form)) for form in taken]
        by_piece = defaultdict(list)
        for stamp in stamps:
            by_piece[stamp.slot.page].append(stamp)
        texts = (pdf.copy_foreign(page.as_form_xobject()) for page in source.pages[: laid_out.pieces])
        pdf.Root.Pieces = Array(_piece(pdf, text, by_piece[number], art) for number, text in enumerate(texts))
        pdf.save(written := BytesIO(), deterministic_id=True)
        return written.getvalue()


def _taken_art(page: pikepdf.Page) -> list[Object]:
    """Each drawing. They leave the resources, which all the pages share, with the opacity that made forms of them."""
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
    """The art that is behind its text, its text, then the rest of its art. In the art, y runs down."""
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
