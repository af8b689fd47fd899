"""Plays whole tournaments with invented players."""

import tomllib
from collections.abc import Callable
from itertools import product
from random import Random

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from scoresheets.models import Game, Participant, Player, Round, Seat, Series, Sheet, Tournament
from scoresheets.queries.participants import register
from scoresheets.queries.sheets import SheetContent
from scoresheets.refusals import Refusal
from scoresheets.rules.dealing import dealer_of
from scoresheets.rules.seating import draw_by_lot
from scoresheets.rules.simulation import play_sheet
from scoresheets.services.actors import Actor, Right, require
from scoresheets.services.participants import enrol, require_room
from scoresheets.services.players import Clubs
from scoresheets.services.scoring import take_results
from scoresheets.services.tournaments import Event, Terms, create_tournament
from scoresheets.services.writing import writing

ROUNDS = 12


def simulate(
    slug: str,
    *,
    players: int,
    series: int,
    chance: Random,
    by: Actor,
    on_series: Callable[[int], None] = lambda _n: None,
) -> Tournament:
    if players < 3:
        raise Refusal(_("A draw needs at least three participants."))
    require_room(players)
    with writing():
        require(by, Right.CHECK)  # its sheets arrive as checked
        event = Event(_("Simulation with invented players"), timezone.localdate(), published=True)
        tournament = create_tournament(event, Terms(rounds=ROUNDS), series=series, slug=slug, by=by)
        participants = enrol(tournament, invent_players(players, chance), by=by)
        for each in tournament.series.all():
            _play_series(each, participants, chance)
            on_series(each.number)
        return tournament


def invent_players(count: int, chance: Random) -> list[Player]:
    """Players invented before are used again, so that no two share a name."""
    words = tomllib.loads((settings.FIXTURES_FOLDER / "invented-names.toml").read_text(encoding="utf-8"))
    first_names, last_names = words["first"].split(), words["last"].split()
    if count > len(first_names) * len(last_names):
        last_names += [f"{one}-{other}" for one, other in product(last_names[:20], last_names[20:40])]
    known = {(p.first_name, p.last_name): p for p in register().filter(origin=Player.Origin.INVENTED)}
    clubs = list(map(Clubs().named, words["clubs"]))
    players = []
    for first, last in chance.sample(list(product(first_names, last_names)), count):
        new = Player(first_name=first, last_name=last, club=chance.choice(clubs), origin=Player.Origin.INVENTED)
        players.append(known.get((first, last), new))
    Player.objects.bulk_create(player for player in players if not player.pk)
    return players


def _play_series(series: Series, participants: list[Participant], chance: Random) -> None:
    """In bulk: saving 135,000 games one by one would take half an hour."""
    contents, rounds = [], []
    for table, people in enumerate(draw_by_lot(participants, chance), 1):
        size = len(people)
        sheet = Sheet(series=series, table=table, size=size, games_complete=True)
        rounds += (circuits := [Round(sheet=sheet, number=number) for number in range(1, ROUNDS + 1)])
        games = []
        for index, written in enumerate(play_sheet(size, ROUNDS, chance)):
            game = Game(
                sheet=sheet, round=circuits[index // size], position=index + 1, dealer=dealer_of(index + 1, size)
            )
            game.write(written)
            games.append(game)
        seats = [Seat(sheet=sheet, place=place, participant=each) for place, each in enumerate(people, 1)]
        contents.append(content := SheetContent(sheet, seats, games))
        take_results(content)
        sheet.state, sheet.checked_at = Sheet.State.CHECKED, timezone.now()
    Sheet.objects.bulk_create(content.sheet for content in contents)
    Seat.objects.bulk_create(seat for content in contents for seat in content.seats)
    Round.objects.bulk_create(rounds)
    Game.objects.bulk_create(game for content in contents for game in content.games)
