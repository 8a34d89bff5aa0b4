"""What is typed about a division."""

from django.utils.translation import gettext_lazy as _

from clubs import registry
from clubs.registry import Writing
from tournaments.models import Division

registry.WRITINGS += [
    Writing(_("Division"), Division, "name", "tournament__club", "tournament"),
    Writing(_("Goods as prizes"), Division, "goods", "tournament__club", "tournament"),
]
