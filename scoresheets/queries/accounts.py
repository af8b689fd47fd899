from scoresheets.models import Account, Installation

UNNAMED_CLUB = "skatclub"


def installation() -> Installation:
    """Commands work before the first set-up, so there may be no row yet."""
    return Installation.objects.first() or Installation(club_name=UNNAMED_CLUB)


def needs_setup() -> bool:
    return not Account.objects.exists()
