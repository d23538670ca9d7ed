"""The language and the country that the computer is set to."""

import os
import re
import subprocess
import sys
from contextlib import suppress

from jeux.core.messages import Language


def system_language() -> Language:
    return "fr" if _locale("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG").lower().startswith("fr") else "en"


def system_country() -> str | None:
    found = re.search(r"[-_]([A-Z]{2})\b", _locale("LC_ALL", "LC_PAPER", "LANG"))
    return found[1] if found else None


def _locale(*variables: str) -> str:
    """Such as `fr_CA.UTF-8` or `fr-CA`. Windows and macOS often set no variable."""
    if named := next((os.environ[name] for name in variables if os.environ.get(name)), None):
        return named
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    if sys.platform == "darwin":
        asked = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
        with suppress(OSError):
            return subprocess.run(asked, capture_output=True, check=False).stdout.decode("ascii", "ignore").strip()
    return ""
