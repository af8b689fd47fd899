"""The standings, overall or of one series, from the figures stored on the seats."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scoresheets.lists import Cell, Column, Listing
from scoresheets.models import Seat, Series, Tournament
from scoresheets.queries.participants import Entrant, entrants_of
from scoresheets.queries.progress import heading, status_of
from scoresheets.queries.rulings import adjustments, lots
from scoresheets.rules.ranking import Contender, Placing, rank

INCOMPLETE = "*"


@dataclass
class Score:
    """One participant's sums."""

    points: int = 0
    won: int = 0
    lost: int = 0
    adjustment: int = 0
    totals: dict[int, int] = field(default_factory=dict)  # by series, where the sheet counts
    seated_in: set[int] = field(default_factory=set)

    @property
    def total(self) -> int:
        return sum(self.totals.values()) + self.adjustment


@dataclass(frozen=True)
class Field:
    """Everyone who has a seat in the series at hand."""

    entrants: dict[int, Entrant]
    scores: dict[int, Score]  # in the order of names
    scored_series: list[int]
    unranked: list[int]

    def contenders(self) -> list[Contender]:
        unranked = set(self.unranked)
        return [Contender(key, s.total, s.won, s.lost) for key, s in self.scores.items() if key not in unranked]


def seats_of(tournament: Tournament, series: Series | None = None) -> QuerySet[Seat]:
    """A seat counts exactly when the scoring service has stored its total."""
    seats = (
        Seat.objects.filter(sheet__series=series)
        if series
        else Seat.objects.filter(sheet__series__tournament=tournament)
    )
    return seats.order_by()


def field_of(tournament: Tournament, series: Series | None = None) -> Field:
    scores: defaultdict[int, Score] = defaultdict(Score)
    figures = seats_of(tournament, series).values_list(
        "participant_id", "sheet__series__number", "points", "won", "lost", "total"
    )
    for key, number, points, won, lost, total in figures:
        score = scores[key]
        score.seated_in.add(number)
        if total is not None:
            score.totals[number] = total
            score.points += points or 0
            score.won += won or 0
            score.lost += lost or 0
    for (key, number), points in adjustments(tournament).items():
        if key in scores and (series is None or number == series.number):
            scores[key].adjustment += points
    entrants = entrants_of(tournament)
    ordered = dict(sorted(scores.items(), key=lambda item: (entrants[item[0]].sort_key, item[0])))
    scored = {number for score in scores.values() for number in score.totals}
    absent = [key for key, score in ordered.items() if scored - score.seated_in]
    return Field(entrants, ordered, sorted(scored), [] if tournament.rank_absent else absent)


def standings(tournament: Tournament, series: Series | None = None) -> Listing:
    everyone = field_of(tournament, series)
    numbers = everyone.scored_series if len(everyone.scored_series) > 1 else []
    rows = [
        _row(everyone, placing.key, placing, numbers)
        for placing in rank(everyone.contenders(), lots(tournament, series))
    ]
    unranked = sorted(everyone.unranked, key=lambda key: -everyone.scores[key].total)
    rows += [_row(everyone, key, None, numbers) for key in unranked]
    title = _("Standings of series %(number)d") % {"number": series.number} if series else _("Standings")
    notes = [_("* A result is missing for at least one series.")] * any(row["mark"] for row in rows)
    return Listing(heading(tournament, title, status_of(tournament, series)), _columns(numbers), rows, notes)


def _row(everyone: Field, key: int, placing: Placing | None, numbers: list[int]) -> dict[str, Cell]:
    entrant, score = everyone.entrants[key], everyone.scores[key]
    return {
        "rank": placing.rank if placing else None,
        "name": entrant.name,
        "club": entrant.club,
        "start_number": entrant.start_number,
        **{f"series_{number}": score.totals.get(number) for number in numbers},
        "points": score.points,
        "won": score.won,
        "lost": score.lost,
        "adjustment": score.adjustment or None,
        "total": score.total,
        "lot": placing.lot if placing else None,
        "mark": INCOMPLETE * (len(score.totals) < len(everyone.scored_series)),
    }


def _columns(numbers: list[int]) -> list[Column]:
    series_title = _("Series %(number)d") if len(numbers) <= 6 else _("S%(number)d")
    return [
        Column("rank", _("Rank"), strong=True),
        Column("name", _("Name"), numeric=False, strong=True),
        Column("club", _("Club"), numeric=False, optional=True),
        *(Column(f"series_{number}", series_title % {"number": number}, detail=True) for number in numbers),
        Column("points", _("Points"), detail=True),
        Column("won", _("Won")),
        Column("lost", _("Lost")),
        Column("adjustment", _("Adjustment"), optional=True),
        Column("total", _("Total"), strong=True),
        Column("lot", _("Lot"), optional=True),
        Column("mark", "", optional=True),
    ]
