from django.test import Client
from django.urls import reverse

from clubs.models import Member, Role
from clubs.services.members import member_create
from tests.factories import PASSWORD, make_account, make_club


def test_add_search_edit_and_deactivate(desk, club):
    page = reverse("members", args=[club.pk])
    desk.post(page, {"first_name": "Jürgen", "last_name": "Müller"})
    assert "Jürgen Müller" in desk.get(page, {"q": "MULLER"}).text

    member = Member.objects.get(person__last_name="Müller")
    changes = {
        "first_name": "Jörg",
        "last_name": "Müller",
        "member_number": "007",
        "role": "member",
    }
    desk.post(reverse("member", args=[club.pk, member.pk]), changes, follow=True)
    assert "Müller" not in desk.get(page).text
    assert "Jörg Müller" in desk.get(page, {"q": "007", "inactive": "on"}).text


def test_a_refused_form_names_the_cause_and_keeps_what_was_typed(desk, club):
    member_create(club=club, last_name="Groß", member_number="1")
    other = member_create(club=club, last_name="Klein")
    typed = {"last_name": "Kleiner", "member_number": "1", "role": "member", "is_active": "on"}
    page = desk.post(reverse("member", args=[club.pk, other.pk]), typed).text
    assert "Groß already has this member number." in page
    assert 'value="Kleiner"' in page
    assert Member.objects.get(pk=other.pk).person.last_name == "Klein"


def test_a_new_organizer_without_an_account_is_offered_an_invitation(desk, club):
    page = reverse("member", args=[club.pk, member_create(club=club, last_name="Groß").pk])
    changes = {"last_name": "Groß", "role": "organizer", "is_active": "on"}
    assert desk.post(page, changes).url == page + "#account"
    assert desk.post(page, changes).url == reverse("members", args=[club.pk])


def test_an_invitation_gives_an_account_once(desk, club):
    member = member_create(club=club, last_name="Groß", role=Role.ORGANIZER)
    page = desk.post(reverse("member-invite", args=[club.pk, member.pk]), follow=True)
    link, guest = page.context["invitation"], Client()
    guest.post(link, {"username": "gross", "password1": PASSWORD, "password2": PASSWORD})
    assert guest.get(reverse("evening-new", args=[club.pk])).status_code == 200
    assert Client().get(link).status_code == 404


def test_an_invitation_on_the_admins_laptop_leads_through_signing_out(desk, club):
    member = member_create(club=club, last_name="Groß", role=Role.ORGANIZER)
    page = desk.post(reverse("member-invite", args=[club.pk, member.pk]), follow=True)
    assert "This link works on this computer only." in page.text

    opened = desk.get(page.context["invitation"])
    path = opened.request["PATH_INFO"]
    assert "Accept the invitation" not in opened.text
    assert f'name="next" value="{path}"' in opened.text
    assert "Accept the invitation" in desk.post(reverse("logout"), {"next": path}, follow=True).text


def test_a_link_that_others_can_open_bears_no_warning(desk, club, settings):
    settings.PUBLIC_URL = "https://skat.example"
    member = member_create(club=club, last_name="Groß")
    page = desk.post(reverse("member-invite", args=[club.pk, member.pk]), follow=True).text
    assert "https://skat.example/invitation/" in page and "this computer only" not in page


def test_only_this_clubs_admins_change_members(client, club):
    page = reverse("members", args=[club.pk])
    for user, status in [
        (make_account(club, Role.ORGANIZER), 403),
        (make_account(make_club("Pik Ass"), Role.ADMIN), 404),
    ]:
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        assert client.post(page, {"last_name": "Intruder"}).status_code == status
    assert not Member.objects.filter(person__last_name="Intruder").exists()
