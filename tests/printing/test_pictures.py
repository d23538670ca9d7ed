import pytest

import pdfs
from jeux.printing.draft import Draft
from jeux.printing.engine import Layout, run
from jeux.printing.pictures import has_picture
from support import write


@pytest.mark.parametrize("emoji", ["🕷", "🕷️", "🐦‍🔥", "🧙‍♀", "🧙‍♀️", "3️⃣", "🇨🇦"])
def test_an_emoji_is_found_however_the_keyboard_spelt_it(emoji):
    assert has_picture(emoji)


def test_an_arc_with_no_radius_draws_no_stray_shape():
    """The troll's white tusks have such arcs."""
    troll = Draft(low_ink=False).drawing("emoji", emoji="🧌")
    on_blue = troll.replace(">", '><rect width="72" height="72" fill="#00f"/>', 1)
    drawn = pdfs.picture(write("troll.pdf", run(Layout('<body style="margin: 0"></body>', (on_blue,))).pdf))
    white = drawn.crop((0, 0, 198, 198)).getchannel("R").point(lambda red: red > 250)
    left, top, right, bottom = white.getbbox()
    assert right - left < 40
    assert bottom - top < 15


def test_a_page_can_read_no_file():
    secret = write("secret.css", "body {color: red}").resolve()
    with pytest.raises(BaseException, match="Error fetching"):
        run(Layout(f'<body><link rel="stylesheet" href="{secret.as_uri()}"></body>', ()))
