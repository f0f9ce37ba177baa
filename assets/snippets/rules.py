import atexit
import json
import os
from typing import Optional, Union

_dump_path: Optional[str] = os.environ.get("RETROSCOPE_DUMP")
_dump_file = open(_dump_path, "w") if _dump_path else None
if _dump_file:
    atexit.register(_dump_file.close)


def dump_case(number: int) -> None:
    """Call this before the positions of each case, with its number from 1."""
    if _dump_file:
        print("Case", number, file=_dump_file)


def dump(position: Union[int, str, list, tuple], value: Union[int, str]) -> None:
    """Call this for each position, as the script has it, once it is solved.

    value is for the side to move: "win", "loss" or "draw", or with the plies as in "win 3".
    In a game with sums, position is one part, and value is its Grundy value.
    It writes only when RETROSCOPE_DUMP names a file, so it can stay in a submission.
    """
    if _dump_file:
        name = position if isinstance(position, str) else json.dumps(position, separators=(",", ":"))
        print(name, value, file=_dump_file)
