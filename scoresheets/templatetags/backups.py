from django import template

from scoresheets.services.backups.schedule import troubles
from scoresheets.wording.backups import REASONS, TROUBLES

register = template.Library()


@register.simple_tag
def backup_troubles() -> list[str]:
    return [str(TROUBLES[trouble]) for trouble in troubles()]


@register.filter
def backup_reason(reason: str) -> str:
    return str(REASONS[reason])
