"""Finds the participant that a file's row speaks of: by start number, else by exact name and club.

Similar names are pointed out and never merged. Use inside `writing()`.
"""

from collections import defaultdict
from collections.abc import Iterable

from django.utils.translation import gettext as _
from rapidfuzz import fuzz, process

from scoresheets.models import Club, Participant, Player, Tournament
from scoresheets.names import PersonName, identity_key, sound_key
from scoresheets.queries.participants import participants_of, register
from scoresheets.services.participants import require_room
from scoresheets.services.players import Clubs
from scoresheets.spreadsheets.results_file import Mention
from scoresheets.spreadsheets.totals_file import Person

_SIMILAR = 90  # of 100


class Matcher:
    def __init__(self, tournament: Tournament, mentions: Iterable[Mention]) -> None:
        """What is ambiguous becomes a problem of the row that mentions it."""
        self.remarks: list[str] = []
        self.found: dict[Person, Participant] = {}
        self._tournament, self._clubs = tournament, Clubs()
        self._by_number = {each.start_number: each for each in participants_of(tournament)}
        self._before = set(self._by_number)
        self._participants: defaultdict[str, list[Participant]] = defaultdict(list)
        for participant in self._by_number.values():
            self._participants[identity_key(participant.player.name)].append(participant)
        self._outsiders: defaultdict[str, list[Player]] = defaultdict(list)
        for player in register().exclude(participations__tournament=tournament):
            self._outsiders[identity_key(player.name)].append(player)
        self._created: list[Player] = []

        # The best-described first, so that a bare name finds the person whom other rows describe.
        ordered = sorted(mentions, key=lambda m: (not m.person.name, not m.person.start_number, not m.person.club))
        self._claimed = {mention.person.start_number for mention in ordered} - {None}
        self._last_number = max([0, *self._by_number, *(number for number in self._claimed if number)])
        for mention in ordered:
            if mention.person not in self.found and (match := self._match(mention)):
                self.found[mention.person] = match
        self._point_out_similar_names()

    def stand_in(self, name: str) -> Participant:
        """For a seat that no row names."""
        return self._enrol(Player.objects.create(last_name=name, origin=Player.Origin.ONE_OFF), None, None)

    def _match(self, mention: Mention) -> Participant | None:
        person, row = mention.person, mention.row
        if person.start_number in self._by_number:
            return self._holder_of(mention, self._by_number[person.start_number])
        if person.name is None:
            row.complain("start_number", _("Nobody has this start number. Add the name."))
            return None
        key, club = identity_key(str(person.name)), self._clubs.named(person.club)
        inside = [p for p in self._participants[key] if not (person.start_number and p.start_number in self._claimed)]
        inside = [p for p in inside if p.club == club] or ([] if club else inside)
        outside = [p for p in self._outsiders[key] if p.club == club] or ([] if club else self._outsiders[key])
        if len(inside or outside) > 1:
            message = _("Several players are called %(name)s. Add the club or the start number.")
            row.complain("name", message % {"name": person.name})
            return None
        if inside:
            return inside[0]
        if outside:
            self._outsiders[key].remove(player := outside[0])
        else:
            player = self._create(person.name, club)
        return self._enrol(player, club or player.club, person.start_number)

    def _holder_of(self, mention: Mention, holder: Participant) -> Participant | None:
        name = mention.person.name
        if name is None or (key := identity_key(str(name))) == identity_key(holder.player.name):
            return holder
        facts = {"number": holder.start_number, "holder": holder.player.name, "name": name}
        if self._participants[key] or holder.start_number not in self._before:
            message = _("Start number %(number)d belongs to %(holder)s, not to %(name)s.")
            mention.row.complain("start_number", message % facts)
            return None
        self.remarks.append(_("“%(name)s” was taken as %(holder)s, who has start number %(number)d.") % facts)
        return holder

    def _create(self, name: PersonName, club: Club | None) -> Player:
        self._created.append(Player.objects.create(first_name=name.first, last_name=name.last, club=club))
        return self._created[-1]

    def _enrol(self, player: Player, club: Club | None, number: int | None) -> Participant:
        require_room(len(self._by_number) + 1)
        if number is None:
            number = self._last_number = self._last_number + 1
        participant = Participant(tournament=self._tournament, player=player, club=club, start_number=number)
        participant.take_categories().save()
        self._by_number[number] = participant
        self._participants[identity_key(player.name)].append(participant)
        return participant

    def _point_out_similar_names(self) -> None:
        if not self._created:
            return
        new = {player.pk for player in self._created}
        known = [player for player in register() if player.pk not in new]
        keys = [sound_key(player.name) for player in known]
        for player in self._created:
            key = sound_key(player.name)
            if match := process.extractOne(key, keys, scorer=fuzz.ratio, score_cutoff=_SIMILAR):
                message = _("%(new)s was added as a new player, but resembles %(known)s.")
                self.remarks.append(message % {"new": _with_club(player), "known": _with_club(known[match[2]])})
            known.append(player)
            keys.append(key)


def _with_club(player: Player) -> str:
    return f"{player.name} ({player.club})" if player.club else player.name
