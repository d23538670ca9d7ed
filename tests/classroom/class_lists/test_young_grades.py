"""An import says so when a grade is below the age of every riddle."""

import pytest

from support import succeed, write


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Prénom;Classe\nLéa;CE1\nTom;CP\nZoé;CE2\n", "2 pupils"),
        ("Classe de CP\nLéa\nTom\nZoé\n", "3 pupils"),
        ("Prénom;Année\nLéa;2e année\nTom;3e année\n", "1 pupil"),
        ("Prénom;Niveau;Classe\nLéa;1;CE1\nTom;1;CE2\n", "1 pupil"),
        ("Prénom;Classe\nLéa;CE2\nTom;CM1\n", None),
    ],
)
def test_pupils_under_eight_are_counted_in_one_warning(text, count):
    warnings = succeed("class", "import", write("list.csv", text), "--class", "A")["warnings"]
    said = [each["message"].partition(" of the list")[0] for each in warnings if "under 8" in each["message"]]
    assert said == ([count] if count else [])
