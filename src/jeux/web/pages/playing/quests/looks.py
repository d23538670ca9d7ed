"""What a board has open. It is no move, so it travels in the buttons and is never saved."""

import json
from typing import Any, NamedTuple

from flask import abort


class Look(NamedTuple):
    """`scene` is which of the last step's is up; after the last of them, the pieces slide to their new places.

    `opened` leads down the menu: that of a `space` or a `path`, if any. `ally` is being led. `faces` are the real dice
    entered so far. With `riddles`, the morning takes the place of the map. `listed` is "news", to show them large, or
    "layout", for the place of every piece.
    """

    scene: int | None = None
    space: int | None = None
    path: tuple[int, ...] | None = None
    ally: str = ""
    opened: tuple[int, ...] = ()
    faces: tuple[int, ...] = ()
    riddles: bool = False
    listed: str = ""

    def written(self, **changes: Any) -> str:
        return json.dumps(self._replace(scene=None)._replace(**changes))

    @classmethod
    def read(cls, written: str) -> "Look":
        try:
            scene, space, path, ally, opened, faces, riddles, listed = json.loads(written)
            scene, space = (None if number is None else int(number) for number in (scene, space))
            path = None if path is None else _numbers(path)
            return cls(scene, space, path, str(ally), _numbers(opened), _numbers(faces), bool(riddles), str(listed))
        except (ValueError, TypeError, OverflowError):
            abort(400)


def _numbers(written: Any) -> tuple[int, ...]:
    return tuple(map(int, written))


AFTER_A_MOVE = Look(scene=0)
