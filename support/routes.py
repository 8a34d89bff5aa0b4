"""The base of every API view, and fields that refuse what no database column could hold."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.utils.functional import cached_property
from rest_framework import serializers
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from support.api import Body
from support.money import MOST_CENTS
from support.prepared import LARGEST_ID
from support.text import tidy


class Route(APIView):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if any(isinstance(part, int) and part > LARGEST_ID for part in kwargs.values()):
            raise Http404

    @cached_property
    def pagination_class(self) -> type[PageNumberPagination] | None:
        """The schema reads this too: a list that answers a write comes in one piece."""
        return PageNumberPagination if self.request.method == "GET" else None

    def page(self, body: type[Body], rows: QuerySet[Any]) -> Response:
        pages = PageNumberPagination()
        shown = pages.paginate_queryset(rows, self.request, self)
        return pages.get_paginated_response(body(shown, many=True, context={"view": self}).data)


class Id(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=1, max_value=LARGEST_ID, **options)


class Line(serializers.CharField):
    """One line of text, measured as it will be stored."""

    def to_internal_value(self, data: Any) -> str:
        line = tidy(super().to_internal_value(data))
        if not line and not self.allow_blank:
            self.fail("blank")
        return line


class Some(serializers.ListField):
    """Any of the `choices`, each kept once."""

    def __init__(self, choices: Iterable[str], **options: Any) -> None:
        super().__init__(child=serializers.ChoiceField(list(choices)), max_length=20, **options)

    def to_internal_value(self, data: Any) -> list[str]:
        return list(dict.fromkeys(super().to_internal_value(data)))


class Cents(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=MOST_CENTS, **options)
