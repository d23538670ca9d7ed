"""`jeux doctor` checks the installation and says how to mend it."""

import platform
from importlib.metadata import version

from jeux.actions.doctor import check_installation
from jeux.cli.options import ClassOption, JsonOption, LangOption
from jeux.cli.screen import Screen
from jeux.core.messages import msg


def doctor(class_name: ClassOption = None, lang: LangOption = None, json: JsonOption = False) -> None:
    """Shows each thing that was checked, then the problems."""
    with Screen(lang, json) as screen:
        about = {"jeux": version("jeux"), "python": platform.python_version(), "system": platform.platform(terse=True)}
        screen.say("jeux {jeux}, Python {python}, {system}".format_map(about), bold=True)
        diagnoses = check_installation(class_name)
        width = max(len(screen.words(each.subject)) for each in diagnoses)
        for each in diagnoses:
            found = screen.words(msg("TO FIX: see below") if each.problems else each.found)
            screen.say(f"  {screen.words(each.subject):{width}}  {found}", bold=bool(each.problems))
        screen.say()
        problems = list(dict.fromkeys(problem for each in diagnoses for problem in each.problems))
        if not problems:
            screen.say(msg("All is well."), bold=True)
        checks = [{"check": d.check, "ok": not d.problems, "found": screen.words(d.found) or None} for d in diagnoses]
        screen.finish({**about, "checks": checks}, problems)
