"""This package reads pupils' sheets from scans and photos.

`pile` leads each page through the rest. `files` lists the pile and `pictures` decodes it. `corners` finds the `codes`,
`aligning` matches the page with its side among the printed `sides`, and `placing` gives a `flat_page`, or one of the
reasons in `pages`. `fields` then makes `readings` of its `ink` and `digits`, and `scan_verdicts` judges them.
"""
