"""This package turns what pupils wrote into their results.

`sheets` turns files into what each pupil typed. `judging` gives one answer its verdict: `grammar` reads it without
knowing the key, and `kinds` holds that reading against each kind of key. `results` adds the verdicts up. M1 to M33 are
the rules of docs/marking.md.
"""
