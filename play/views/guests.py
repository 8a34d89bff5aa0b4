"""What the pages that need no account have in common."""

from collections.abc import Callable
from functools import wraps

from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from clubs.access import visitor_of
from play.access.rooms import ShutOutError, may_use_rooms
from support.forms import posted

View = Callable[..., HttpResponse]


def for_guests(view: View) -> View:
    """Open to everyone, unless the operator requires an account."""

    @wraps(view)
    def guarded(request: HttpRequest, **route: str) -> HttpResponse:
        if may_use_rooms(visitor_of(request)):
            try:
                return view(request, **route)
            except ShutOutError:
                return render(request, "play/shut_out.html", status=403)
        return redirect_to_login(reverse("play") if posted(request) else request.get_full_path())

    return login_not_required(guarded)


def known_name(request: HttpRequest) -> str:
    user = visitor_of(request).user
    return request.session.get("player_name") or (user.username if user else "")
