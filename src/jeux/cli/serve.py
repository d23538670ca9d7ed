"""`jeux serve`, which opens the teacher's pages or leaves a launcher for them."""

import platform
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Annotated

from jeux.actions.shortcut import leave_shortcut, serve_options, serving
from jeux.cli.options import BanksOption, ClassOption, LangOption, number_between, option
from jeux.cli.screen import Screen
from jeux.core.messages import msg
from jeux.web.app import create_app
from jeux.web.memory import share_one_heap
from jeux.web.server import listening


def serve(
    port: Annotated[
        int | None, option("--port", msg("The port to listen on."), "0..65535", parser=number_between(0, 65535))
    ] = None,
    no_browser: Annotated[bool, option("--no-browser", msg("Do not open the browser."))] = False,
    shortcut: Annotated[
        bool, option("--shortcut", msg("Leave a launcher to double-click, with these options, and serve nothing."))
    ] = False,
    class_name: ClassOption = None,
    banks: BanksOption = None,
    lang: LangOption = None,
) -> None:
    """Serves the pages until Ctrl-C, or leads to those that are already served with the same options."""
    with Screen(lang, False) as screen:
        options = serve_options(port, class_name, banks or ())
        if shortcut:
            _leave_shortcut(screen, [*options, *["--no-browser"] * no_browser, "--lang", screen.language])
            return
        browse: Callable[[str], object] = (lambda address: None) if no_browser else webbrowser.open
        with serving(options) as servers:
            if servers.already and port != 0:
                screen.say(msg("The pages are already at {address}", address=servers.already), bold=True)
                browse(servers.already)
                return
            share_one_heap()
            with listening(create_app(class_name, banks or ()), port) as (address, server), suppress(KeyboardInterrupt):
                servers.announce(address)
                screen.say(msg("The pages are at {address}", address=address), bold=True)
                screen.say(msg("Only this computer can open them. Leave this window open; Ctrl-C stops them."))
                threading.Thread(target=browse, args=[address], daemon=True).start()
                server.run()


def _leave_shortcut(screen: Screen, options: Sequence[str]) -> None:
    launchers = leave_shortcut(options)
    screen.say(msg("To open the pages, double-click “Énigmes et chimères”. That launcher is here:"), bold=True)
    for path in launchers:
        screen.say(f"  {path}")
    if platform.system() not in ("Windows", "Darwin"):
        screen.say(msg("It is in the menu of applications. A desktop may want a right click, then “Allow launching”."))
