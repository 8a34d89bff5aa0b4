from django.urls import reverse

from clubs.models import Club, Logo
from support.letterhead import Letterhead


def letterhead_of(club: Club, venue: str = "") -> Letterhead:
    logo = Logo.objects.filter(club=club).first()
    if logo is None:
        return Letterhead(club.name, venue)
    return Letterhead(club.name, venue, bytes(logo.png), reverse("logo", args=[logo.token]))
