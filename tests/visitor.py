"""Using the pages without a browser, by their real links and forms. No script runs, and nothing is laid out."""

from io import BytesIO
from pathlib import Path
from urllib.parse import urlencode, urljoin, urlsplit

import cssselect2
import lxml.html
from werkzeug.datastructures import MultiDict

from support import write

JSON = {"Accept": "application/json"}

_FOUND = set()
"""The pictures, scripts and style sheets that are known to exist."""


def words(element):
    """Its text, with single ordinary spaces."""
    return " ".join(element.text_content().split())


class Visitor:
    """One tab. It fails on a fault of the server, a missing picture or script, or a control that is not on the page.

    It waits for jobs, and sends a board's forms as the board's script does. It agrees to every question, and keeps them
    in `asked`. A control is found by its name, or else by a part of it, `within` a CSS selector.
    """

    def __init__(self, client):
        self.client, self.address, self.page, self.asked = client, "/", None, []

    def open(self, address):
        self._show(self.client.get(_without_host(urljoin(self.address, address)), follow_redirects=True))

    def reload(self):
        self.open(self.address)

    def all(self, selector):
        root = cssselect2.ElementWrapper.from_html_root(self.page)
        return [each.etree_element for each in root.query_all(selector)]

    def texts(self, selector):
        return list(map(words, self.all(selector)))

    def text(self, selector):
        texts = self.texts(selector)
        assert texts, f"there is no {selector} in: {words(self.page.find('.//main'))}"
        return " ".join(texts)

    def link(self, name, within=""):
        return self._named("a", name, within).get("href")

    def follow(self, name, within=""):
        self.open(self.link(name, within))

    def download(self, name, within=""):
        with self.client.get(self.link(name, within)) as answer:
            assert answer.status_code == 200
            return write("downloaded", answer.data)

    def field(self, name, within=""):
        return self._named("input select textarea", name, within)

    def fill(self, values, within=""):
        """Each name has a text to type, an option to choose, a file's path, or whether to tick it."""
        for name, value in values.items():
            field = self.field(name, within)
            if field.tag == "select":
                field.value = next((each.get("value") for each in field.iter("option") if words(each) == value), value)
            elif isinstance(value, bool):
                self._tick(field, value)
            else:
                field.value = str(value)

    def button(self, name, within=""):
        return self._named("button", name, within)

    def press(self, *names, within=""):
        for name in names:
            self.submit(self.button(name, within))

    def submit(self, button):
        """Returns the answer. The button may be one of an earlier page, as with the second click of a double click."""
        assert button.get("type") != "button", f"{words(button)} needs a script"
        self.asked += filter(None, [button.get("data-confirm")])
        form = _form_of(button)
        address, sent = button.get("formaction") or form.action or self.address, self.sent_by(form)
        if button.get("name"):
            sent.add(button.get("name"), button.get("value", ""))
        if form.method == "GET":
            answer = self.client.get(f"{address.partition('?')[0]}?{urlencode([*sent.items(multi=True)])}")
        elif boards := form.xpath("ancestor::*[@data-board]"):
            return self._play(boards[0], address, sent)
        else:
            answer = self.client.post(address, data=sent, content_type=form.get("enctype"), follow_redirects=True)
        if answer.mimetype == "text/html":
            self._show(answer)
        return answer

    def sent_by(self, form):
        """The fields that a browser would send."""
        sent = MultiDict()
        for field in filter(_is_enabled, form.xpath("//input[@name] | //select[@name] | //textarea[@name]")):
            if _form_of(field) is not form or (field.tag == "input" and field.checkable and not field.checked):
                continue
            value = field.value or ""
            if field.tag == "textarea":
                value = value.removeprefix("\n").replace("\n", "\r\n")
            elif field.get("type") == "file":
                value = BytesIO(Path(value).read_bytes() if value else b""), Path(value).name
            sent.add(field.name, value)
        return sent

    def _show(self, answer):
        assert answer.status_code < 500
        self.address = _without_host(answer.request.url)
        self.page = self._checked(lxml.html.document_fromstring(answer.text))
        if self.page.xpath("//*[@data-job]"):
            self.client.application.extensions["jobs"].do(lambda: None)
            self.reload()

    def _play(self, board, address, sent):
        answer = self.client.post(address, data=sent, headers=JSON)
        assert answer.status_code < 500
        if html := answer.json.get("board"):
            drawn = self._checked(lxml.html.fragment_fromstring(html.strip()))
            board.getparent().replace(board, drawn)
            board = drawn
        board.find_class("board-says")[0].text = " ".join(answer.json.get("problems", ()))
        return answer

    def _checked(self, part):
        for template in part.xpath(".//template"):
            template.drop_tree()
        for address in set(part.xpath(".//@src | .//link/@href")) - _FOUND:
            if address.startswith(("/images/", "/static/")):
                with self.client.get(address) as answer:
                    assert answer.status_code == 200, address
                _FOUND.add(str(address))
        return part

    def _named(self, tags, name, within):
        places = self.all(within) if within else [self.page]
        controls = (each for place in places for each in place.iter(*tags.split()))
        names = {each: _name_of(each) for each in controls if _is_enabled(each) and not _is_hidden(each)}
        found = [each for each in names if names[each] == name] or [each for each in names if name in names[each]]
        assert found, f"there is no {name} among {list(names.values())}"
        return found[0]

    def _tick(self, field, is_ticked):
        if field.type == "radio":
            for other in _form_of(field).xpath(".//input[@name=$name]", name=field.name):
                other.checked = False
        field.checked = is_ticked


def _without_host(address):
    """A browser can open this on the test's own server."""
    parts = urlsplit(address)
    return f"{parts.path}?{parts.query}"


def _name_of(control):
    if label := control.get("aria-label"):
        return " ".join(label.split())
    own = control.get("id")
    labels = control.xpath("ancestor::label") or (own and control.xpath("//label[@for=$own]", own=own))
    return words(labels[0] if labels else control)


def _form_of(control):
    if named := control.get("form"):
        return control.getroottree().getroot().get_element_by_id(named)
    return next(control.iterancestors("form"), None)


def _is_enabled(control):
    return "disabled" not in control.attrib


def _is_hidden(control):
    return control.get("type") == "hidden" or control.xpath("ancestor-or-self::*[@hidden or @inert]")
