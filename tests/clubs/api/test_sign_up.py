from rest_framework.test import APIClient

from clubs.services.accounts import invitation_issue
from clubs.services.members import member_create
from tests.api_clients import API, ok
from tests.factories import PASSWORD


def test_while_signing_up_is_closed_an_invitation_opens_it_once(club):
    def sign_up(username, **more):
        said = {"username": username, "password": PASSWORD, **more}
        return APIClient().post(f"{API}/sign-up/", said)

    invitation_issue(member=(member := member_create(club=club, last_name="Brandt")))
    assert sign_up("inge").status_code in (401, 403)
    ok(sign_up("inge", invitation="made-up"), 404)
    ok(sign_up("inge", invitation=" "), 400)
    account = ok(sign_up("inge", invitation=member.invitation_token), 201)
    assert [each["id"] for each in account["memberships"]] == [member.pk]
    ok(sign_up("olaf", invitation=member.invitation_token), 404)
