from django import template

from clubs.access import visitor_of
from play.access.rooms import RoomAccess
from play.forms.lobby import DoorForm

register = template.Library()


@register.simple_tag(takes_context=True)
def door_form(context: template.RequestContext, granted: RoomAccess) -> DoorForm:
    return DoorForm(None, granted.room, visitor_of(context.request))
