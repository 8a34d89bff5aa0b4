from django.urls import reverse

from clubs.models import Feature


def turned_on(club):
    club.refresh_from_db()
    return [feature for feature in Feature.values if club.has(feature)]


def test_the_settings_page_turns_features_on_and_off(desk, club):
    url = reverse("club-settings", args=[club.pk])
    assert turned_on(club) == []

    desk.post(url, {"name": club.name, "features": ["league", "watten"]})
    assert turned_on(club) == ["league", "watten"]

    desk.post(url, {"name": club.name})
    assert turned_on(club) == []
