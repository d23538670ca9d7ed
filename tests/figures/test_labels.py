from importlib.resources import files

from fontTools.ttLib import TTFont

from jeux.figures.labels import ems


def test_no_character_of_french_is_wider_than_its_estimate():
    font = TTFont(files("fontpkg_lexend") / "files" / "Lexend[wght].ttf")
    names = font.getBestCmap()
    for weight in (400, 600):
        glyphs = font.getGlyphSet(location={"wght": weight})
        for letter in [*map(chr, range(32, 127)), *"àâçéèêëîïôùûüœæÀÇÉÈŒ’«»°⁰¹²³⁴⁵⁶⁷⁸⁹−×÷…€\xa0"]:
            assert glyphs[names[ord(letter)]].width <= 1000 * ems(letter) + 0.5, letter
