"""One module for each kind of figure, named after it, with a function `draw(spec: Field) -> Canvas`.

To add a kind, add its module here, its entry in schemas/figure.schema.json and an example in docs/figures.md.
The tests draw every example of that page.
"""
