"""Ties that only a lot can part."""

from dataclasses import dataclass
from itertools import groupby

from scoresheets.models import Series, Tournament
from scoresheets.queries.rulings import lots
from scoresheets.queries.standings import field_of
from scoresheets.rules.ranking import rank


@dataclass(frozen=True)
class Tie:
    rank: int
    total: int
    names: dict[int, str]


def open_ties(tournament: Tournament, series: Series | None, standings: str = "") -> list[Tie]:
    """Those who have no result yet are not tied."""
    everyone = field_of(tournament, series)
    ties = []
    for place, run in groupby(rank(everyone.contenders(), lots(tournament, series, standings)), lambda each: each.rank):
        keys = [placing.key for placing in run]
        if len(keys) > 1 and all(everyone.scores[key].totals for key in keys):
            names = {key: everyone.entrants[key].name for key in keys}
            ties.append(Tie(place, everyone.scores[keys[0]].total, names))
    return ties
