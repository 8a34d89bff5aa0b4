"""Routes that answer with a file, and how the schema describes them."""

from collections.abc import Callable

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny

from support.api import Body
from support.downloads import CONTENT_TYPES
from support.routes import Route

Handler = Callable[..., HttpResponse]


def file_schema(extension: str, *query: type[Body]) -> Callable[[Handler], Handler]:
    responses = {(200, CONTENT_TYPES[extension]): OpenApiTypes.BINARY}
    return extend_schema(tags=["files"], parameters=list(query), responses=responses)


class FileRoute(Route):
    # A table's link and a public results page have no account: the view decides.
    permission_classes = [AllowAny]
