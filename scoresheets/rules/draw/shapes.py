"""How few tables and players a change of the field must disturb. Counts heads only and knows no wishes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

# Three tables can take or give three players, and a new table is the smaller change for more.
MOST_DRAWN_IN = 3


@dataclass(frozen=True)
class Shape:
    fours: int  # sound tables of four that are drawn in
    threes: int  # likewise of three
    new: int
    sizes: tuple[int, ...]  # for all tables concerned, the fullest first; 0 dissolves one


def smallest_shapes(broken: Sequence[int], latecomers: int, fours: int, threes: int) -> list[Shape]:
    """All ways that change fewest tables, and of those move fewest players.

    `broken` are the heads left at the tables that change anyway; `fours` and `threes` count the sound tables.
    """
    found = []
    for four, three in product(range(min(fours, MOST_DRAWN_IN) + 1), range(min(threes, MOST_DRAWN_IN) + 1)):
        heads = sorted([*broken, *[4] * four, *[3] * three], reverse=True)
        players = sum(heads) + latecomers
        fewest = -(-players // 4)
        new = max(fewest - len(heads), 0)
        for tables in range(fewest, min(players // 3, len(heads) + new) + 1):
            full = players - 3 * tables
            sizes = (4,) * full + (3,) * (tables - full) + (0,) * (len(heads) + new - tables)
            moved = sum(max(left - size, 0) for left, size in zip(heads, sizes, strict=False))
            found.append(((four + three + new, moved), Shape(four, three, new, sizes)))
    least = min((change for change, _ in found), default=None)
    return [shape for change, shape in found if change == least]
