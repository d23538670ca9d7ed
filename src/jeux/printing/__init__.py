"""Printing: each page is laid out once, and can then be placed on any paper.

`print_job` runs the steps, which are best read in this order:

1. `draft`: a module of `documents` writes its HTML, and says where its art goes.
2. `layout`: the HTML is looked up in the cache, or handed to a worker.
3. `typesetting`: WeasyPrint turns it into pieces, which are small PDF pages such as the sides of cards.
4. `stamping`: the art, drawn once, is put on the pieces. They now make a master.
5. `sheets`: each piece is given its place on the paper.
6. `masters`: the pieces are placed there, and the PDF is written.

Text comes from `fonts`, `lettering`, `system_fonts` and `labels`, and art from `palette`, `pictures` and `figure_svg`.
`previews` shows pages on a screen, `pango` finds the one library that pip cannot install, and `checkup` tries it all.
"""
