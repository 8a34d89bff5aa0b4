"""Whatever a release could be called by still exists. Additions pass."""

import pytest
from django.urls import Resolver404, resolve

from skatwerk.urls import socket_urlpatterns
from tests.released import library, surface
from tests.released.compatibility import api_breaks, command_breaks, name_breaks
from tests.released.pins import VERSIONS, pinned

pytestmark = pytest.mark.parametrize("version", VERSIONS)


@pytest.fixture
def released(version):
    return pinned(version, "surface.json")


def is_page(address):
    try:
        return bool(resolve(surface.example_of(address)))
    except Resolver404:
        return False


def is_socket(address):
    return any(each.resolve(surface.example_of(address)[1:]) for each in socket_urlpatterns)


def test_the_api_takes_every_request_and_answers_with_every_field(version):
    assert sorted(set(api_breaks(pinned(version, "openapi.json.gz"), surface.schema()))) == []


def test_every_page_keeps_its_address(released):
    assert [address for address in released["pages"] if not is_page(address)] == []


def test_every_socket_keeps_its_address(released):
    assert [address for address in released["sockets"] if not is_socket(address)] == []


def test_every_command_keeps_its_flags(released):
    assert list(command_breaks(released["commands"], surface.commands())) == []


@pytest.mark.processes
def test_every_variable_is_still_read(released):
    assert set(released["variables"]) - set(surface.variables()) == set()


def test_a_task_that_waits_in_the_queue_still_runs(released):
    assert list(name_breaks(released["tasks"], surface.tasks())) == []


@pytest.mark.processes
def test_skatcore_keeps_its_names_and_signatures(version):
    names = pinned(version, "skatcore.json.gz")
    assert list(name_breaks(names, library.descriptions(names))) == []


def test_no_released_migration_is_edited(released):
    today = surface.migrations()
    assert [path for path, sha in released["migrations"].items() if today.get(path) != sha] == []
