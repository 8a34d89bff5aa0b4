from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from clubs.access import visitor_of
from clubs.models import User
from support.code_attempts import guesser_of
from support.forms import posted, refusals_on
from support.tokens import ROOM_CODE_LENGTH, clean_code
from tournaments.lists.forms.lists import CodeForm
from tournaments.lists.selectors.sheets import sheets_of
from tournaments.lists.services.codes import code_redeem
from tournaments.lists.views.lists import open_list
from tournaments.models import ScoreList

LISTS_SHOWN = 10


@login_not_required
def home(request: HttpRequest) -> HttpResponse:
    form = CodeForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            code = form.cleaned_data["code"]
            if len(clean_code(code)) == ROOM_CODE_LENGTH:
                return redirect(reverse("play", query={"code": code}))
            return open_list(request, code_redeem(code=code, guesser=guesser_of(request)))
    held = ScoreList.objects.filter(token__in=visitor_of(request).tokens).order_by("-pk")
    context = {
        "form": form,
        "sheets": sheets_of(list(held.select_related("table__series__tournament")[:LISTS_SHOWN])),
        "needs_setup": not User.objects.exists(),
    }
    return render(request, "home.html", context)
