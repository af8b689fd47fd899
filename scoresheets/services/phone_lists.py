"""All that a table may do with its code. Nothing here takes a sheet: the code names the only one in reach."""

from dataclasses import replace
from uuid import UUID

from django.db import IntegrityError
from django.utils import timezone
from django.utils.translation import gettext as _

from scoresheets.models import Game, Sheet
from scoresheets.names import tidy
from scoresheets.queries.phone_lists import as_ruled, basis_of, content_by_code
from scoresheets.queries.sheets import SheetContent, content_of
from scoresheets.queries.snapshots import snapshot
from scoresheets.refusals import NotAllowed, Refusal, Stale
from scoresheets.rules import limits
from scoresheets.rules.booking import book
from scoresheets.rules.offers import as_chosen
from scoresheets.rules.rows import ruling_for
from scoresheets.rules.written import WrittenGame
from scoresheets.services import recent_sheets
from scoresheets.services.actors import Actor
from scoresheets.services.log import Action
from scoresheets.services.sheets import arrange_games, mark_complete, record_change, require_reason
from scoresheets.services.writing import writing
from scoresheets.wording.findings import cause

_MOST_ROWS = 2 * limits.GAMES_PER_SHEET  # removed games too, which are kept


def add_game(chosen: WrittenGame, *, uuid: UUID, number: int, basis: str, by: Actor) -> SheetContent:
    """Only ever as the game `number` that the phone meant. Unlike at the desk, the last game completes nothing."""
    with writing(unseen=True):
        content = recent_sheets.take(by.code)
        if any(game.uuid == uuid for game in content.all_games):
            return content
        _require_open(content.sheet)
        if number != content.scored.next_number or basis != basis_of(content):
            raise _overtaken()
        if content.scored.is_full:
            raise Refusal(_("All games of this series are entered."))
        if len(content.all_games) >= _MOST_ROWS:
            raise Refusal(_("Too many games were taken back on this sheet. Please go on on paper."))
        game = Game(uuid=uuid, sheet=content.sheet).write(_playable(chosen, content, len(content.games), number))
        # Built in memory: reading the sheet again would double the time for which all other tables wait.
        changed = replace(content, all_games=[*content.all_games, game])
        try:
            arrange_games(content, changed.all_games)
        except IntegrityError:  # another sheet has a game of this id
            raise Refusal(_("This game cannot be saved. Discard it, and enter it again.")) from None
        record_change(content, snapshot(content), changed, Action.GAME_ADDED, version=None, by=by)
        now = timezone.now()
        _note(
            content.sheet, phone_began_at=content.sheet.phone_began_at or now, phone_saved_at=now, back_on_paper=False
        )
        recent_sheets.keep(changed)
        return changed


def correct_game(uuid: UUID, chosen: WrittenGame, *, was: WrittenGame, note: str = "", by: Actor) -> SheetContent:
    """`was` is what the phone showed. Any game but the last needs a note."""
    with writing(unseen=True):
        content = content_by_code(by.code)
        row = next((row for row, game in enumerate(content.games) if game.uuid == uuid), None)
        if row is not None and as_chosen(content.games[row].written) == chosen:
            return content
        row = _changeable(content, row, was)
        if row < len(content.games) - 1 and not tidy(note):
            raise Refusal(_("An earlier game is changed only with a note. Say what was wrong."), field="reason")
        old, game = snapshot(content), content.games[row]
        written = _playable(chosen, content, row, content.scored.games[row].turn)
        game.write(replace(written, number=game.written_number)).save()
        changed, reason = content_of(content.sheet), require_reason(note) if tidy(note) else ""
        record_change(content, old, changed, Action.GAME_CORRECTED, version=None, by=by, reason=reason)
        return changed


def remove_game(uuid: UUID, *, was: WrittenGame, by: Actor) -> SheetContent:
    """Only the last one: without an earlier one, every later game would have another dealer."""
    with writing(unseen=True):
        content = content_by_code(by.code)
        row = next((row for row, game in enumerate(content.games) if game.uuid == uuid), None)
        if row is None:
            return content
        if _changeable(content, row, was) < len(content.games) - 1:
            raise Refusal(_("Only the last game can be taken back, and another one has followed it."))
        old = snapshot(content)
        Game.objects.filter(pk=content.games[row].pk).update(state=Game.State.REMOVED)
        changed = content_of(content.sheet)
        record_change(content, old, changed, Action.GAME_REMOVED, version=None, by=by)
        return changed


def hand_in(*, version: int, by: Actor) -> SheetContent:
    """Signs the foot that the table saw at this version. From now on the sheet counts, and the code only reads."""
    with writing(unseen=True):
        content = content_by_code(by.code)
        if content.sheet.handed_in_at:
            return content
        _require_open(content.sheet)
        if version != content.sheet.version:
            raise Stale(_("The list has changed in the meantime. Look at the result again, then hand it in."))
        if not content.games:
            raise Refusal(_("No game has been entered yet."))
        old = snapshot(content)
        mark_complete(content.sheet, True)
        _note(content.sheet, handed_in_at=timezone.now(), back_on_paper=False)
        changed = content_of(content.sheet)
        record_change(content, old, changed, Action.HANDED_IN, version=version, by=by)
        return changed


def call_referee(called: bool, *, by: Actor) -> SheetContent:
    """Calling again keeps the table's place among those that wait."""
    with writing():
        content = content_by_code(by.code)
        if called:
            _require_open(content.sheet)
        _note(content.sheet, referee_called_at=(content.sheet.referee_called_at or timezone.now()) if called else None)
        return content


def go_on_paper(on_paper: bool, *, by: Actor) -> SheetContent:
    """Tells the desk to expect a paper sheet. The games so far stay."""
    with writing(unseen=True):
        content = content_by_code(by.code)
        _require_open(content.sheet)
        _note(content.sheet, back_on_paper=on_paper)
        return content


def _require_open(sheet: Sheet) -> None:
    if sheet.state != Sheet.State.OPEN:
        raise NotAllowed(_("This sheet has been handed in. Only the desk can change it now."))


def _overtaken() -> Stale:
    return Stale(_("The list was changed elsewhere in the meantime."))


def _changeable(content: SheetContent, row: int | None, was: WrittenGame) -> int:
    _require_open(content.sheet)
    if row is None or as_chosen(content.games[row].written) != was:
        raise _overtaken()
    if content.scored.games[row].ruled:
        raise Refusal(_("The referee has decided this game. Only the referee can change it."))
    return row


def _playable(chosen: WrittenGame, content: SheetContent, row: int, number: int) -> WrittenGame:
    """Paper may hold impossible games. A phone offers none, and so none is taken from it."""
    ruled = ruling_for(content.written, row, number)
    if ruled and chosen == as_chosen(as_ruled(ruled)):
        return as_ruled(ruled)
    booking = book(chosen, content.lineup.columns(number), content.scored.scoring.edition)
    if booking.finding:
        raise Refusal(cause(booking.finding))
    if chosen.seat in content.lineup.deal(number).resting and number not in content.written.misdealt:
        raise Refusal(_("Seat %(seat)d sits out in game %(number)d.") % {"seat": chosen.seat, "number": number})
    return chosen


def _note(sheet: Sheet, **facts: object) -> None:
    for name, value in facts.items():
        setattr(sheet, name, value)
    sheet.save(update_fields=facts)
