"""How a field is split into tables. The draw itself is in `draw`."""

from enum import StrEnum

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
