from typing import Any

import django_tables2 as tables

from scoresheets.lists import Cell, Column, Listing
from scoresheets.names import PersonName, matches, sort_key
from scoresheets.wording.figures import figure

_SEARCHED = ("name", "club", "members")
_LEFT_OUT_ON_PHONES = ("club", "members", "won", "lost", "adjustment", "lot")


class _ListColumn(tables.Column):  # type: ignore[misc]
    def __init__(self, column: Column) -> None:
        style = " ".join(["figure"] * column.numeric + ["strong"] * column.strong + ["detail"] * column.detail)
        style += " minor" * (column.key in _LEFT_OUT_ON_PHONES)
        super().__init__(
            verbose_name=column.title,
            empty_values=(),
            orderable=bool(column.title),
            order_by=(f"{column.key}_order",),
            initial_sort_descending=column.numeric and column.key != "rank",
            attrs={"cell": {"class": style}},
        )
        self.blank = "" if column.optional else "–"

    def render(self, value: Cell) -> str:
        return value if isinstance(value, str) else figure(value) or self.blank


class StandingsTable(tables.Table):  # type: ignore[misc]
    """Its columns are those of the list it shows."""

    class Meta:
        template_name = "tables/table.html"

    def __init__(self, listing: Listing, search: str) -> None:
        columns = listing.filled_columns()
        rows = [
            {**row, **{f"{column.key}_order": _order(column, row[column.key]) for column in columns}}
            for row in listing.rows
            if not search or matches(search, *map(row.get, _SEARCHED)) or search == str(row.get("start_number", ""))
        ]
        super().__init__(rows, extra_columns=[(column.key, _ListColumn(column)) for column in columns])


def _order(column: Column, cell: Cell) -> Any:
    if column.key == "name":
        name = PersonName.parse(str(cell))
        return sort_key(f"{name.last} {name.first}")
    if isinstance(cell, str):
        return sort_key(cell)
    return (cell is None, cell or 0) if column.key == "rank" else (cell is not None or column.optional, cell or 0)
