"""`jeux serve`"""

from contextlib import suppress
from typing import Annotated

from jeux.cli.options import BanksOption, ClassOption, LangOption, number_between, option
from jeux.cli.screen import Screen
from jeux.messages import msg


def serve(
    port: Annotated[
        int | None, option("--port", msg("The port to listen on."), "0..65535", parser=number_between(0, 65535))
    ] = None,
    no_browser: Annotated[bool, option("--no-browser", msg("Do not open the browser."))] = False,
    class_name: ClassOption = None,
    banks: BanksOption = None,
    lang: LangOption = None,
) -> None:
    import signal
    import threading
    import webbrowser

    from jeux.web.app import create_app
    from jeux.web.server import listening

    with Screen(lang, False) as screen, listening(create_app(class_name, banks or ()), port) as (address, server):
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its temporary files are removed
        screen.say(msg("The pages are at {address}", address=address), bold=True)
        screen.say(msg("Only this computer can open them. Leave this window open; Ctrl-C stops them."))
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.run()
