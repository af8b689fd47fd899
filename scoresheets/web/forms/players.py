from dataclasses import fields
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from scoresheets.models import Player
from scoresheets.names import PersonName
from scoresheets.rules import limits
from scoresheets.rules.categories import Born, Category
from scoresheets.services.players import Particulars
from scoresheets.spreadsheets.births import parse_born
from scoresheets.web.forms.fields import FigureField, NameField
from scoresheets.wording.births import born_text
from scoresheets.wording.rankings import RANKINGS


class BornField(forms.Field):
    def prepare_value(self, value: Any) -> Any:
        return born_text(value) if isinstance(value, Born) else value

    def to_python(self, value: Any) -> Born | None:
        try:
            return parse_born(value or "")
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class PlayerForm(forms.Form):
    first_name = NameField(label=_("First name"), required=False, autofocus=True)
    last_name = NameField(label=_("Last name"))
    club = NameField(label=_("Club"), required=False, suggestions="clubs")
    born = BornField(
        label=_("Year or date of birth"), required=False, help_text=_("For the juniors' and the seniors' list.")
    )
    gender = forms.ChoiceField(label=_("Gender"), choices=[("", "–"), *Player.Gender.choices], required=False)
    keeps_list = forms.BooleanField(label=_("Is willing to keep the list"), required=False)
    initials_only = forms.BooleanField(label=_("Show only initials on public pages"), required=False)
    is_guest = forms.BooleanField(label=_("Guest"), required=False)

    def name(self) -> PersonName:
        return PersonName(self.cleaned_data["first_name"], self.cleaned_data["last_name"])

    def particulars(self) -> Particulars:
        return Particulars(**{field.name: self.cleaned_data[field.name] for field in fields(Particulars)})


class ClubForm(forms.Form):
    name = NameField(label=_("Name of the club"))


class ParticipantForm(forms.Form):
    start_number = FigureField(1, limits.START_NUMBER, label=_("Start number"))
    club = NameField(label=_("Club in this tournament"), required=False, suggestions="clubs")
    fixed_table = FigureField(
        1, limits.TABLE_NUMBER, label=_("Fixed table"), required=False, help_text=_("For someone who cannot move.")
    )
    categories = forms.TypedMultipleChoiceField(
        label=_("Also ranked among"),
        choices=[(each.value, RANKINGS[each]) for each in Category],
        coerce=Category,
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "options"}),
    )
