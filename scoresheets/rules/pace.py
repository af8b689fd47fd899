"""When a table will finish, if it goes on as it has so far."""

from datetime import datetime

FEWEST_GAMES = 4  # fewer say nothing about a table's pace


def expected_end(since: datetime, now: datetime, *, played: int, left: int) -> datetime | None:
    """`played` games took from `since` until now, so a table that stands still falls ever further behind."""
    if played < FEWEST_GAMES or left <= 0 or now <= since:
        return None
    return now + (now - since) / played * left
