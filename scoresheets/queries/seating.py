import hashlib
from dataclasses import dataclass

from scoresheets.models import Seat, Series


@dataclass(frozen=True)
class SeatedIds:
    ids: dict[int, list[int]]  # each table's participants, in the order of their seats

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(repr(self.ids).encode()).hexdigest()[:16]

    @property
    def everyone(self) -> set[int]:
        return {participant for table in self.ids.values() for participant in table}


def seating_of(series: Series) -> SeatedIds:
    ids: dict[int, list[int]] = {}
    seats = Seat.objects.filter(sheet__series=series).order_by("sheet__table", "place")
    for table, participant in seats.values_list("sheet__table", "participant_id"):
        ids.setdefault(table, []).append(participant)
    return SeatedIds(ids)
