"""How the schema describes a route that answers with a file."""

from collections.abc import Callable

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema

from support.api import Body
from support.downloads import CONTENT_TYPES

Handler = Callable[..., HttpResponse]


def file_schema(extension: str, *query: type[Body]) -> Callable[[Handler], Handler]:
    responses = {(200, CONTENT_TYPES[extension]): OpenApiTypes.BINARY}
    return extend_schema(tags=["files"], parameters=list(query), responses=responses)
