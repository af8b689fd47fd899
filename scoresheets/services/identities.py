"""One person, one record: a guest joins, two records become one, a name is taken away. No result is touched."""

from django.utils.translation import gettext as _

from scoresheets.models import Player, Tournament
from scoresheets.queries.duplicates import merged, shared_tournaments
from scoresheets.queries.participants import register
from scoresheets.refusals import Refusal
from scoresheets.services.actors import Actor, Right, require
from scoresheets.services.log import Action, log
from scoresheets.services.writing import writing


def make_member(player: Player, *, by: Actor) -> None:
    with writing():
        require(by, Right.ORGANISE)
        if register().filter(pk=player.pk, origin=Player.Origin.GUEST).update(origin=Player.Origin.REGISTER):
            log(None, Action.MADE_MEMBER, by=by, after={"player": player.pk})


def require_mergeable(kept: Player, duplicate: Player) -> None:
    if register().filter(pk__in=(kept.pk, duplicate.pk)).count() != 2:
        raise Refusal(_("Choose two different players of the register."))
    if shared := shared_tournaments(kept, duplicate):
        message = _(
            "Both take part in %(tournaments)s, so they cannot be merged. "
            "If one of them was checked in by mistake, remove that check-in first."
        )
        raise Refusal(message % {"tournaments": _named(shared)})


def merge_players(kept: Player, duplicate: Player, *, by: Actor) -> None:
    """The duplicate's tournaments become the kept player's, and its record goes. Sending twice is harmless."""
    with writing():
        require(by, Right.ORGANISE)
        fresh = Player.objects.in_bulk([kept.pk, duplicate.pk])
        if duplicate.pk not in fresh:
            return
        require_mergeable(kept, duplicate)
        kept, duplicate = fresh[kept.pk], fresh[duplicate.pk]
        moved = {"player": duplicate.pk, "participants": list(duplicate.participations.values_list("pk", flat=True))}
        merged(kept, duplicate).save()
        duplicate.participations.update(player=kept)
        duplicate.delete()
        log(None, Action.PLAYERS_MERGED, by=by, before=moved, after={"player": kept.pk})


def anonymise(player: Player, *, by: Actor) -> None:
    """Being a guest and each day's categories stay, because other players' ranks depend on them."""
    with writing():
        require(by, Right.ORGANISE)
        player = Player.objects.get(pk=player.pk)
        if player.anonymised:
            return
        name = _("Anonymous %(number)d") % {"number": player.pk}
        Player(pk=player.pk, last_name=name, origin=player.origin, anonymised=True).save()
        player.participations.update(club=None, fixed_table=None)
        log(None, Action.ANONYMISED, by=by, after={"player": player.pk})


def _named(tournaments: list[Tournament]) -> str:
    return ", ".join(each.name for each in tournaments[:3]) + " …" * (len(tournaments) > 3)
