"""The team column of a players file. Use inside `writing()`."""

from collections import defaultdict
from collections.abc import Mapping

from django.utils.translation import gettext as _

from scoresheets.models import Participant, Sheet, Team, TeamMember, Tournament
from scoresheets.names import identity_key
from scoresheets.rules.categories import TeamKind
from scoresheets.spreadsheets.players_file import FilePlayer

_KIND = TeamKind.TEAM
_MOST_NAMED = 8


def join_teams(tournament: Tournament, wishes: Mapping[Participant, FilePlayer], notes: list[str]) -> set[Participant]:
    """Returns those whose team changed. A team that gets too large becomes a problem of its last row.

    In a series with results, only those join who had no team so far, and only where there is room for them all.
    """
    teams = _teams(tournament, [row.team for row in wishes.values()])
    wanted = {each.pk: teams[identity_key(row.team)].pk for each, row in wishes.items()}
    last_rows = {wanted[each.pk]: row for each, row in wishes.items()}
    members = TeamMember.objects.filter(team__tournament=tournament, team__kind=_KIND)
    stored: defaultdict[int, dict[int, int]] = defaultdict(dict)  # by series: each participant's team
    for series, participant, team in members.values_list("series", "participant", "team"):
        stored[series][participant] = team
    teamless = {key: team for key, team in wanted.items() if not any(key in each for each in stored.values())}
    entered = Sheet.objects.filter(series__tournament=tournament).exclude(state=Sheet.State.OPEN)
    played = set(entered.values_list("series", flat=True))

    new: list[TeamMember] = []
    for series in tournament.series.values_list("pk", flat=True):
        before, joining = stored[series], teamless if series in played else wanted
        crowded = _crowded(before | joining)
        if series not in played:
            for team in crowded.keys() & last_rows.keys():
                _complain(last_rows.pop(team), crowded[team])
        moved = {key: team for key, team in joining.items() if before.get(key) != team and team not in crowded}
        members.filter(series=series, participant__in=moved.keys() & before.keys()).delete()
        new += (TeamMember(series_id=series, participant_id=key, team_id=team) for key, team in moved.items())
        before.update(moved)
    TeamMember.objects.bulk_create(new)

    for each, row in wishes.items():
        if all(team_of.get(each.pk) != wanted[each.pk] for team_of in stored.values()):
            message = _("%(name)s does not join %(team)s, because every series has results already.")
            notes.append(message % {"name": each, "team": row.team})
    changed = {member.participant_id for member in new}
    return {each for each in wishes if each.pk in changed}


def _teams(tournament: Tournament, names: list[str]) -> dict[str, Team]:
    teams = {identity_key(team.name): team for team in tournament.teams.filter(kind=_KIND)}
    for name in names:
        teams.setdefault(identity_key(name), Team(tournament=tournament, kind=_KIND, name=name))
    Team.objects.bulk_create(team for team in teams.values() if team.pk is None)
    return teams


def _crowded(team_of: Mapping[int, int]) -> dict[int, list[int]]:
    members = defaultdict(list)
    for participant, team in team_of.items():
        members[team].append(participant)
    return {team: keys for team, keys in members.items() if len(keys) > _KIND.size}


def _complain(last: FilePlayer, members: list[int]) -> None:
    named = Participant.objects.filter(pk__in=members[:_MOST_NAMED]).select_related("player")
    names = ", ".join([*map(str, named), *["…"] * (len(members) > _MOST_NAMED)])
    cause = _(
        "%(team)s would have %(count)d players (%(names)s), but a team has four. "
        "Leave a substitute's cell empty, and give each team a name of its own."
    )
    last.row.complain("team", cause % {"team": last.team, "count": len(members), "names": names})
