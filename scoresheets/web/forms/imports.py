from base64 import b64decode, b64encode
from dataclasses import dataclass

from django import forms
from django.utils.translation import gettext_lazy as _

from scoresheets.rules import limits


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        help_text=_("CSV, xlsx, xls or ods"),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods"}),
    )

    def upload(self) -> Upload:
        """One byte more than the limit at most, which is enough to refuse a larger file."""
        file = self.cleaned_data["file"]
        return Upload(file.name, file.read(limits.FILE_BYTES + 1))


class PreviewedForm(forms.Form):
    """The page carries the file, so the server keeps nothing, and two tabs cannot mix up their files."""

    name = forms.CharField(widget=forms.HiddenInput)
    content = forms.CharField(widget=forms.HiddenInput)
    seen = forms.CharField(widget=forms.HiddenInput)

    @classmethod
    def carrying(cls, upload: Upload, seen: str) -> "PreviewedForm":
        return cls(initial={"name": upload.name, "content": b64encode(upload.content).decode(), "seen": seen})

    def clean_content(self) -> bytes:
        try:
            return b64decode(self.cleaned_data["content"], validate=True)
        except ValueError:
            raise forms.ValidationError(_("Choose another file")) from None

    def upload(self) -> Upload:
        return Upload(self.cleaned_data["name"], self.cleaned_data["content"])
