"""Typing a sheet in: its foot, or game by game."""

from dataclasses import replace
from uuid import UUID

from django.utils.translation import gettext as _

from scoresheets.models import Game, Sheet
from scoresheets.queries.sheets import SheetContent, content_of
from scoresheets.refusals import Refusal
from scoresheets.rules.booking import book
from scoresheets.rules.written import WrittenFoot, WrittenGame
from scoresheets.services.actors import Actor
from scoresheets.services.log import Action
from scoresheets.services.sheets import arrange_games, changing, mark_complete, remove_games, stale, write_foot
from scoresheets.wording.findings import cause


def save_foot(sheet: Sheet, foot: WrittenFoot, *, version: int, by: Actor) -> None:
    with changing(sheet, Action.FOOT_SAVED, version=version, by=by) as content:
        write_foot(content, foot)


def add_game(
    sheet: Sheet, written: WrittenGame, *, uuid: UUID, before: UUID | None = None, version: int, by: Actor
) -> None:
    """Append a game, or insert it. The game that fills the series completes the sheet."""
    with changing(sheet, Action.GAME_ADDED, version=version, by=by) as content:
        if sent_before := Game.objects.filter(uuid=uuid).first():
            if sent_before not in content.games or sent_before.written != written:
                raise stale()
            return
        require_possible(written, content)
        if before is None and content.scored.is_full:
            if version != content.sheet.version:
                raise stale()
            raise Refusal(_("All games of this series are entered. Choose a row to correct it."))
        game, games = Game(uuid=uuid, sheet=content.sheet).write(written), list(content.all_games)
        games.insert(games.index(_find(content, before)) if before else len(games), game)
        arrange_games(content.sheet, games)
        if content_of(sheet).scored.is_full:
            mark_complete(content.sheet, True)


def correct_game(sheet: Sheet, uuid: UUID, written: WrittenGame, *, version: int, by: Actor) -> None:
    with changing(sheet, Action.GAME_CORRECTED, version=version, by=by) as content:
        require_possible(written, content)
        game = _find(content, uuid)
        game.write(replace(written, number=game.written_number)).save()


def remove_game(sheet: Sheet, uuid: UUID, *, version: int, by: Actor) -> None:
    with changing(sheet, Action.GAME_REMOVED, version=version, by=by) as content:
        for game in content.games:
            if game.uuid == uuid:
                game.state = Game.State.REMOVED
                game.save(update_fields=["state"])
                arrange_games(content.sheet, content.all_games)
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


def require_possible(written: WrittenGame, content: SheetContent) -> None:
    booking = book(written, content.sheet.size, content.scored.scoring.edition)
    if booking.value is None and booking.finding:
        raise Refusal(cause(booking.finding))


def _find(content: SheetContent, uuid: UUID) -> Game:
    for game in content.games:
        if game.uuid == uuid:
            return game
    raise stale()
