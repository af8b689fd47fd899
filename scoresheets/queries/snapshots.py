"""What was entered on a sheet, as plain data. The log keeps the keys that a save changed, before and after."""

from typing import Any

from scoresheets.models import Game
from scoresheets.queries.sheets import SheetContent

Snapshot = dict[str, Any]
GAME_FIELDS = (
    "state",
    "declarer",
    "kind",
    "matadors",
    "levels",
    "won",
    "bid",
    "written_value",
    "written_running",
    "written_number",
)


def game_key(game: Game) -> str:
    return f"game {game.pk}"


def snapshot(content: SheetContent) -> Snapshot:
    state: Snapshot = {game_key(game): [getattr(game, name) for name in GAME_FIELDS] for game in content.games}
    state["complete"] = content.sheet.games_complete or None
    if foot := content.foot:
        seats = [[t.points, t.won, t.lost, total] for t, total in zip(foot.tallies, foot.totals, strict=True)]
        state["foot"] = {"seats": seats, "passed": foot.passed, "played": foot.played}
    return state


def difference(before: Snapshot, after: Snapshot) -> tuple[Snapshot, Snapshot]:
    changed = [key for key in before | after if before.get(key) != after.get(key)]
    return {key: before.get(key) for key in changed}, {key: after.get(key) for key in changed}
