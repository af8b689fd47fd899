"""Filters for the hall's pages."""

import math
from datetime import datetime

import segno
from django import template
from django.utils import timezone
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.filter
def milliseconds_until(end: datetime) -> int:
    """Pages count down from this, so that the viewer's own time of day does not matter."""
    return max(0, round((end - timezone.now()).total_seconds() * 1000))


@register.filter
def countdown(milliseconds: int) -> str:
    minutes, seconds = divmod(math.ceil(milliseconds / 1000), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


@register.filter
def qr_code(address: str) -> SafeString:
    """Holds nothing but the code's own lines."""
    return mark_safe(segno.make_qr(address, error="m").svg_inline(omitsize=True, light="#fff", svgclass="qr"))
