from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from scoresheets.models import Ruling, Tournament
from scoresheets.queries.participants import participants_of
from scoresheets.queries.progress import progress_of
from scoresheets.web.forms.fields import FigureField, ReasonField, radios
from scoresheets.web.forms.participant_field import ParticipantField
from scoresheets.wording.status import series_name

Kind = Ruling.Kind


class SanctionForm(forms.Form):
    uuid = forms.UUIDField(widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, tournament: Tournament, **options: Any) -> None:
        super().__init__(data, **options)
        self.series = {each.series.number: each.series for each in progress_of(tournament) if each.tables}
        kinds = {
            Kind.ADJUSTMENT: _("Penalty or correction points"),
            Kind.ZERO: _("Zero for a series"),
            Kind.EXCLUSION: _("Exclusion"),
        }
        self.fields |= {
            "participant": ParticipantField(list(participants_of(tournament)), label=_("Start number or name")),
            "kind": radios(_("What"), kinds, Kind, initial=Kind.ADJUSTMENT.value),
            "series": radios(
                _("Series"),
                {number: series_name(number) for number in self.series},
                lambda number: self.series[int(number)],
                initial=max(self.series, default=None),
                required=False,
            ),
            "amount": FigureField(label=_("Points"), help_text=_("With a minus for a penalty."), required=False),
            "reason": ReasonField(label=_("Reason")),
        }

    def clean_amount(self) -> int:
        return self.cleaned_data["amount"] or 0
