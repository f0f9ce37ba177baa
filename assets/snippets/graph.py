import atexit
import os
from typing import Optional, Union

_dump_path: Optional[str] = os.environ.get("RETROSCOPE_DUMP")
_dump_file = open(_dump_path, "w") if _dump_path else None
if _dump_file:
    atexit.register(_dump_file.close)


def dump_case(number: int) -> None:
    """Call this before the nodes of a graph, with its number from 1, if one dump is to hold several."""
    if _dump_file:
        print("Case", number, file=_dump_file)


def dump(node: Union[int, str], outcome: str, plies: int) -> None:
    """Call this for each node, once the search has run to its end.

    outcome is 'W', 'L' or 'D' for the side to move.
    It writes only when RETROSCOPE_DUMP names a file, so it can stay in a submission.
    """
    if _dump_file:
        value = {"W": f"win {plies}", "L": f"loss {plies}", "D": "draw"}[outcome]
        print(node, value, file=_dump_file)
