from django.http import HttpRequest
from django.template import Library
from django.urls import reverse
from django.utils.translation import get_language

from skatwerk.manual.chapters import explanations

register = Library()


@register.filter
def help_address(request: HttpRequest | None) -> str:
    """What explains this page, or else the contents. Error pages may have no request."""
    route = request.resolver_match.view_name if request and request.resolver_match else ""
    return explanations(get_language()).get(route) or reverse("manual")
