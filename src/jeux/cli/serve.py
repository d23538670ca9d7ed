"""`jeux serve`"""

import platform
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Annotated

from jeux.cli.options import BanksOption, ClassOption, LangOption, number_between, option
from jeux.cli.screen import Screen
from jeux.core.messages import msg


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
    with Screen(lang, False) as screen:
        options = _from_any_folder(port, class_name, banks or ())
        if shortcut:
            _leave_shortcut(screen, [*options, *["--no-browser"] * no_browser, "--lang", screen.language])
            return
        import webbrowser

        from jeux.actions.shortcut import serving
        from jeux.web.app import create_app
        from jeux.web.server import listening

        browse: Callable[[str], object] = (lambda address: None) if no_browser else webbrowser.open
        with serving(options) as servers:
            if servers.already and port != 0:
                screen.say(msg("The pages are already at {address}", address=servers.already), bold=True)
                browse(servers.already)
                return
            with listening(create_app(class_name, banks or ()), port) as (address, server):
                servers.announce(address)
                _run(screen, address, server.run, browse)


def _from_any_folder(port: int | None, class_name: str | None, banks: Sequence[str]) -> list[str]:
    """The same options, with whole paths."""
    from jeux.actions.classes import find_class_path
    from jeux.core.folders import typed_path
    from jeux.riddles.bank_files import BUILTIN

    options = [] if port is None else ["--port", str(port)]
    options += ["--class", str(find_class_path(class_name).absolute())] if class_name else []
    for bank in banks:
        options += ["--bank", bank if bank == BUILTIN else str(typed_path(bank).absolute())]
    return options


def _leave_shortcut(screen: Screen, options: Sequence[str]) -> None:
    from jeux.actions.shortcut import leave_shortcut

    launchers = leave_shortcut(options)
    screen.say(msg("To open the pages, double-click “Énigmes et chimères”. That launcher is here:"), bold=True)
    for path in launchers:
        screen.say(f"  {path}")
    if platform.system() not in ("Windows", "Darwin"):
        screen.say(msg("It is in the menu of applications. A desktop may want a right click, then “Allow launching”."))


def _run(screen: Screen, address: str, run: Callable[[], None], browse: Callable[[str], object]) -> None:
    import mimetypes
    import threading

    for ending, kind in {".js": "text/javascript", ".css": "text/css"}.items():
        mimetypes.add_type(kind, ending)  # Windows' registry may call them plain text, which browsers then refuse
    with suppress(KeyboardInterrupt):
        screen.say(msg("The pages are at {address}", address=address), bold=True)
        screen.say(msg("Only this computer can open them. Leave this window open; Ctrl-C stops them."))
        threading.Thread(target=browse, args=[address], daemon=True).start()
        run()
