from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from clubs.access import may_allow_phones
from support import network
from support.models import Installation


def phones(request: HttpRequest) -> HttpResponse:
    if not may_allow_phones(request):
        raise PermissionDenied
    hosts, back = network.lan_hosts(), request.GET.get("back", "")
    back = back if url_has_allowed_host_and_scheme(back, None) else ""
    if request.method == "POST":
        if request.POST.get("host") in hosts:
            Installation.change(chosen_host=request.POST["host"])
        else:
            Installation.change(allow_phones=bool(request.POST.get("allow")))
        # Without a network there is more to do, and this page says what.
        if "from_desk" in request.POST and back.startswith("/") and network.shared_address():
            said = _("Phones can connect now."), request.get_full_path(), _("Test it with a phone")
            messages.success(request, format_html('{} <a href="{}">{}</a>', *said))
            return redirect(back)
        return redirect(request.get_full_path())
    context = {
        "allowed": network.phones_allowed(),
        "always_open": network.always_open(),
        "address": network.shared_address(),
        "test_link": network.shared_link(reverse("phone-test")),
        "hosts": hosts,
        "port": network.listening.port,
        "back": back,
    }
    return render(request, "clubs/phones.html", context)


@login_not_required
def phone_test(request: HttpRequest) -> HttpResponse:
    return render(request, "clubs/phone_test.html")
