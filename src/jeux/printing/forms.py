"""PDF form XObjects, which are stored once and drawn anywhere."""

from pikepdf import Array, Matrix, Object, Rectangle


def box_of(form: Object) -> Rectangle:
    return Rectangle(Array(form.BBox))


def drawn(name: str, matrix: Matrix) -> bytes:
    return f"q {' '.join(f'{value:.6f}' for value in matrix.shorthand)} cm /{name} Do Q\n".encode()
