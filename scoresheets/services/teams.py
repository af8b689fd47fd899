"""Forming teams and pairs, substitutes, and which series count for them."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _

from scoresheets.models import Participant, Player, Team, TeamMember, Tournament
from scoresheets.names import identity_key, tidy
from scoresheets.refusals import Refusal
from scoresheets.rules.categories import TeamKind
from scoresheets.services.actors import Actor, Right, require
from scoresheets.services.log import Action, log
from scoresheets.services.writing import writing


def save_team(team: Team, name: str, members: Sequence[Participant], *, from_series: int = 1, by: Actor) -> Team:
    """These play for the team from that series on. Earlier series keep their members."""
    with writing():
        require(by, Right.ORGANISE)
        tournament, kind = team.tournament, TeamKind(team.kind)
        series = list(tournament.series.filter(number__gte=from_series))
        _require_free_name(team, name)
        _require_complete(kind, members)
        others = TeamMember.objects.filter(team__kind=kind, series__in=series, participant__in=members)
        if taken := others.exclude(team_id=team.pk or 0).first():
            facts = {"name": taken.participant, "team": taken.team, "number": taken.series.number}
            raise Refusal(_("In series %(number)d, %(name)s plays for %(team)s already.") % facts)
        team.name = tidy(name)
        team.save()
        before = list(team.members.values_list("series__number", "participant"))
        team.members.filter(series__in=series).delete()
        TeamMember.objects.bulk_create(
            TeamMember(team=team, series=each, participant=member) for each in series for member in members
        )
        after = {"team": team.pk, "from_series": from_series, "members": [member.pk for member in members]}
        log(tournament, Action.TEAM_SAVED, by=by, before=before, after=after)
        return team


def delete_team(team: Team, *, by: Actor) -> None:
    with writing():
        require(by, Right.ORGANISE)
        if team.rulings.exists():
            raise Refusal(_("A lot was drawn for this team, so it has to stay."))
        members = list(team.members.values_list("series__number", "participant"))
        log(team.tournament, Action.TEAM_SAVED, by=by, before=members, after={"team": team.pk})
        team.delete()


def choose_series(tournament: Tournament, kind: TeamKind, numbers: Collection[int], *, by: Actor) -> None:
    """With all of them chosen, series that are added later count too."""
    with writing():
        require(by, Right.ORGANISE)
        tournament = Tournament.objects.get(pk=tournament.pk)
        every = set(tournament.series.values_list("number", flat=True))
        if not (chosen := every.intersection(numbers)):
            raise Refusal(_("Tick at least one series."))
        before = tournament.team_series
        tournament.team_series = {key: value for key, value in before.items() if key != kind}
        if chosen != every:
            tournament.team_series[kind] = sorted(chosen)
        tournament.save(update_fields=["team_series"])
        log(tournament, Action.TEAM_SAVED, by=by, before=before, after=tournament.team_series)


def _require_free_name(team: Team, name: str) -> None:
    if not tidy(name):
        if team.kind == TeamKind.TEAM:
            raise Refusal(_("Give the team a name."), field="name")
        return
    others = team.tournament.teams.filter(kind=team.kind).exclude(pk=team.pk or 0)
    if identity_key(name) in map(identity_key, others.values_list("name", flat=True)):
        raise Refusal(_("This name is taken. Add a number to tell them apart."), field="name")


def _require_complete(kind: TeamKind, members: Sequence[Participant]) -> None:
    if len(set(members)) < len(members):
        raise Refusal(_("A player is named twice."))
    if kind == TeamKind.TEAM and len(members) not in (3, 4):
        raise Refusal(_("A team has four players, or three."))
    if kind != TeamKind.TEAM and len(members) != kind.size:
        raise Refusal(_("A pair has two players."))
    men = all(member.player.gender == Player.Gender.MALE for member in members)
    if kind == TeamKind.MIXED and (men or all(member.in_women for member in members)):
        raise Refusal(_("A mixed pair is a woman and a man. Any two can play as a tandem."))
