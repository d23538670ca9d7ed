import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeux.core.problems import InputError
from jeux.core.text import MAX_FILE_BYTES
from jeux.core.yaml_files import MAX_NESTING, read_yaml
from support import write

TEXT = "a: Les sœurs d’Inès… 2 €\nb:\n  - é\n"


def read(content):
    return read_yaml(write("f.yaml", content), prose=["text"])


def refusal(content):
    with pytest.raises(InputError) as caught:
        read(content)
    problem = caught.value.problems[0]
    assert problem.file == "f.yaml"
    return problem.line, problem.render("en")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_file_loads_the_same_however_it_was_saved(encoding, line_end):
    document = read(TEXT.replace("\n", line_end).encode(encoding))
    assert document.data == {"a": "Les sœurs d’Inès… 2 €", "b": ["é"]}
    assert document.lines["b", 0] == 3


def test_decomposed_accents_are_composed():
    assert read(unicodedata.normalize("NFD", TEXT)).data["b"] == ["é"]


def test_scalars_are_text():
    scalars = ["14:05", "1.50", "007", "no", "non", "null", "1e3", "2025-01-02", "{a}"]
    assert read("".join(f"- {scalar}\n" for scalar in scalars)).data == scalars


@pytest.mark.parametrize("start", [">\n  ", "", "|\n  "])
def test_a_blank_line_starts_a_paragraph(start):
    assert read(f"text: {start}Un.\n\n  Deux.\n").data["text"] == "Un.\n\nDeux."


@pytest.mark.parametrize(
    ("content", "line", "said"),
    [
        ("a: 1\nb: &x 1\nc: *x\n", 2, "aliases"),
        ("a: !!python/object/apply:os.getcwd []\n", 1, "Tags"),
        ("a:\n\tb: 1\n", 2, "tab"),
        ("a:\n\u00a0\u00a0b: 1\n", 2, "no-break space"),
        ("a:\n  - b: 1\n  \u00a0 c: 2\n    d: 3\n", 3, "no-break space"),
        ("a: 1\nb:\u00a0x\nc: 2\n", 2, "no-break space"),
        ("a: 1\ntext: Voici : un sac\n", 2, "colon followed by a space"),
        ("a: 1\nunit: %\n", 2, "starts with %"),
        ("text: {n} billes\n", 1, "starts with {"),
        ('a: 1\ntext: "Bonjour\nb: 2\n', 2, "never closed"),
        ("a: [1, 2\nb: 3\n", 1, "not closed"),
        ("a: 1\nlevel:2\nb: 2\n", 2, "colon and then a space"),
        ("a:\n    b: 1\n  c: 2\n", 3, "line up"),
        ("a:\n  b: 1\n   c: 2\n", 3, "line up"),
        ('a: "C:\\dossier"\n', 1, "backslash"),
        ('a: "\\e[31m"\n', 1, "backslash"),
        ('a: "1\\x9b"\n', 1, "backslash"),
        ('a: "C:\\Nombres"\n', 1, "backslash"),
        ("a: 1\n---\nb: 2\n", 2, "second document"),
        ("a: 1\nb: \x07\n", 2, "U+0007"),
        ("a: é\n".encode() + "b: é\n".encode("cp1252"), 2, "mixes two encodings"),
        ("[" * 50_000, 1, "nested"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_typo_is_named_with_its_line(content, line, said):
    found, message = refusal(content)
    assert said in message
    assert found == line


def test_limits_just_under_and_just_over():
    assert read("[" * MAX_NESTING + "1" + "]" * MAX_NESTING).data
    assert "nested" in refusal("[" * (MAX_NESTING + 1) + "1" + "]" * (MAX_NESTING + 1))[1]
    assert read("a: 1\n".ljust(MAX_FILE_BYTES, "#")).data == {"a": "1"}
    assert "larger than 4 MiB" in refusal("a: 1\n".ljust(MAX_FILE_BYTES + 1, "#"))[1]


def test_a_duplicate_key_names_both_lines():
    (problem,) = read("a: 1\nb: 2\na: 3\n").problems
    assert (problem.line, str(problem.cause)) == (3, "The key “a” was already given on line 1.")


@pytest.mark.parametrize(
    ("line", "warns"),
    [
        ("text: La case #3 est rouge", True),
        ("text: Combien de # y a-t-il ?", True),
        ("text: Combien ? # à revoir", False),
        ("text: 'La case #3'", False),
        ("level: 2 # de 1 à 4", False),
        ("answer: [3,5]", True),
        ("let: {prix: 2,5}", True),
        ("answer: [3, 5]", False),
        ("answer: 3,5", False),
        ("text: >\n  \u00a0? dit-il", False),
    ],
)
def test_a_silent_change_of_meaning_is_a_warning(line, warns):
    assert [warning.line for warning in read(f"a: 1\n{line}\n").warnings] == [2] * warns


@given(st.lists(st.sampled_from([*"a1:-[]{},#&*!|>'\"?%\\ \t\n\u00a0é", ": ", "- ", "\n  ", "---"])).map("".join))
def test_no_text_breaks_the_reader(content):
    try:
        assert isinstance(read(content).data, str | list | dict)
    except InputError as error:
        lines = [problem.line for problem in error.problems]
    else:
        lines = [1]
    assert 1 <= min(lines) <= max(lines) <= content.count("\n") + 2
