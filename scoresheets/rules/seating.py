"""Who sits where. Knows no database; chance comes in as an argument."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import islice
from random import Random
from typing import TypeVar

T = TypeVar("T")

TABLE_SIZES = (3, 4, 5)


class Method(StrEnum):
    LOT = "lot"
    PLAN = "plan"  # all series are drawn together at the start
    STANDING = "standing"


def table_sizes(players: int) -> list[int]:
    """As many tables of four as possible, and those of three last. Fewer than three players fill none."""
    if players < 3:
        return []
    if players == 5:
        return [5]
    threes = -players % 4
    return [4] * ((players - 3 * threes) // 4) + [3] * threes


def draw_by_lot(players: Sequence[T], chance: Random) -> list[list[T]]:
    shuffled = iter(chance.sample(players, len(players)))
    return [list(islice(shuffled, size)) for size in table_sizes(len(players))]
