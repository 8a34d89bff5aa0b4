"""What the harness needs from the computer that it runs on."""

import os
import shutil
import socket
import time

import pytest

LOOPBACK = "127.0.0.1"


def program(name, *folders):
    found = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    return found or lacking(name)


def lacking(name):
    """A user's machine may lack it. CI may not, unless it runs these tests in a later step."""
    required = os.environ.get("CI") and name != os.environ.get("CI_INSTALLS_LATER")
    (pytest.fail if required else pytest.skip)(f"{name} is not installed")


def free_port():
    with socket.create_server((LOOPBACK, 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def wait_for(condition, what="the condition", seconds=60):
    """The first true result of `condition`."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Waited {seconds} s in vain for {what}"
        time.sleep(0.03)
    return result
