"""Hundreds of spectators ask for the same thing. It is worked out once for each change; staff always get it afresh."""

from collections.abc import Callable, Hashable
from functools import wraps
from math import inf
from typing import TypeVar

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language

from scoresheets.queries.revisions import until_changed

T = TypeVar("T")
View = Callable[[HttpRequest, str], HttpResponse]


def shared(request: HttpRequest, key: Hashable, work_out: Callable[[], T], seconds: float = inf) -> T:
    return work_out() if request.user.is_authenticated else until_changed((key, get_language()), work_out, seconds)


def shared_page(seconds: float = inf) -> Callable[[View], View]:
    """For a public page that holds nothing of its visitor, not even a CSRF token. A search is one visitor's own."""

    def decorate(view: View) -> View:
        @wraps(view)
        def page(request: HttpRequest, slug: str) -> HttpResponse:
            if request.user.is_authenticated or request.GET.get("search"):
                return view(request, slug)
            response = shared(request, request.build_absolute_uri(), lambda: view(request, slug), seconds)
            return HttpResponse(response.content, status=response.status_code, headers=response.headers)

        return page

    return decorate
