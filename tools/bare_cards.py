"""This script prints the benchmark's yardstick: 48 cards of plain text, with no proof, art or key, from one engine.

Usage: uv run --group benchmark tools/bare_cards.py weasyprint|typst OUT.pdf
"""

import sys

import fontpkg_lexend

FONTS = fontpkg_lexend.ROOT / "files"
CARDS = {
    201 + n: f"Sur le marché, Zoé achète {n + 2} paniers de pommes et paie {7 * n + 19} écus. Elle en revend le quart "
    "à son voisin, puis garde tout le reste pour la fête. Combien de pommes lui reste-t-il ?"
    for n in range(48)
}


def weasyprint(out: str) -> None:
    from weasyprint import HTML

    corners = [f"left: {left}mm; top: {top}mm" for top in (0, 127) for left in (0, 89)]
    cards = [f'<p style="{corners[n % 4]}"><b>{number}</b>{text}</p>' for n, (number, text) in enumerate(CARDS.items())]
    page = f"""<style>
        @font-face {{font-family: Lexend; src: url("{(FONTS / "Lexend[wght].ttf").as_uri()}")}}
        @page {{size: letter; margin: 12mm 18mm}}
        * {{margin: 0; box-sizing: border-box}}
        main {{position: relative; height: 254mm; break-after: page; font: 13pt Lexend}}
        p {{position: absolute; width: 89mm; height: 127mm; padding: 6mm; border: .3pt solid}}
        b {{display: block}}
    </style>"""
    HTML(string=page + "".join(f"<main>{''.join(cards[n : n + 4])}</main>" for n in range(0, 48, 4))).write_pdf(out)


def typst(out: str) -> None:
    from typst import compile as compile_typst

    source = f"""#set page("us-letter", margin: (x: 18mm, y: 12mm))
        #set text(13pt, font: "Lexend")
        #grid(columns: (89mm,) * 2, rows: 127mm, inset: 6mm, stroke: .3pt,
              {", ".join(f"[*{number}* #linebreak() {text}]" for number, text in CARDS.items())})"""
    compile_typst(source.encode(), output=out, font_paths=[str(FONTS)], ignore_system_fonts=True)


if __name__ == "__main__":
    {"weasyprint": weasyprint, "typst": typst}[sys.argv[1]](sys.argv[2])
