"""Every kind of file gives its pages in grey, and a bad one is refused before any page is read."""

import struct
import zlib
from io import BytesIO
from pathlib import Path

import numpy as np
import pikepdf
import pytest
from PIL import ExifTags, Image

from jeux.core.problems import InputError
from jeux.marking.scans.files import is_scan, pile_files
from jeux.marking.scans.pages import Unplaced
from jeux.marking.scans.pictures import count_pages, scanned_page
from jeux.marking.scans.pile import read_pile
from support import write

LEVELS = (20, 130, 250)
GREYS = Image.fromarray(np.array([LEVELS], np.uint8)).resize((102, 300), Image.Resampling.NEAREST)
HEIC = Path(__file__).with_name("fixtures").joinpath("greys.heic").read_bytes()  # the same picture
GRAIN = Image.fromarray(np.random.default_rng(1).integers(0, 256, (200, 200), np.uint8))


def saved(picture, kind, **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def several(picture, count, kind, **options):
    return saved(picture.copy(), kind, save_all=True, append_images=[picture.copy()] * (count - 1), **options)


def ink_on_glass():
    return Image.merge("LA", [Image.new("L", GREYS.size), GREYS.point(lambda grey: 255 - grey)])


def pdf_of(size, content, rotation=0, **pictures):
    """Makes a page from its drawing. Each picture is a grey image, or the entries of its stream and its bytes."""
    pdf = pikepdf.new()
    page = pdf.add_blank_page(page_size=size)
    page.Contents, page.Rotate = pdf.make_stream(content.encode()), rotation
    page.Resources.XObject = {}
    for name, (picture, entries) in pictures.items():
        colours = {"ColorSpace": pikepdf.Name.DeviceGray, "BitsPerComponent": 8} if picture.mode == "L" else {}
        entries = {"Width": picture.width, "Height": picture.height, **colours, **entries}
        page.Resources.XObject[f"/{name}"] = pdf.make_stream(picture.tobytes(), Subtype=pikepdf.Name.Image, **entries)
    pdf.save(file := BytesIO())
    return file.getvalue()


def stamped(content):
    """Puts a page inside a form, at half its size, as a tool that joins PDFs does."""
    with pikepdf.open(BytesIO(content)) as source:
        pdf = pikepdf.new()
        pdf.add_blank_page(page_size=(600, 800)).add_overlay(source.pages[0], pikepdf.Rectangle(90, 40, 141, 190))
        pdf.save(file := BytesIO())
    return file.getvalue()


def locked(**passwords):
    with pikepdf.open(BytesIO(saved(GREYS, "PDF"))) as pdf:
        pdf.save(file := BytesIO(), encryption=pikepdf.Encryption(**passwords))
    return file.getvalue()


def layered():
    """A copier keeps the paper coarse, and lays the ink over it through a fine mask."""
    paper = Image.fromarray(np.array([[250, 130, 250]], np.uint8)).resize((51, 30), Image.Resampling.NEAREST)
    mask = GREYS.point(lambda grey: 255 * (grey > 100)).convert("1")
    drawing = "51 0 0 150 0 0 cm /Paper Do 0.08 g /Ink Do"
    return pdf_of((51, 150), drawing, Paper=(paper, {}), Ink=(mask, {"ImageMask": True}))


SAME_PICTURE = {
    "grey JPEG": lambda: saved(GREYS, "JPEG"),
    "progressive JPEG": lambda: saved(GREYS.convert("RGB"), "JPEG", progressive=True),
    "CMYK JPEG": lambda: saved(GREYS.convert("CMYK"), "JPEG"),
    "JPEG with a depth map": lambda: saved(GREYS, "MPO", save_all=True, append_images=[GRAIN]),
    "JPEG with a film": lambda: saved(GREYS, "JPEG") + b"....ftypmp42" + bytes(5000),
    "16-bit PNG": lambda: saved(Image.fromarray(np.asarray(GREYS).astype(np.uint16) * 257), "PNG"),
    "palette PNG": lambda: saved(GREYS.convert("RGB").quantize(3), "PNG"),
    "transparent PNG": lambda: saved(ink_on_glass(), "PNG"),
    "16-bit TIFF": lambda: saved(Image.fromarray(np.asarray(GREYS).astype(">u2") * 257), "TIFF"),
    "CMYK TIFF": lambda: saved(GREYS.convert("CMYK"), "TIFF", compression="tiff_lzw"),
    "HEIC": lambda: HEIC,
    "PDF": lambda: saved(GREYS, "PDF", resolution=300),
    "PDF that may not be changed": lambda: locked(owner="copier", user=""),
    "PDF with a giant page": lambda: pdf_of((14400, 14400), "204 0 0 600 900 70 cm /A Do", A=(GREYS, {})),
    "turned PDF": lambda: pdf_of((300, 102), "0 102 -300 0 300 0 cm /A Do", 90, A=(GREYS, {})),
    "PDF in a PDF": lambda: stamped(saved(GREYS, "PDF")),
    "layered PDF": layered,
}


@pytest.mark.parametrize("kind", SAME_PICTURE)
def test_a_file_gives_its_own_pixels_whatever_its_name(kind):
    path = write("scan.dat", SAME_PICTURE[kind]())
    page = scanned_page(path, 1).grey
    assert (is_scan(path), count_pages(path), page.mode, page.size) == (True, 1, "L", GREYS.size)
    assert [page.getpixel((x, 280)) for x in (17, 51, 85)] == pytest.approx(LEVELS, abs=5)


def test_a_tiff_gives_its_pages_and_not_its_thumbnail():
    thumbnail, last = GREYS.reduce(10), GRAIN.convert("1")
    thumbnail.encoderinfo = {"tiffinfo": {ExifTags.Base.NewSubfileType: 1}}
    last.encoderinfo = {"compression": "group4"}
    path = write("scan.tif", saved(GREYS.copy(), "TIFF", save_all=True, append_images=[thumbnail, last]))
    assert count_pages(path) == 2
    assert scanned_page(path, 2).grey.tobytes() == last.convert("L").tobytes()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "PDF"])
