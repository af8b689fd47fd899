"""What the next club night is copied from, and whom it offers to tick."""

from collections.abc import Sequence

from django.db.models import Q, QuerySet

from scoresheets.models import Player, Season, Tournament
from scoresheets.queries.participants import register

MOST_TO_TICK = 400


def events() -> QuerySet[Tournament]:
    """The latest first."""
    return Tournament.objects.filter(is_quick=False).order_by("-date", "-pk")


def last_evening(season: Season | None = None) -> Tournament | None:
    """An evening of some season comes before a later Preisskat that is in none."""
    own = events().filter(evenings__season=season).first() if season else None
    if found := own or events().filter(evenings__isnull=False).first():
        return found
    return None if season else events().first()


def open_seasons() -> QuerySet[Season]:
    return Season.objects.filter(closed=False).order_by("name")


def regulars_and_others(model: Tournament | None, seasons: Sequence[Season]) -> tuple[list[Player], list[Player]]:
    """Regulars were at `model`, or are members who have played in these seasons. Too long a list is left out."""
    member = Q(participations__tournament__evenings__season__in=seasons) & ~Q(origin=Player.Origin.GUEST)
    known = register().filter(member | Q(participations__tournament=model) if model else member)
    regular = set(known.values_list("pk", flat=True))
    everyone = sorted(register(), key=lambda player: player.sort_key)
    regulars, others = ([each for each in everyone if (each.pk in regular) == wanted] for wanted in (True, False))
    if not regulars:
        regulars, others = others, []
    return regulars * (len(regulars) <= MOST_TO_TICK), others * (len(others) <= MOST_TO_TICK)
