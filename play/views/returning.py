from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from play.access.rooms import requested_room
from play.joining import ask_for_seat_back
from play.views.guests import for_guests


@for_guests
@require_POST
def take_back(request: HttpRequest, code: str, number: int) -> HttpResponse:
    granted = requested_room(request, code)
    ask_for_seat_back(request, granted, number)
    return redirect(granted.room)
