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
from scoresheets.services.import_reports import Arrival, Origin
from scoresheets.services.participants import require_room
from scoresheets.services.players import Clubs
from scoresheets.spreadsheets.columns import name_column
from scoresheets.spreadsheets.people import Mention, Person

_SIMILAR = 90  # of 100


class Matcher:
    def __init__(self, tournament: Tournament, mentions: Iterable[Mention], *, checking_in: bool = False) -> None:
        """What is ambiguous becomes a problem of the row that mentions it.

        Beside a known start number, an unknown name is a slip of the pen. When `checking_in` it is a newcomer.
        """
        self.remarks: list[str] = []
        self.found: dict[Person, Participant] = {}
        self.clubs = Clubs()
        self._tournament, self._checking_in = tournament, checking_in
        self._by_number = {each.start_number: each for each in participants_of(tournament)}
        self._before = set(self._by_number)
        self._participants: defaultdict[str, list[Participant]] = defaultdict(list)
        for participant in self._by_number.values():
            self._participants[identity_key(participant.player.name)].append(participant)
        self._outsiders: defaultdict[str, list[Player]] = defaultdict(list)
        for player in register().exclude(participations__tournament=tournament):
            self._outsiders[identity_key(player.name)].append(player)
        self._created: list[Player] = []
        self._enrolled: list[Participant] = []
        self._resembles: dict[Player, Player] = {}

        self._mentions: dict[Person, Mention] = {}
        self._with_year: defaultdict[str, list[Person]] = defaultdict(list)
        for mention in mentions:
            self._mentions.setdefault(mention.person, mention)
            if mention.person.birth_year:
                self._with_year[identity_key(str(mention.person.name))].append(mention.person)
        self._claimed = {person.start_number for person in self._mentions if person.start_number}
        self._last_number = max([0, *self._by_number, *self._claimed])
        # The best-described first, so that a bare name finds the person whom other rows describe.
        for person in sorted(
            self._mentions, key=lambda p: (not p.name, not p.start_number, not p.club, not p.birth_year)
        ):
            if match := self._match(self._mentions[person]):
                self.found[person] = match
        self._save()
        self._find_similar_names()

    def stand_in(self, name: str) -> Participant:
        """For a seat that no row names."""
        participant = self._enrol(Player.objects.create(last_name=name, origin=Player.Origin.ONE_OFF), None, None)
        self._number(participant)
        participant.save()
        return participant

    def arrivals(self) -> list[Arrival]:
        """Everyone whom the file names, once, in its order."""
        created, arrivals = set(self._created), dict[Participant, Arrival]()
        for person, mention in self._mentions.items():
            if (each := self.found.get(person)) and each not in arrivals:
                origin = Origin.PRESENT if each.start_number in self._before else Origin.KNOWN
                origin = Origin.NEW if each.player in created else origin
                arrivals[each] = Arrival(mention.row.line, each, origin, self._resembles.get(each.player))
        return list(arrivals.values())

    def _match(self, mention: Mention) -> Participant | None:
        person, row = mention.person, mention.row
        if person.start_number in self._by_number:
            return self._holder_of(mention, self._by_number[person.start_number])
        if person.name is None:
            row.complain("start_number", _("Nobody has this start number. Add the name."))
            return None
        key, club = identity_key(str(person.name)), self.clubs.named(person.club)
        inside = [p for p in self._participants[key] if not (person.start_number and p.start_number in self._claimed)]
        inside = [p for p in inside if not self._is_namesake(p.player, person)]
        clubless = [p for p in inside if p.pk and not p.club]
        inside = [p for p in inside if p.club == club] or ([] if club else inside)
        outside = [p for p in self._outsiders[key] if not self._is_namesake(p, person)]
        outside = [p for p in outside if p.club == club] or ([] if club else outside)
        if self._checking_in and not (inside or outside):  # the same list again, now with clubs
            inside = clubless
        if person.birth_year:
            inside = [p for p in inside if p.player.birth_year == person.birth_year] or inside
            outside = [p for p in outside if p.birth_year == person.birth_year] or outside
        if len(inside or outside) > 1:
            message = _("Several players are called %(name)s. Add the club or the start number.")
            if not inside:  # only participants have start numbers
                message = _(
                    "Several known players are called %(name)s. Add the club, or check the right one in by hand first."
                )
            row.complain(name_column(row), message % {"name": person.name})
            return None
        if inside:
            return inside[0]
        if outside:
            self._outsiders[key].remove(player := outside[0])
        else:
            player = self._create(person.name, club)
        return self._enrol(player, club or player.club, person.start_number)

    def _is_namesake(self, player: Player, person: Person) -> bool:
        """Whether a row with another year of birth speaks of this player, as with father and son."""
        if person.birth_year in (None, player.birth_year):
            return False
        return any(
            other.birth_year == player.birth_year or (other in self.found and self.found[other].player is player)
            for other in self._with_year[identity_key(player.name)]
            if other.birth_year != person.birth_year
        )

    def _holder_of(self, mention: Mention, holder: Participant) -> Participant | None:
        name = mention.person.name
        if name is None or (key := identity_key(str(name))) == identity_key(holder.player.name):
            return holder
        facts = {"number": holder.start_number, "holder": holder.player.name, "name": name}
        if self._checking_in or self._participants[key] or holder.start_number not in self._before:
            message = _("Start number %(number)d belongs to %(holder)s, not to %(name)s.")
            mention.row.complain("start_number", message % facts)
            return None
        self.remarks.append(_("“%(name)s” was taken as %(holder)s, who has start number %(number)d.") % facts)
        return holder

    def _create(self, name: PersonName, club: Club | None) -> Player:
        self._created.append(Player(first_name=name.first, last_name=name.last, club=club))
        return self._created[-1]

    def _enrol(self, player: Player, club: Club | None, number: int | None) -> Participant:
        participant = Participant(tournament=self._tournament, player=player, club=club, start_number=number or 0)
        self._enrolled.append(participant.take_categories())
        require_room(len(self._before) + len(self._enrolled))
        if number:
            self._by_number[number] = participant
        self._participants[identity_key(player.name)].append(participant)
        return participant

    def _number(self, participant: Participant) -> None:
        if not participant.start_number:
            participant.start_number = self._last_number = self._last_number + 1

    def _save(self) -> None:
        for person in self._mentions:  # start numbers follow the file, not the order of matching
            if person in self.found:
                self._number(self.found[person])
        Player.objects.bulk_create(self._created)
        Participant.objects.bulk_create(self._enrolled)

    def _find_similar_names(self) -> None:
        if not self._created:
            return
        new = set(self._created)
        known = [player for player in register() if player not in new]
        keys = [sound_key(player.name) for player in known]
        for player in self._created:
            # Without its comma, "Behnke Jürgen" is read the wrong way round.
            key, turned = sound_key(player.name), sound_key(f"{player.last_name} {player.first_name}")
            matches = (
                process.extractOne(each, keys, scorer=fuzz.ratio, score_cutoff=_SIMILAR) for each in (key, turned)
            )
            if match := next(filter(None, matches), None):
                self._resembles[player] = known[match[2]]
            known.append(player)
            keys.append(key)
