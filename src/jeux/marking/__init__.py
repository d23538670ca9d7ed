"""This package turns what pupils wrote into their results.

`sheets` turns files into what each pupil typed. `grammar` reads one answer without knowing the key, and `judging` holds
that reading against the key to give one of the `verdicts`. `results` adds them up. M1 to M33 are the rules of
docs/marking.md.
"""
