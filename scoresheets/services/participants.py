"""Who takes part in a tournament."""

from collections.abc import Sequence

from django.db.models import Max, QuerySet
from django.utils.translation import gettext as _

from scoresheets.models import Participant, Player, Tournament
from scoresheets.names import PersonName, identity_key
from scoresheets.queries.participants import CATEGORY_FIELDS, register
from scoresheets.refusals import Refusal
from scoresheets.rules import limits
from scoresheets.services.actors import Actor, Right, require
from scoresheets.services.players import Clubs, save_player
from scoresheets.services.writing import writing


def require_room(participants: int) -> None:
    if participants > limits.PARTICIPANTS:
        raise Refusal(_("A tournament has at most %(limit)d participants.") % {"limit": limits.PARTICIPANTS})


def enrol(tournament: Tournament, players: Sequence[Player], *, by: Actor) -> list[Participant]:
    """Give each player the next start number. Whoever is in already stays as they are."""
    with writing():
        require(by, Right.ORGANISE)
        present = set(tournament.participants.values_list("player_id", flat=True))
        new = [player for player in players if player.pk not in present]
        require_room(len(present) + len(new))
        last = tournament.participants.aggregate(last=Max("start_number"))["last"] or 0
        return Participant.objects.bulk_create(
            Participant(tournament=tournament, player=player, club=player.club, start_number=number).take_categories()
            for number, player in enumerate(new, last + 1)
        )


def enrol_by_name(tournament: Tournament, name: PersonName, club: str, *, by: Actor) -> Participant:
    """Take the player of this name from the register, or add them to it."""
    with writing():
        namesakes = [
            player
            for player in register()
            if identity_key(player.name) == identity_key(str(name))
            and (not club or identity_key(str(player.club or "")) == identity_key(club))
        ]
        if len(namesakes) > 1:
            raise Refusal(_("Several players have this name. Tick the right one in the list."), field="name")
        player = namesakes[0] if namesakes else save_player(None, name, club, by=by)
        if enrolled := enrol(tournament, [player], by=by):
            return enrolled[0]
        message = _(
            "%(name)s is in already. For another person of this name, give their club or add them under Players."
        )
        raise Refusal(message % {"name": player.name}, field="name")


def change_participant(participant: Participant, *, start_number: int, club: str, is_playing: bool, by: Actor) -> None:
    with writing():
        require(by, Right.ORGANISE)
        others = participant.tournament.participants.exclude(pk=participant.pk)
        if holder := others.filter(start_number=start_number).first():
            raise Refusal(_("%(name)s has this start number.") % {"name": holder}, field="start_number")
        participant.start_number, participant.is_playing = start_number, is_playing
        participant.club = Clubs().named(club)
        participant.save()


def refresh_categories(participants: QuerySet[Participant]) -> None:
    """After a player's age or gender, or a tournament's date or ages, have changed. Use inside `writing()`."""
    fresh = [each.take_categories() for each in participants.select_related("player", "tournament")]
    Participant.objects.bulk_update(fresh, CATEGORY_FIELDS, batch_size=200)


def remove_participant(participant: Participant, *, by: Actor) -> None:
    with writing():
        require(by, Right.ORGANISE)
        if participant.seats.exists() or participant.rulings.exists():
            message = _("%(name)s has a seat at a table. To leave them out of further series, untick “plays on”.")
            raise Refusal(message % {"name": participant})
        participant.delete()
