import mimetypes
import socket
import subprocess
import sys
import urllib.request
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from jeux.web.forms import MAX_UPLOAD_BYTES
from jeux.web.server import listening
from support import jeux

TABS = ["/", "/imprimer", "/classe", "/classe/progres", "/corriger", "/jouer", "/ecrire"]
FORMS = ["/imprimer/aventure", "/jouer/nouvelle-partie", "/ecrire/chercher"]


@pytest.mark.parametrize("host", ["localhost.elsewhere.invalid", "127.0.0.1.invalid:80", "a.invalid", "localhost:1@a"])
@pytest.mark.parametrize("path", ["/", "/static/base.css", "/nowhere"])
def test_another_host_name_is_turned_away_before_routing(client, host, path):
    assert client.get(path, environ_overrides={"HTTP_HOST": host}).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://localhost.elsewhere.invalid"},
        {"Origin": "http://localhost:1"},
        {"Origin": "https://localhost"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_origin_changes_nothing(client, headers):
    for method in ("POST", "PUT", "DELETE"):
        assert client.open("/nowhere", method=method, headers=headers).status_code == 403
        assert client.open("/nowhere", method=method, headers={"Origin": "http://localhost"}).status_code == 404


def test_a_large_upload_is_refused_in_french(client):
    answer = client.post("/classe/liste", data={"pasted": "a" * (MAX_UPLOAD_BYTES + 1)})
    assert (answer.status_code, "10 Mio" in answer.text.replace("\xa0", " ")) == (413, True)


def test_an_address_names_only_a_class_that_is_known(client):
    assert client.get("/classe?classe=../../other.jeux").status_code == 422


def test_the_command_serves_on_loopback_and_opens_the_browser(tmp_path, monkeypatch):
    monkeypatch.setenv("BROWSER", f'{sys.executable} -c "import sys; print(sys.argv)" %s')
    command = [sys.executable, "-u", "-m", "jeux", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert urlsplit(address).hostname == "127.0.0.1"
            assert address in server.stdout.readline() + server.stdout.readline()
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as answer:
                assert "Bienvenue" in answer.read().decode()
        finally:
            server.terminate()
    assert server.returncode == 0


def test_scripts_are_served_as_scripts_whatever_the_registry_says(client):
    mimetypes.add_type("text/plain", ".js")
    with listening(client.application, 0), client.get("/static/base.js") as answer:
        assert answer.mimetype == "text/javascript"


def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = jeux("serve", "--port", taken.getsockname()[1], "--no-browser")
    assert (run.status, "is taken" in run.err) == (1, True)


@pytest.mark.usefixtures("plain_bank", "no_previews")
def test_each_tab_and_form_opens_on_a_tablet_before_there_is_any_class(page):
    page.set_viewport_size({"width": 768, "height": 1024})
    for tab in [*TABS, *FORMS]:
        assert page.goto(tab).status == 200, tab
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 768, tab
