"""Four eyes: a referee confirms what someone else entered."""

from django.utils import timezone
from django.utils.translation import gettext as _

from scoresheets.models import Sheet
from scoresheets.queries.sheets import all_sheets
from scoresheets.refusals import NotAllowed, Refusal
from scoresheets.services.actors import Actor, Right, require
from scoresheets.services.log import Action, log
from scoresheets.services.sheets import advance_version
from scoresheets.services.writing import writing


def has_entered(sheet: Sheet, actor: Actor) -> bool:
    return actor.account is not None and sheet.typists.filter(pk=actor.account.pk).exists()


def confirm_sheet(sheet: Sheet, *, version: int, by: Actor) -> None:
    with writing():
        require(by, Right.CHECK)
        sheet = all_sheets().get(pk=sheet.pk)
        if sheet.is_locked:
            return
        if sheet.state == Sheet.State.OPEN:
            raise Refusal(_("This sheet has not been entered in full yet."))
        if has_entered(sheet, by):
            raise NotAllowed(_("You entered this sheet, so someone else has to check it."))
        advance_version(sheet, version)
        sheet.state, sheet.checked_by, sheet.checked_at = Sheet.State.CHECKED, by.account, timezone.now()
        sheet.save(update_fields=["state", "checked_by", "checked_at"])
        log(sheet, Action.CONFIRMED, by=by)


def reopen_sheet(sheet: Sheet, *, reason: str, by: Actor) -> None:
    with writing():
        require(by, Right.CHECK)
        sheet = all_sheets().get(pk=sheet.pk)
        if not reason.strip():
            raise Refusal(_("Give a reason."), field="reason")
        if sheet.is_locked:
            unlock(sheet)
            advance_version(sheet, None)
            log(sheet, Action.REOPENED, by=by, reason=reason)


def unlock(sheet: Sheet) -> None:
    sheet.state, sheet.checked_by, sheet.checked_at = Sheet.State.ENTERED, None, None
    sheet.save(update_fields=["state", "checked_by", "checked_at"])
