from pathlib import Path

import pytest

import pdfs
from support import refused, riddle, succeed, write_bank


@pytest.fixture(autouse=True)
def _bank():
    def strand(rank):
        return "logic" if rank == 4 else "measure"

    write_bank(*(riddle(100 * level + n, level=level, strand=strand(n)) for level in (1, 2, 3) for n in range(1, 18)))


def printed(*options):
    succeed("build", "--bank", "bank.yaml", *options)
    texts = [pdfs.text(path).split() for path in sorted(Path("build").glob("level-*/riddles.pdf"))]
    return sorted(int(word) for words in texts for word in words if word.isdecimal() and int(word) > 100)


def test_list_chooses_riddles():
    def numbers(*options):
        return [each["number"] for each in succeed("list", "--bank", "bank.yaml", *options)["riddles"]]

    assert numbers("--strand", "logic") == [104, 204, 304]
    assert numbers("--riddles", "103-105,201", "--strand", "measure", "--level", 1) == [103, 105]


@pytest.mark.usefixtures("cards_alone")
def test_build_chooses_whole_cards_and_keeps_their_pairs():
    assert printed("--level", 2, "--riddles", "204,206,217") == [203, 204, 205, 206, 217]
    assert pdfs.locate("build/level-2/riddles.pdf", "204").page == 1


def test_a_family_gets_its_cards_bonus_cards_tokens_and_sheets():
    assert printed("--player", "Léa:1", "--player", "Tom:2") == [*range(101, 111), *range(201, 215), *range(301, 305)]
    assert [box[2:] for box in pdfs.art_of_piece("build/tokens.pdf")].count((16, 16)) == 28


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--strand geometry", "No riddle matches"),
        ("--riddles 999", "no riddle 999"),
        ("--player A:1 --player B:1", "needs 10"),
    ],
)
def test_a_choice_that_cannot_be_printed(options, said):
    assert said in refused("build", "--bank", "bank.yaml", *options.split())[0]["message"]
