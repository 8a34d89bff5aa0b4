"""What lets a phone install Skatwerk, and open its lists without a network."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse

BRAND_COLOUR = "#14573f"


@login_not_required
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"cards/icon-{side}.png"), "sizes": f"{side}x{side}", "purpose": purpose}
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "name": "Skatwerk",
        "start_url": reverse("home"),
        "display": "standalone",
        "theme_color": BRAND_COLOUR,
        "background_color": BRAND_COLOUR,
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@login_not_required
def service_worker(request: HttpRequest) -> HttpResponse:
    """Not a static file, because a worker only governs the addresses below its own."""
    return HttpResponse(render_to_string("lists/service_worker.js"), "text/javascript")
