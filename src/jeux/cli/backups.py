"""`jeux backup` saves all that a teacher has stored, and `jeux restore` puts it back."""

from pathlib import Path
from typing import Annotated

from jeux.actions.backups import write_backup
from jeux.actions.restore import planned_restore, restore_parts
from jeux.cli.options import JsonOption, LangOption, YesOption, argument, option
from jeux.cli.screen import Screen
from jeux.core.messages import msg


def backup(
    destination: Annotated[
        Path, argument("[FILE]", msg("A new .zip file, or a folder to put one in; the current folder by default."))
    ] = Path(),
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Writes a backup, and says what it holds."""
    with Screen(lang, json) as screen:
        path, made = write_backup(destination)
        screen.warn(made.warnings)
        screen.say(msg("The backup is in {file}.", file=str(path)), bold=True)
        screen.say(msg("Classes: {names}.", names=made.classes) if made.classes else msg("It holds no class."))
        screen.say(msg("Files of riddles and quests: {count}.", count=made.files))
        screen.say(msg("Keep it on another disk, and out of others' reach: it names your pupils."))
        screen.finish({"backup": str(path), "classes": made.classes, "files": made.files})


def restore(
    path: Annotated[Path, argument("FILE", msg("A backup, or a copy of one class file."))],
    class_name: Annotated[str | None, option("--class", msg("Only this class of the backup."), "NAME")] = None,
    yes: YesOption = False,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Says what a backup would replace, asks if that loses anything, then restores it."""
    with Screen(lang, json) as screen, planned_restore(path) as plan:
        screen.warn(plan.warnings)
        parts = plan.parts_of_class(class_name) if class_name else list(plan.parts)
        screen.tell(msg("This backup is of {moment}.", moment=f"{plan.made:%Y-%m-%d %H:%M}"), bold=True)
        for part in parts:
            screen.tell(part.title)
            for loss in part.losses or [msg("It is added, and replaces nothing.")]:
                screen.tell(f"  {screen.words(loss)}", colour="yellow" if part.losses else None)
        if plan.absent and not class_name:
            screen.tell(msg("Classes that are not in this backup stay as they are: {names}.", names=plan.absent))
        if (replaced := tuple(part.title for part in parts if part.losses)) and not yes:
            screen.confirm(msg("What was done since the backup will be lost in: {parts}.", parts=replaced))
        safety_copy = restore_parts(parts)
        screen.say(msg("The backup is restored.") if parts else msg("Nothing differs from this backup."), bold=True)
        if safety_copy:
            screen.say(msg("To get back what it replaced, restore this safety copy: {file}", file=str(safety_copy)))
        restored = [{"part": screen.words(p.title), "lost": list(map(screen.words, p.losses))} for p in parts]
        screen.finish({"restored": restored, "safety_copy": safety_copy and str(safety_copy)})
