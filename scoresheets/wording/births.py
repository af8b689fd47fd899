from django.utils.translation import get_language

from scoresheets.rules.categories import Born


def born_text(born: Born | None) -> str:
    """In a spelling that can be typed back in."""
    if born is None or born.day is None:
        return str(born.year) if born else ""
    return f"{born.day:%d.%m.%Y}" if get_language() == "de" else born.day.isoformat()
