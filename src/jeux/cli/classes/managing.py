"""`jeux class rename` and `jeux class delete`"""

from typing import Annotated

from jeux.cli.options import ClassOption, JsonOption, LangOption, YesOption, argument
from jeux.cli.screen import Screen
from jeux.core.messages import msg


def rename(
    name: Annotated[str, argument("NAME", msg("The class's new name."))],
    class_name: ClassOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    from jeux.actions.classes.managing import rename_class
    from jeux.actions.classes.opening import describe_class, open_class

    with Screen(lang, json) as screen:
        before = describe_class(open_class(class_name))
        after = rename_class(before.file, name)
        screen.say(msg("The class “{before}” is now called “{name}”.", before=before.name, name=after.name))
        screen.finish({"name": after.name, "renamed": before.name, "class": str(after.path)})


def delete(
    yes: YesOption = False, class_name: ClassOption = None, lang: LangOption = None, json: JsonOption = False
) -> None:
    from jeux.actions.backups.safety import said_before_erasing
    from jeux.actions.classes.managing import class_to_delete, delete_class

    with Screen(lang, json) as screen:
        doomed = class_to_delete(class_name)
        if not yes:
            screen.confirm(
                msg(
                    "The class “{name}” will be deleted, with its pupils, rounds and games, for good. {finality}",
                    name=doomed.name,
                    finality=said_before_erasing(),
                )
            )
        screen.say(delete_class(doomed))
        screen.finish({"deleted": doomed.name, "class": str(doomed.path)})
