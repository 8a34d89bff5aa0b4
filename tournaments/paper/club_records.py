"""A picture cannot be rewritten, so anonymising deletes it."""

from django.utils.translation import gettext_lazy as _

from clubs import registry
from tournaments.models import Photo
from tournaments.paper.photos.keeping import photos_forget

registry.FORGETTERS.append(photos_forget)
registry.WRITINGS.append(
    registry.Writing(_("Photos of lists"), Photo, "name", "tournament__club", "tournament")
)
