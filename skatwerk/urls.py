from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.urls import include, path
from django.views.i18n import JavaScriptCatalog, set_language

import play.urls
import tournaments.urls
from skatwerk.health import healthz
from skatwerk.manual.views import manual
from support.outages import needs_no_database

urlpatterns = [
    path("healthz", healthz),
    path("admin/", admin.site.urls),
    path("api/v1/", include("skatwerk.api_urls")),
    path("language/", login_not_required(set_language), name="set_language"),
    path(
        "catalogue.js",
        needs_no_database(login_not_required(JavaScriptCatalog.as_view(packages=["skatwerk"]))),
        name="catalogue",
    ),
    path("manual/", manual, name="manual"),
    path("manual/<slug:chapter>/", manual, name="manual-chapter"),
    path("", include("support.made_files.views")),
    path("", include("clubs.urls")),
    path("", include(tournaments.urls)),
    path("", include(play.urls)),
]

socket_urlpatterns = [*tournaments.urls.socket_urlpatterns, *play.urls.socket_urlpatterns]
