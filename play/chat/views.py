from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from play.chat.services import series_chat_choose
from tournaments.events.access.tournaments import desk_series


@require_POST
def series_chat(request: HttpRequest, series_id: int) -> HttpResponse:
    series = desk_series(visitor_of(request), series_id)
    series_chat_choose(series=series, mode=request.POST.get("chat", ""))
    messages.success(request, _("The chat setting applies to all tables from now on."))
    return redirect("series-online", series.pk)
