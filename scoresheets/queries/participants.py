from dataclasses import dataclass

from django.db.models import QuerySet

from scoresheets.models import Club, Participant, Player, Tournament
from scoresheets.names import PersonName, sort_key


@dataclass(frozen=True)
class Entrant:
    """What a list shows of a participant."""

    start_number: int
    name: str
    club: str
    sort_key: str


def entrants_of(tournament: Tournament) -> dict[int, Entrant]:
    rows = tournament.participants.values_list(
        "pk", "start_number", "player__first_name", "player__last_name", "club__name"
    )
    return {
        pk: Entrant(number, str(PersonName(first, last)), club or "", sort_key(f"{last} {first}"))
        for pk, number, first, last, club in rows
    }


def participants_of(tournament: Tournament) -> QuerySet[Participant]:
    return tournament.participants.select_related("player", "club")


def register() -> QuerySet[Player]:
    """The players to choose from. Names given for a single table are not among them."""
    return Player.objects.exclude(origin=Player.Origin.ONE_OFF).select_related("club")


def club_names() -> list[str]:
    return sorted(Club.objects.values_list("name", flat=True), key=sort_key)
