"""This script draws and proves many batches, and lays them out, to find a riddle whose numbers can go wrong.

Usage: uv run tools/try_batches.py [--bank PATH] [--count 100] [--lay-out 100] [--large-print]
"""

import argparse
import os
import sys
from collections import Counter
from tempfile import TemporaryDirectory

from jeux.actions.check import check_bank
from jeux.core.problems import InputError
from jeux.printing.documents.card_game.riddle_cards import riddle_cards
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import print_documents


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bank", action="append", default=[])
    parser.add_argument("--count", type=int, default=100, help="how many batches to draw and prove")
    parser.add_argument("--lay-out", type=int, default=100, help="how many of them to lay out too")
    parser.add_argument("--large-print", action="store_true")
    asked = parser.parse_args()
    options = PrintOptions(large_print=asked.large_print)
    base = {riddle.number: str(riddle.answer) for riddle in check_bank(asked.bank).bank.riddles}
    changed, failed = Counter(), 0
    for rank in range(1, asked.count + 1):
        checked = check_bank(asked.bank, batch=f"T{rank}", strict=True)
        bank, problems = checked.bank, list(checked.problems)
        changed.update(riddle.number for riddle in bank.riddles if str(riddle.answer) != base[riddle.number])
        try:
            if rank <= asked.lay_out:
                print_documents([riddle_cards(bank.cards(n), n, options) for n in bank.levels], options.paper)
        except InputError as error:
            problems += error.problems
        failed += bool(problems)
        for problem in problems:
            print(f"T{rank}: {problem.render('en')}", flush=True)
    if steady := [number for number in base if 2 * changed[number] < asked.count]:
        print("The key changes in fewer than half the batches:", *steady)
    print(f"{asked.count - failed} of {asked.count} batches are sound.")
    print(f"{changed.total() / asked.count / len(base):.0%} of riddles get another key in a batch.")
    return 1 if failed else 0


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["JEUX_HOME"] = home
        sys.exit(main())
