"""The rules of assets/rules/connect-four.rhai as a memoised search: connect_four.py COLUMNS ROWS."""

import sys
from functools import cache

COLUMNS, ROWS = map(int, sys.argv[1:])
STRIDE = ROWS + 1


def moves(own: int, discs: int) -> list[tuple[int, int]]:
    targets = []
    for column in range(COLUMNS):
        bottom = 1 << (column * STRIDE)
        if not discs & (bottom << (ROWS - 1)):
            targets.append((discs ^ own, discs | (discs + bottom)))
    return targets


def has_line(discs: int) -> bool:
    for step in (1, STRIDE - 1, STRIDE, STRIDE + 1):
        pairs = discs & (discs >> step)
        if pairs & (pairs >> (2 * step)):
            return True
    return False


@cache
def value(own: int, discs: int) -> int:
    """1, 0 or -1 for the side to move. Nothing is pruned, so that every position is solved."""
    if has_line(own ^ discs):
        return -1
    return max((-value(*target) for target in moves(own, discs)), default=0)


print(["loss", "draw", "win"][value(0, 0) + 1], value.cache_info().currsize)
