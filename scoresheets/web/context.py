"""What the frame around every page needs."""

from django.conf import settings
from django.http import HttpRequest

from scoresheets.queries.accounts import installation
from scoresheets.services.actors import Right
from scoresheets.services.demo import demo_password
from scoresheets.web.lookups import actor


def frame(request: HttpRequest) -> dict[str, object]:
    club = installation()
    signed_in = hasattr(request, "user") and request.user.is_authenticated
    return {
        "installation": club,
        "token_cookie": settings.CSRF_COOKIE_NAME,
        "may": {right.name.lower(): signed_in and actor(request).may(right) for right in Right},
        "demo_password": demo_password() if signed_in and club.is_demo else "",
    }
