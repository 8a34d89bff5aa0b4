from django import template
from django.db.models import QuerySet
from django.http import HttpRequest

from clubs.access import visitor_of
from tournaments.hall.access import own_entrants
from tournaments.hall.selectors.hall import surname_first
from tournaments.models import Entrant, Tournament

register = template.Library()


@register.simple_tag
def own_entrants_in(tournament: Tournament, request: HttpRequest) -> QuerySet[Entrant]:
    return (
        own_entrants(visitor_of(request))
        .filter(tournament=tournament)
        .select_related("person", "partner")
    )


register.filter(surname_first)
