"""Changing, repeating and deleting a list that friends keep."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from support.forms import posted, refusals_on
from support.stale_forms import editing
from tournaments.lists.access import list_access
from tournaments.lists.forms.lists import ListChangeForm
from tournaments.lists.services import private_lists
from tournaments.lists.services.lists import LIST_LIMIT
from tournaments.lists.views.lists import open_list


@login_not_required
def change(request: HttpRequest, list_id: int) -> HttpResponse:
    access = list_access(visitor_of(request), list_id=list_id)
    score_list, author = access.score_list, access.writer()
    if not score_list.is_private:
        return redirect(score_list)
    form = editing(ListChangeForm(posted(request), score_list))
    if form.is_valid():
        with refusals_on(form):
            private_lists.list_change(score_list=score_list, author=author, **form.settings)
            return redirect(score_list)
    context = {"form": form, "title": _("Change the list"), "score_list": score_list}
    return render(request, "lists/change.html", context | {"back": score_list.get_absolute_url()})


@login_not_required
@require_POST
def again(request: HttpRequest, list_id: int) -> HttpResponse:
    access = list_access(visitor_of(request), list_id=list_id)
    access.writer()
    LIST_LIMIT.spend(request.META["REMOTE_ADDR"])
    return open_list(request, private_lists.list_start_again(score_list=access.score_list))


@login_not_required
@require_POST
def delete(request: HttpRequest, list_id: int) -> HttpResponse:
    access = list_access(visitor_of(request), list_id=list_id)
    private_lists.list_delete(score_list=access.score_list, author=access.writer())
    messages.success(request, _("The list has been deleted."))
    return redirect("home")
