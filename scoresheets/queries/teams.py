"""Teams, tandems and mixed pairs: who is in them, and how they rank."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from scoresheets.lists import Cell, Column, Listing
from scoresheets.models import Series, Team, TeamMember, Tournament
from scoresheets.names import sort_key
from scoresheets.queries.participants import Entrant
from scoresheets.queries.progress import heading, progress_of, status_from
from scoresheets.queries.rulings import lots
from scoresheets.queries.standings import (
    EXCLUDED,
    INCOMPLETE,
    ZEROED,
    Field,
    Score,
    columns,
    field_of,
    notes,
    series_columns,
)
from scoresheets.rules.categories import TeamKind
from scoresheets.rules.ranking import Contender, rank
from scoresheets.wording.rankings import ranking_title, series_range


@dataclass
class Roster:
    team: Team
    members: dict[int, list[int]] = field(default_factory=dict)  # each participant's series

    def names(self, entrants: dict[int, Entrant]) -> list[str]:
        """Whoever is not a member all the way has their series added."""
        every = {number for numbers in self.members.values() for number in numbers}
        return [
            entrants[key].name + ("" if set(numbers) == every else f" ({series_range(numbers)})")
            for key, numbers in self.members.items()
        ]


@dataclass(frozen=True)
class TeamScore:
    roster: Roster
    score: Score
    mark: str


def counts_for(tournament: Tournament, kind: TeamKind, series: int) -> bool:
    return kind not in tournament.team_series or series in tournament.team_series[kind]


def rosters(tournament: Tournament, kind: TeamKind, numbers: set[int] | None = None) -> list[Roster]:
    """In the order of their names. `numbers` limits them to these series."""
    teams = sorted(tournament.teams.filter(kind=kind), key=lambda team: (sort_key(team.name), team.pk))
    found = {team.pk: Roster(team) for team in teams}
    members = TeamMember.objects.filter(team__tournament=tournament, team__kind=kind).order_by("series__number", "pk")
    for team, participant, number in members.values_list("team", "participant", "series__number"):
        if numbers is None or number in numbers:
            found[team].members.setdefault(participant, []).append(number)
    return list(found.values())


def counted_series(tournament: Tournament, kind: TeamKind, series: Series | None) -> set[int]:
    numbers = tournament.series.values_list("number", flat=True)
    return {series.number} if series else {number for number in numbers if counts_for(tournament, kind, number)}


def team_scores(tournament: Tournament, kind: TeamKind, numbers: set[int], everyone: Field) -> dict[int, TeamScore]:
    """A team with nobody at a table is left out, as such a player is."""
    scored = numbers.intersection(everyone.scored_series)
    return {
        roster.team.pk: _add_up(roster, scored, everyone)
        for roster in rosters(tournament, kind, numbers)
        if any(key in everyone.scores for key in roster.members)
    }


def contenders(scores: dict[int, TeamScore]) -> list[Contender]:
    return [each.score.contender(key) for key, each in scores.items()]


def team_standings(
    tournament: Tournament, series: Series | None = None, *, kind: TeamKind, public: bool = False
) -> Listing:
    everyone, numbers = field_of(tournament, series, public=public), counted_series(tournament, kind, series)
    scores = team_scores(tournament, kind, numbers, everyone)
    shown = series_columns(sorted(numbers.intersection(everyone.scored_series)))
    rows: list[dict[str, Cell]] = []
    for placing in rank(contenders(scores), lots(tournament, series, kind)):
        each = scores[placing.key]
        rows.append(
            {
                "rank": placing.rank,
                "name": each.roster.team.name or pair_name(each.roster, everyone.entrants),
                "members": ", ".join(each.roster.names(everyone.entrants)),
                **each.score.cells(shown),
                "lot": placing.lot,
                "mark": each.mark,
            }
        )
    progress = progress_of(tournament)
    status = status_from([each for each in progress if each.series.number in numbers], tournament.checking)
    said = notes(rows, excluded=_("The results of an excluded player do not count."))
    if not series and len(numbers) < len(progress):
        said.append(_("Counted: %(series)s.") % {"series": series_range(sorted(numbers))})
    head = heading(tournament, ranking_title(kind, series.number if series else None), status)
    members = Column("members", _("Players"), numeric=False)
    # The members' series are worded in the language at hand, so the fingerprint takes them as numbers.
    lineups = [[(everyone.entrants[key].name, on) for key, on in s.roster.members.items()] for s in scores.values()]
    basis = [lineups, sorted(numbers), [[cell for key, cell in row.items() if key != "members"] for row in rows]]
    return Listing(head, columns(shown, members), rows, said, basis=basis)


def pair_name(roster: Roster, entrants: dict[int, Entrant]) -> str:
    """For a pair without a name of its own."""
    return " / ".join(entrants[key].last_first.partition(",")[0] for key in roster.members)


def _add_up(roster: Roster, scored: set[int], everyone: Field) -> TeamScore:
    total, marks = Score(), set()
    adjustments: defaultdict[int, int] = defaultdict(int)
    for key, numbers in roster.members.items():
        own = everyone.scores.get(key, Score())
        if key in everyone.sanctions.excluded:
            marks.add(EXCLUDED)
            continue
        for number in numbers:
            adjustments[number] += own.adjustments.get(number, 0)
            if number in own.zeroed:
                marks.add(ZEROED)
            if number in own.by_series:
                total.add(number, own.by_series[number])
            elif number in scored:
                marks.add(INCOMPLETE)
    total.adjustments = dict(adjustments)
    if scored - total.by_series.keys():
        marks.add(INCOMPLETE)
    return TeamScore(roster, total, "".join(sorted(marks)))