def test_a_long_picture_is_reduced(kind):
    assert scanned_page(write("photo", saved(Image.new("L", (8160, 40)), kind)), 1).grey.size == (4080, 20)


def test_a_folder_gives_its_scans_once_and_names_the_rest():
    for name in ("b.JPG", "a.pdf", "notes.txt", "old/c.png", "Thumbs.db", ".DS_Store", "._b.JPG", "desktop.ini"):
        write(f"pile/{name}", "")
    scans, left_out = pile_files([Path("pile"), Path("pile/a.pdf").resolve()])
    assert [path.name for path in scans] == ["a.pdf", "b.JPG"]
    assert [path.name for path in left_out] == ["notes.txt", "old"]


def png_that_claims(width, height):
    content = saved(GREYS, "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


def refusal(*paths):
    def no_reading(done, total):
        pytest.fail("the pile is being read")

    with pytest.raises(InputError) as raised:
        read_pile(map(Path, paths), {}, no_reading)
    return [(problem.file, str(problem.cause)) for problem in raised.value.problems]


REFUSED = {
    "empty": (lambda: b"", "is empty"),
    "a text": (lambda: b"Bonjour", "neither a scan"),
    "locked": (lambda: locked(owner="a", user="b"), "password"),
    "no PDF inside": (lambda: b"%PDF-1.4\nBonjour\n%%EOF", "damaged"),
    "cut PDF": (lambda: several(GRAIN, 3, "PDF")[:-2000], "cut short"),
    "cut JPEG": (lambda: saved(GRAIN, "JPEG", comment=b"\xff\xd9")[:-2000], "cut short"),
    "JPEG cut in its header": (lambda: saved(GRAIN, "JPEG")[:60], "cut short"),
    "cut PNG": (lambda: saved(GRAIN, "PNG")[:-2000], "cut short"),
    "cut TIFF": (lambda: several(GRAIN, 3, "TIFF")[:-2000], "cut short"),
    "TIFF cut between pages": (lambda: several(GRAIN, 3, "TIFF", compression="tiff_lzw")[:-2000], "cut short"),
    "cut HEIC": (lambda: HEIC[:-20], "cut short"),
    "giant": (lambda: png_that_claims(10_000, 8001), "80 million pixels"),
    "bomb": (lambda: png_that_claims(90_000, 90_000), "80 million pixels"),
    "bomb in a PDF": (lambda: pdf_of((9, 9), "/A Do", A=(GREYS, {"Width": 10**6})), "80 million pixels"),
    "long TIFF": (lambda: several(GREYS.reduce(100), 600, "TIFF"), "more than 600 pages"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_bad_file_is_refused_before_a_good_one_is_read(kind):
    content, words = REFUSED[kind]
    [(file, cause)] = refusal(write("good.png", saved(GREYS, "PNG")), write("bad.pdf", content()))
    assert file == "bad.pdf"
    assert words in cause


def test_all_the_missing_files_and_empty_folders_are_named():
    write("pile/Thumbs.db", "")
    assert [file for file, _ in refusal("pile", "gone.pdf")] == ["pile", "gone.pdf"]


def test_a_pile_at_each_limit_is_accepted():
    class StartedError(Exception):
        pass

    def stop(done, total):
        raise StartedError(total)

    with pikepdf.new() as pdf:
        for _ in range(599):
            pdf.add_blank_page()
        pdf.save("a.pdf")
    files = [Path("a.pdf"), write("b.png", png_that_claims(10_000, 8000))]
    with files[1].open("ab") as file:
        file.truncate(500 * 2**20 - files[0].stat().st_size)
        with pytest.raises(StartedError, match="600"):
            read_pile(files, {}, stop)
        file.truncate(500 * 2**20 - files[0].stat().st_size + 1)
    assert refusal(*files) == [("b.png", "The pile weighs more than 500 MiB.")]


SPOILT_JPEGS = {
    "noise": lambda data: data[::-1],
    "nothing": lambda data: b"",
    "cut": lambda data: data[:340],
    "ended early": lambda data: data[:335] + b"\xff\xd9" + data[337:],
}


@pytest.mark.parametrize("kind", SPOILT_JPEGS)
def test_a_damaged_picture_in_a_sound_pdf_is_no_blank_page(kind):
    with pikepdf.open(BytesIO(several(Image.new("L", (600, 800), 250), 2, "PDF"))) as pdf:
        picture = pdf.pages[1].Resources.XObject.image
        picture.write(SPOILT_JPEGS[kind](picture.read_raw_bytes()), filter=pikepdf.Name.DCTDecode)
        pdf.save("a.pdf")
    pile = read_pile([Path("a.pdf")], {})
    assert [place.page for place in pile.blank] == [1]
    assert [(page.place.page, page.reason) for page in pile.unplaced] == [(2, Unplaced.DAMAGED)]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "PDF"])
def test_a_page_keeps_its_colours_and_tells_if_it_is_black_and_white(kind):
    pictures = Image.new("RGB", (60, 80), (200, 40, 50)), GREYS, GREYS.point(lambda grey: 255 * (grey > 175), "1")
    red, grey, two_tones = (scanned_page(write("scan", saved(each, kind)), 1) for each in pictures)
    assert red.colours.getpixel((30, 40)) == pytest.approx((200, 40, 50), abs=5)
    assert (grey.colours, grey.is_black_and_white, two_tones.is_black_and_white) == (None, False, True)


def test_damage_that_only_decoding_shows_costs_one_page():
    content = bytearray(several(GRAIN, 2, "TIFF", compression="tiff_adobe_deflate"))
    content[8:40] = bytes(32)
    pile = read_pile([write("a.tif", bytes(content))], {})
    assert [page.reason for page in pile.unplaced] == [Unplaced.DAMAGED, Unplaced.TOO_COARSE]
    assert pile.unplaced[0].problem.render("fr").startswith("Page 1\xa0: L’image est abîmée.")
