"""The text of the codes in a side's corners."""

import pytest

from jeux.marking.scans.codes import code_text, read_code
from jeux.marking.scans.sides import SideCode

CODE = SideCode("K7PX", 3, 12, 2, "00c0ffee")


@pytest.mark.parametrize(
    "code", [CODE, SideCode("A0AA", 0, 0, 0, "00000000"), SideCode("Z9ZZ", 99_999, 99_999, 15, "ffffffff")]
)
def test_each_corner_reads_back(code):
    assert [read_code(code_text(code, corner)) for corner in range(4)] == [(code, corner) for corner in range(4)]


def test_a_code_on_paper_keeps_its_meaning_in_later_releases():
    assert read_code("199959933488879505028415417") == (CODE, 1)


@pytest.mark.parametrize("text", ["", "https://example.org", "1" * 26, "1" * 28, "9" * 27, "١" * 27, "1" * 27 + "\n"])
def test_another_code_is_not_ours(text):
    assert read_code(text) is None


def test_a_number_that_is_too_large_never_becomes_another_sheets():
    with pytest.raises(ValueError, match="No code can hold"):
        code_text(CODE._replace(sheet=100_000), 0)
