"""Pages and their files travel compressed, since a hall's Wi-Fi is slow."""

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware

TEXTS = ("text/html", "text/css", "text/javascript", "application/json", "image/svg+xml")


class CompressionMiddleware(GZipMiddleware):
    """Leaves alone downloads, which are packed already, and the answers to hands."""

    def process_request(self, request: HttpRequest) -> None:
        # Compressing marks an ETag as weak, and WhiteNoise would not know it again.
        if known := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = known.removeprefix("W/")

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_text = response.get("Content-Type", "").startswith(TEXTS)
        if request.method == "GET" and response.status_code == 200 and is_text:
            return super().process_response(request, response)
        return response
