"""Who plays for a ranking's prizes, and in which order they stand."""

from dataclasses import dataclass
from itertools import groupby

from scoresheets.models import Tournament
from scoresheets.queries.participants import playing_of
from scoresheets.queries.rulings import lots
from scoresheets.queries.standings import Field, field_of
from scoresheets.queries.teams import contenders, counted_series, pair_name, rosters, team_scores
from scoresheets.rules.categories import Category, TeamKind
from scoresheets.rules.money.prizes import Contest
from scoresheets.rules.ranking import Contender, rank


@dataclass(frozen=True)
class Standing:
    contest: Contest
    names: dict[int, str]
    figures: dict[int, Contender]
    series: set[int]  # those that count


class Standings:
    """Reads each series once, however many pots ask for it."""

    def __init__(self, tournament: Tournament, *, public: bool = False) -> None:
        self._tournament, self._public = tournament, public
        self.series = {each.number: each for each in tournament.series.all()}
        self._fields: dict[int | None, Field] = {}
        self._standings: dict[tuple[str, int | None], Standing] = {}

    def contest(self, ranking: str, number: int | None) -> Contest:
        return self.of(ranking, number).contest

    def of(self, ranking: str, number: int | None) -> Standing:
        if number not in self._fields:
            series = self.series[number] if number else None
            self._fields[number] = field_of(self._tournament, series, public=self._public)
        if (ranking, number) not in self._standings:
            read = self._of_teams if ranking in list(TeamKind) else self._of_players
            self._standings[ranking, number] = read(ranking, number, self._fields[number])
        return self._standings[ranking, number]

    def _of_players(self, ranking: str, number: int | None, everyone: Field) -> Standing:
        figures = {each.key: each for each in everyone.contenders()}
        order = self._order(figures, number, "") if everyone.scored_series else []
        keys = figures if order else playing_of(self._tournament).values_list("pk", flat=True)
        contest = Contest(list(keys), order)
        if ranking in list(Category):
            contest = contest.only({key for key, each in everyone.entrants.items() if ranking in each.categories})
        names = {key: each.name for key, each in everyone.entrants.items()}
        return Standing(contest, names, figures, {number} if number else set(self.series))

    def _of_teams(self, ranking: str, number: int | None, everyone: Field) -> Standing:
        kind, excluded = TeamKind(ranking), everyone.sanctions.excluded
        numbers = counted_series(self._tournament, kind, self.series[number] if number else None)
        teams = {
            each.team.pk: each for each in rosters(self._tournament, kind, numbers) if each.members.keys() - excluded
        }
        scores = team_scores(self._tournament, kind, numbers, everyone)
        figures = {each.key: each for each in contenders(scores)}
        order = self._order(figures, number, kind) if numbers.intersection(everyone.scored_series) else []
        members = {
            team: {key: len(played) for key, played in roster.members.items() if key not in excluded}
            for team, roster in teams.items()
        }
        names = {team: roster.team.name or pair_name(roster, everyone.entrants) for team, roster in teams.items()}
        return Standing(Contest(list(teams), order, members).only(teams), names, figures, numbers)

    def _order(self, figures: dict[int, Contender], number: int | None, standings: str) -> list[list[int]]:
        placings = rank(figures.values(), lots(self._tournament, self.series[number] if number else None, standings))
        return [[each.key for each in equals] for _rank, equals in groupby(placings, lambda each: each.rank)]
