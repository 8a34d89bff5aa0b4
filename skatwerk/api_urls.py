from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

import tournaments.urls

# The split view serves its script apart, so the page needs no inline one.
reference = SpectacularSwaggerSplitView.as_view(
    url_name="api-schema", template_name="api_docs.html"
)

urlpatterns = [
    path("", include("support.made_files.api")),
    path("", include("clubs.api.urls")),
    path("", include(tournaments.urls.api_urlpatterns)),
    path("", include("play.api.urls")),
    path("schema/", SpectacularAPIView.as_view(), name="api-schema"),
    path("docs/", reference, name="api-docs"),
]
