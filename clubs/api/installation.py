"""What the operator sets for this computer."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.response import Response

from support import network
from support.api import Body
from support.models import Installation
from support.routes import Route


class IsOperator(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        return bool(request.user.is_superuser)


class PhonesBody(Body):
    allow_phones = serializers.BooleanField()
    hosts = serializers.ListField(child=serializers.CharField(), read_only=True)
    host = serializers.IPAddressField(
        source="chosen_host",
        required=False,
        write_only=True,
        help_text="Which of the `hosts` phones reach. Any other leaves the choice to Skatwerk.",
    )
    address = serializers.CharField(read_only=True, help_text="Empty when no phone can connect.")


class Phones(Route):
    permission_classes = [IsOperator]

    @extend_schema(responses=PhonesBody)
    def get(self, request: Request) -> Response:
        return Response(
            {
                "allow_phones": network.phones_allowed(),
                "address": network.shared_address(),
                "hosts": network.lan_hosts(),
            }
        )

    @extend_schema(request=PhonesBody, responses=PhonesBody)
    def put(self, request: Request) -> Response:
        """With `--lan` or a public address, phones get in whatever this says."""
        Installation.change(**PhonesBody.read(request))
        return self.get(request)
