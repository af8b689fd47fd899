"""What the staff decide about phones: whether tables may use them, with which code, and who answers a call."""

from django.utils.translation import gettext as _

from scoresheets.models import Sheet, Tournament
from scoresheets.models.sheets import new_code
from scoresheets.refusals import Refusal
from scoresheets.services.actors import Actor, Right, require
from scoresheets.services.log import Action, log
from scoresheets.services.sheets import changing, mark_complete, require_reason
from scoresheets.services.writing import writing


def allow_phones(tournament: Tournament, allowed: bool, *, by: Actor) -> None:
    """Switching off keeps every game that has arrived."""
    with writing():
        require(by, Right.ORGANISE)
        tournament.phone_entry = allowed
        if Tournament.objects.filter(pk=tournament.pk).exclude(phone_entry=allowed).update(phone_entry=allowed):
            log(tournament, Action.SETTINGS_SAVED, by=by, after={"phone_entry": allowed})


def show_live_standings(tournament: Tournament, shown: bool, *, by: Actor) -> None:
    with writing():
        require(by, Right.ORGANISE)
        Tournament.objects.filter(pk=tournament.pk).update(live_standings=shown)


def replace_code(sheet: Sheet, *, seen: str, by: Actor) -> None:
    """Replaces the code that the page showed, so a double click does it once. The paper has to be printed again."""
    with writing():
        require(by, Right.ADMINISTER)
        if Sheet.objects.filter(pk=sheet.pk, code=seen).update(code=new_code(), printed_for=[]):
            log(sheet, Action.CODE_REPLACED, by=by)


def answer_call(sheet: Sheet, *, by: Actor) -> None:
    with writing():
        require(by, Right.ENTER)
        Sheet.objects.filter(pk=sheet.pk).update(referee_called_at=None)


def give_back(sheet: Sheet, *, reason: str, version: int, by: Actor) -> None:
    """For a sheet that was handed in too soon: it stops counting, and its table can enter games again."""
    require(by, Right.RULE)
    reason = require_reason(reason)
    with changing(sheet, Action.GIVEN_BACK, version=version, by=by, reason=reason, typing=False) as content:
        if content.foot:
            raise Refusal(_("The totals of this sheet were typed at the desk, so it cannot go back to the table."))
        if content.sheet.handed_in_at:
            mark_complete(content.sheet, False)
            Sheet.objects.filter(pk=sheet.pk).update(sent_back="")
