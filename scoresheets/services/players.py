"""The register of players and clubs."""

from django.utils.translation import gettext as _

from scoresheets.models import Club, Player
from scoresheets.names import PersonName, identity_key, tidy
from scoresheets.refusals import Refusal
from scoresheets.services.actors import Actor, Right, require
from scoresheets.services.writing import writing


class Clubs:
    """Finds a club by its name in any letter case, and creates it where there is none. Use inside `writing()`."""

    def __init__(self) -> None:
        self._by_key = {identity_key(club.name): club for club in Club.objects.all()}

    def find(self, name: str) -> Club | None:
        return self._by_key.get(identity_key(name))

    def named(self, name: str) -> Club | None:
        if tidy(name) and not self.find(name):
            self._by_key[identity_key(name)] = Club.objects.create(name=tidy(name))
        return self.find(name)


def save_player(player: Player | None, name: PersonName, club: str, *, by: Actor) -> Player:
    """Create or change a player. Past tournaments keep the club of their day."""
    with writing():
        require(by, Right.ORGANISE)
        player = player or Player()
        player.first_name, player.last_name, player.club = tidy(name.first), tidy(name.last), Clubs().named(club)
        player.save()
        return player


def delete_player(player: Player, *, by: Actor) -> None:
    with writing():
        require(by, Right.ORGANISE)
        if player.participations.exists():
            raise Refusal(_("%(name)s takes part in a tournament and cannot be deleted.") % {"name": player.name})
        player.delete()


def save_club(club: Club | None, name: str, *, by: Actor) -> Club:
    with writing():
        require(by, Right.ORGANISE)
        if Clubs().find(name) not in (None, club):
            raise Refusal(_("A club of this name exists already."), field="name")
        club = club or Club()
        club.name = tidy(name)
        club.save()
        return club


def delete_club(club: Club, *, by: Actor) -> None:
    with writing():
        require(by, Right.ORGANISE)
        if club.players.exists() or club.participants.exists():
            raise Refusal(_("%(name)s has players or results and cannot be deleted.") % {"name": club.name})
        club.delete()
