from django import forms
from django.utils.translation import gettext_lazy as _

from scoresheets.rules import limits
from scoresheets.web.forms.fields import FigureField, NameField


class PlayerForm(forms.Form):
    first_name = NameField(label=_("First name"), required=False, autofocus=True)
    last_name = NameField(label=_("Last name"))
    club = NameField(label=_("Club"), required=False, suggestions="clubs")


class ClubForm(forms.Form):
    name = NameField(label=_("Name of the club"))


class EnrolForm(forms.Form):
    name = NameField(label=_("First and last name"), suggestions="players", autofocus=True)
    club = NameField(label=_("Club"), required=False, suggestions="clubs")


class ParticipantForm(forms.Form):
    start_number = FigureField(1, limits.START_NUMBER, label=_("Start number"))
    club = NameField(label=_("Club in this tournament"), required=False, suggestions="clubs")
    is_playing = forms.BooleanField(
        label=_("Plays on"), required=False, help_text=_("Without the tick, further draws leave this player out.")
    )
