"""Pages that ask a signed-in official for the password again. Wrong ones count as they do at the sign-in."""

from collections.abc import Iterator
from contextlib import contextmanager

from axes.handlers.proxy import AxesProxyHandler
from django.contrib.auth.signals import user_login_failed
from django.http import HttpRequest
from django.utils.translation import gettext as _

from scoresheets.refusals import Refusal, WrongPassword
from scoresheets.web.lookups import account_of


@contextmanager
def counting_wrong_passwords(request: HttpRequest) -> Iterator[None]:
    """Otherwise whoever finds the laptop signed in could guess without end, and then sign in that name."""
    credentials = {"username": account_of(request).username}
    if not AxesProxyHandler.is_allowed(request, credentials):
        raise Refusal(_("Too many wrong passwords. Wait two minutes, then try again."))
    try:
        yield
    except WrongPassword:
        user_login_failed.send(__name__, credentials=credentials, request=request)
        raise
