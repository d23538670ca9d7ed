"""This package prints. Each page is laid out once, and can then be placed on any paper.

`print_job` runs the steps, which are best read in this order:

1. `draft`: a module of `documents` writes its HTML, and says where its art goes.
2. `layout`: the HTML is looked up in the cache, or handed to a worker.
3. `typesetting`: WeasyPrint turns it into pieces, which are small PDF pages such as the sides of cards.
4. `sheets`: each piece is given its place on the paper.
5. `masters`: the art, drawn once, is stamped on the pieces, which are then put in their places to make the PDF.

Text comes from `fonts` and `lettering`, and art from `palette`, `pictures` and `figure_svg`.
`options` are the teacher's choices, `binding` makes one PDF of several, and `bundle_index` is a bundle's first page.
`previews` shows pages on a screen, `pango` finds the one library that pip cannot install, and `checkup` tries it all.
"""
