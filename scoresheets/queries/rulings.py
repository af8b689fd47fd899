from collections import Counter

from django.db.models import QuerySet

from scoresheets.models import Ruling, Series, Tournament
from scoresheets.rules.ranking import Lot


def standing_rulings(tournament: Tournament) -> QuerySet[Ruling]:
    return tournament.rulings.filter(withdrawn_at=None)


def adjustments(tournament: Tournament) -> Counter[tuple[int, int]]:
    """Penalty and correction points, by participant id and series number."""
    points: Counter[tuple[int, int]] = Counter()
    rulings = standing_rulings(tournament).filter(kind=Ruling.Kind.ADJUSTMENT)
    for participant, series, amount in rulings.values_list("participant_id", "series__number", "amount"):
        points[participant, series] += amount
    return points


def lots(tournament: Tournament, series: Series | None) -> dict[int, Lot]:
    rulings = standing_rulings(tournament).filter(kind=Ruling.Kind.LOT, series=series)
    return {
        participant: Lot(place, frozenset(tied))
        for participant, place, tied in rulings.values_list("participant_id", "amount", "tied")
    }
