"""The comparisons report each kind of loss, and no addition."""

import pytest

from tests.released.answers import differences
from tests.released.compatibility import api_breaks, command_breaks, name_breaks, signature_breaks
from tests.released.pins import pinned

GONE = object()
CLUBS, SCHEMAS = ("paths", "/api/v1/clubs/"), ("components", "schemas")
NEW_CLUB = (*SCHEMAS, "ClubBodyRequest")
NAME = (*NEW_CLUB, "properties", "name")


def edited(document, path, value):
    *above, key = path
    node = document
    for step in above:
        node = node[step]
    if value is GONE:
        del node[key]
    else:
        node[key] = value
    return document


def api_breaks_after(path, value):
    then, now = (pinned("1.0.0", "openapi.json.gz") for _ in range(2))
    for document in (then, now):
        document["paths"] = {CLUBS[1]: document["paths"][CLUBS[1]]}
    return set(api_breaks(then, edited(now, path, value)))


@pytest.mark.parametrize(
    ("path", "value", "loss"),
    [
        (CLUBS, GONE, "GET /api/v1/clubs/: is gone"),
        ((*CLUBS, "post"), GONE, "POST /api/v1/clubs/: is gone"),
        ((*CLUBS, "get", "parameters"), [], "query page: is gone"),
        ((*CLUBS, "post", "responses"), {"200": {}}, "201: is gone"),
        ((*SCHEMAS, "ClubBody", "properties", "is_demo"), GONE, "200 results is_demo: is gone"),
        ((*SCHEMAS, "FeaturesEnum", "enum"), ["jass"], "request features 'league': is gone"),
        (NAME, GONE, "request name: is gone"),
        ((*NEW_CLUB, "required"), ["name", "features"], "features is now required"),
        ((*NAME, "maxLength"), 9, "name: maxLength fell to 9"),
        ((*NAME, "minLength"), 2, "name: minLength rose to 2"),
        ((*NAME, "enum"), ["Pik As"], "name: has a new enum"),
        ((*NAME, "type"), "integer", "name: was string, is integer"),
    ],
)
def test_a_loss_in_the_api_is_reported(path, value, loss):
    assert any(each.endswith(loss) for each in api_breaks_after(path, value))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ((*CLUBS, "delete"), {"responses": {}}),
        ((*NEW_CLUB, "properties", "town"), {"type": "string"}),
        ((*NEW_CLUB, "required"), []),
        ((*NAME, "maxLength"), 5000),
        ((*SCHEMAS, "FeaturesEnum", "enum"), ["league", "duplicate", "jass", "watten", "tarock"]),
        ((*SCHEMAS, "ClubBody", "properties", "id", "type"), "number"),
    ],
)
def test_an_addition_to_the_api_passes(path, value):
    assert api_breaks_after(path, value) == set()


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        ("(a, b=..., d=..., *, c, e=...)", True),
        ("(a=..., b=..., c=...)", True),
        ("(a, *, c)", False),
        ("(a, b, *, c)", False),
        ("(a, d=..., b=..., *, c)", False),
        ("(a, b=..., *, c, d)", False),
        ("(a, /, b=..., *, c)", False),
        ("(x, b=..., *, c)", False),
    ],
)
def test_a_signature_must_take_every_earlier_call(now, fits):
    assert (list(signature_breaks("(a, b=..., *, c)", now, "f")) == []) is fits


def test_a_lost_name_and_a_changed_enum_value_are_reported():
    then = {"kept": {}, "lost": {}, "member": {"value": "1"}}
    now = {"kept": {}, "new": {}, "member": {"value": "2"}}
    assert [each.split(":")[0] for each in name_breaks(then, now)] == ["lost", "member"]


@pytest.mark.parametrize(
    ("path", "value", "losses"),
    [
        (("verify",), GONE, ["verify: is gone"]),
        (("serve", "--lan"), GONE, ["serve --lan: is gone"]),
        (("serve", "--lan", "takes_value"), True, ["serve --lan: is written differently"]),
        (("worker", "--queue", "choices"), ["slow"], ["worker --queue: has fewer choices"]),
        (("serve", "--new"), {"required": True}, ["serve --new: is now required"]),
        (("serve", "--new"), {"required": False}, []),
    ],
)
def test_a_loss_in_a_command_is_reported(path, value, losses):
    then, now = (pinned("1.0.0", "surface.json")["commands"] for _ in range(2))
    assert list(command_breaks(then, edited(now, path, value))) == losses


@pytest.mark.parametrize(
    ("rows", "losses"),
    [
        ([{"total": 730, "division": None}], []),
        ([{"total": 731}], ["standings rows 0 total: was 730, is 731"]),
        ([{}], ["standings rows 0 total: is gone"]),
        ([], ["standings rows: had 1 items, has 0"]),
    ],
)
def test_an_answer_may_only_gain_fields(rows, losses):
    assert list(differences({"rows": [{"total": 730}]}, {"rows": rows}, "standings")) == losses
