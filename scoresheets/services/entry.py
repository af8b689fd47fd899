"""Typing a sheet in: its foot, or game by game."""

from dataclasses import replace
from uuid import UUID

from django.utils.translation import gettext as _

from scoresheets.models import Game, Sheet
from scoresheets.queries.copies import foot_from_data
from scoresheets.queries.history import history
from scoresheets.queries.phone_lists import is_current
from scoresheets.queries.sheets import SheetContent, content_of
from scoresheets.queries.snapshots import GAME_FIELDS, game_from, game_key, snapshot
from scoresheets.refusals import Refusal
from scoresheets.rules.rows import book_rows
from scoresheets.rules.written import WrittenFoot, WrittenGame
from scoresheets.services.actors import Actor, Right, require
from scoresheets.services.log import Action
from scoresheets.services.sheets import (
    arrange_games,
    changing,
    mark_complete,
    record_change,
    remove_games,
    require_reason,
    stale,
    write_foot,
)
from scoresheets.services.writing import writing
from scoresheets.wording.findings import cause


def save_foot(sheet: Sheet, foot: WrittenFoot, *, version: int, by: Actor) -> SheetContent:
    with writing(unseen=True):
        require(by, Right.ENTER)
        content = content_of(sheet)
        old = snapshot(content)
        write_foot(content, foot)
        changed = replace(content)  # the typist waits for this, so it is not read again
        record_change(content, old, changed, Action.FOOT_SAVED, version=version, by=by)
        return changed


def add_game(
    sheet: Sheet,
    written: WrittenGame,
    *,
    uuid: UUID,
    before: UUID | None = None,
    version: int,
    by: Actor,
    read: SheetContent | None = None,
) -> SheetContent:
    """Append a game, or insert it, and return the sheet. The game that fills the series completes it.

    What the caller has `read` of the sheet is used if it still holds.
    """
    with writing(unseen=True):
        require(by, Right.ENTER)
        content = read if read and is_current(read) else content_of(sheet)
        if sent_before := Game.objects.filter(uuid=uuid).first():
            if sent_before not in content.games or sent_before.written != written:
                raise stale()
            return content
        following = content.games.index(_find(content, before)) if before else None
        require_possible(written, content, following)
        if before is None and content.scored.is_full:
            if version != content.sheet.version:
                raise stale()
            raise Refusal(_("All games of this series are entered. Choose a row to correct it."))
        old, games = snapshot(content), list(content.all_games)
        game = Game(uuid=uuid, sheet=content.sheet).write(written)
        games.insert(games.index(_find(content, before)) if before else len(games), game)
        arrange_games(content, games)
        changed = replace(content, all_games=games)  # the typist waits for this, so it is not read again
        if changed.scored.is_full:
            mark_complete(content.sheet, True)
            changed = replace(changed)
        record_change(content, old, changed, Action.GAME_ADDED, version=version, by=by)
        return changed


def correct_game(sheet: Sheet, uuid: UUID, written: WrittenGame, *, version: int, by: Actor) -> None:
    with changing(sheet, Action.GAME_CORRECTED, version=version, by=by) as content:
        game = _find(content, uuid)
        require_possible(written, content, content.games.index(game))
        game.write(replace(written, number=game.written_number)).save()


def remove_game(sheet: Sheet, uuid: UUID, *, version: int, by: Actor) -> None:
    with changing(sheet, Action.GAME_REMOVED, version=version, by=by) as content:
        for game in content.games:
            if game.uuid == uuid:
                game.state = Game.State.REMOVED
                game.save(update_fields=["state"])
                arrange_games(content, content.all_games)
                if len(content.games) == 1:
                    mark_complete(content.sheet, False)


def finish_games(sheet: Sheet, *, version: int, by: Actor) -> None:
    """For a sheet that ended early or has no fixed length: from now on its games count."""
    with changing(sheet, Action.FINISHED, version=version, by=by) as content:
        if not content.games:
            raise Refusal(_("No game has been entered yet."))
        mark_complete(content.sheet, True)


def clear_sheet(sheet: Sheet, *, version: int, by: Actor) -> None:
    """For figures typed under the wrong table. The log keeps them."""
    with changing(sheet, Action.CLEARED, version=version, by=by) as content:
        write_foot(content, None)
        remove_games(content)


def restore_sheet(sheet: Sheet, entry: int, *, version: int, reason: str, by: Actor) -> None:
    """Bring back what the sheet said after this log entry, as a new entry. Rulings stay as they are now."""
    with changing(sheet, Action.RESTORED, version=version, by=by, reason=require_reason(reason)) as content:
        state = next((event.state for event in history(content) if event.entry.pk == entry), None)
        if state is None:
            raise stale()
        voiding = {ruling.pk for ruling in content.rulings}
        for game in content.all_games:
            game.state = Game.State.REMOVED
            if values := state.get(game_key(game)):
                game.write(game_from(values).written)
                game.state = Game.State.VOID if game.voided_by_id in voiding else Game.State.COUNTED
        Game.objects.bulk_update(content.all_games, GAME_FIELDS)
        arrange_games(content, content.all_games)
        foot = foot_from_data(state.get("foot"))
        if foot and len(foot.tallies) != len(content.seats):
            raise Refusal(_("That state is from before the number of players changed. It cannot be brought back."))
        write_foot(content, foot)
        mark_complete(content.sheet, bool(state.get("complete")))


def require_possible(written: WrittenGame, content: SheetContent, row: int | None) -> None:
    """`row` is where the game would stand; None at the end. What a ruling sets needs no game to explain it."""
    games = content.written.games[:row]
    number = content.written.games[row].number if row is not None else None
    trial = replace(content.written, games=(*games, replace(written, number=number)), foot=None)
    booked = book_rows(trial, content.scored.scoring.edition)[-1]
    if booked.value is None:
        raise Refusal(cause(booked.findings[-1]))


def _find(content: SheetContent, uuid: UUID) -> Game:
    for game in content.games:
        if game.uuid == uuid:
            return game
    raise stale()
