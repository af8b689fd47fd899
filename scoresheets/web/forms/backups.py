from pathlib import Path
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoresheets.rules import limits


class UploadForm(forms.Form):
    file = forms.FileField(label=gettext_lazy("Backup file"))

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.too_large = _("The browser takes backups of up to %(limit)d MB. Use the command “skatclub restore”.") % {
            "limit": limits.BACKUP_BYTES // 1_000_000
        }
        self.fields["file"].widget.attrs |= {"data-limit": limits.BACKUP_BYTES, "data-too-large": self.too_large}

    def clean_file(self) -> Any:
        if self.cleaned_data["file"].size > limits.BACKUP_BYTES:
            raise forms.ValidationError(self.too_large)
        return self.cleaned_data["file"]


class SecondFolderForm(forms.Form):
    folder = forms.CharField(
        label=gettext_lazy("Path of a folder"),
        help_text=gettext_lazy("On Windows, a stick is called something like E:\\"),
        max_length=500,
    )

    def clean_folder(self) -> Path:
        text = self.cleaned_data["folder"].strip('"')  # Windows' "Copy as path" adds them
        return Path(text + "\\" if text.endswith(":") else text)
