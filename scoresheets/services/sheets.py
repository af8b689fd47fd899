"""The frame around every change to what a sheet says: guard, score, count the version up, log."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db.models import F
from django.utils.translation import gettext as _

from scoresheets.models import Game, Round, Sheet
from scoresheets.queries.sheets import SheetContent, content_of
from scoresheets.queries.snapshots import difference, snapshot
from scoresheets.refusals import Refusal, Stale
from scoresheets.rules import limits
from scoresheets.rules.dealing import round_of
from scoresheets.rules.rows import book_rows
from scoresheets.rules.written import WrittenFoot
from scoresheets.services.actors import Actor, Right, require
from scoresheets.services.log import Action, log
from scoresheets.services.scoring import store_results
from scoresheets.services.writing import writing


@contextmanager
def changing(
    sheet: Sheet, action: Action, *, version: int | None, by: Actor, reason: str = ""
) -> Iterator[SheetContent]:
    """Hands out the sheet as it is now. A save that changes nothing always succeeds, so a repeated one is harmless."""
    with writing():
        require(by, Right.ENTER)
        content = content_of(sheet)
        old = snapshot(content)
        yield content
        changed = content_of(sheet)
        before, after = difference(old, snapshot(changed))
        if not after:
            return
        require_unlocked(content.sheet)
        advance_version(content.sheet, version)
        store_results(changed)
        if by.account:
            changed.sheet.typists.add(by.account)
        log(changed.sheet, action, by=by, reason=reason, before=before, after=after)


def require_unlocked(sheet: Sheet) -> None:
    if sheet.is_locked:
        message = _("Table %(table)d is checked and locked. A referee can reopen it.")
        raise Refusal(message % {"table": sheet.table})


def advance_version(sheet: Sheet, version: int | None) -> None:
    """`version` is the one the user saw; None where nobody looked at the sheet first."""
    seen = Sheet.objects.filter(pk=sheet.pk, version=sheet.version if version is None else version)
    if not seen.update(version=F("version") + 1):
        raise stale()


def stale() -> Stale:
    return Stale(_("Someone else has changed this sheet in the meantime. Compare, then save again."))


def put_foot(content: SheetContent, foot: WrittenFoot | None) -> None:
    """Onto the sheet and its seats, unsaved."""
    if foot and len(foot.tallies) != content.sheet.size:
        raise stale()
    for index, seat in enumerate(content.seats):
        tally = foot.tallies[index] if foot else None
        figures = (tally.points, tally.won, tally.lost) if tally else (None, None, None)
        seat.written_points, seat.written_won, seat.written_lost = figures
        seat.written_total = foot.totals[index] if foot else None
    content.sheet.written_passed, content.sheet.written_played = (foot.passed, foot.played) if foot else (None, None)


def write_foot(content: SheetContent, foot: WrittenFoot | None) -> None:
    put_foot(content, foot)
    for seat in content.seats:
        seat.save(update_fields=["written_points", "written_won", "written_lost", "written_total"])
    content.sheet.save(update_fields=["written_passed", "written_played"])


def mark_complete(sheet: Sheet, complete: bool) -> None:
    sheet.games_complete = complete
    sheet.save(update_fields=["games_complete"])


def remove_games(content: SheetContent) -> None:
    for game in content.games:
        game.state = Game.State.REMOVED
    content.sheet.games.update(state=Game.State.REMOVED)
    mark_complete(content.sheet, False)


def arrange_games(sheet: Sheet, games: Sequence[Game]) -> None:
    """Give all of a sheet's games, new ones too, the position, dealer and round that follow from this order."""
    live = [game for game in games if game.state != Game.State.REMOVED]
    if len(live) > limits.GAMES_PER_SHEET:
        raise Refusal(_("A sheet holds at most %(limit)d games.") % {"limit": limits.GAMES_PER_SHEET})
    stored = [(game, (game.position, game.dealer, game.round_id)) for game in games if game.pk]
    booked = book_rows([game.written for game in live], sheet.size, sheet.tournament.scoring.edition)
    numbers = [round_of(row.turn, sheet.size) for row in booked]
    rounds = {each.number: each for each in sheet.rounds.all()}
    new_rounds = Round.objects.bulk_create(Round(sheet=sheet, number=n) for n in sorted(set(numbers) - set(rounds)))
    rounds |= {each.number: each for each in new_rounds}
    for game, row, number in zip(live, booked, numbers, strict=True):
        game.dealer, game.round = row.dealer, rounds[number]
    for position, game in enumerate(games, 1):
        game.position = position
    moved = [game for game, place in stored if place != (game.position, game.dealer, game.round_id)]
    Game.objects.bulk_update(moved, ["position", "dealer", "round"])
    Game.objects.bulk_create(game for game in games if not game.pk)
