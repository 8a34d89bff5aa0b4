"""The names by which people and programs reach the code that is imported, as plain values."""

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

from django.apps import apps
from django.core.management import get_commands, load_command_class
from django.urls import URLResolver
from drf_spectacular.generators import SchemaGenerator

import skatwerk
from skatwerk.celery import app as celery
from tests.released.library import parameters_of

ROOT = Path(skatwerk.__file__).parent.parent
BORROWED_COMMANDS = {"changepassword", "createsuperuser", "drf_create_token"}
# Some variables are read only beside another. Loading the settings connects to nothing.
EVERY_OPTION = {
    "EMAIL_URL": "consolemail://",
    "EMAIL_FROM": "skat@example.org",
    "SKATWERK_VOICE_SERVERS": "turn:localhost",
    "SKATWERK_TURN_USER": "user",
    "SKATWERK_TURN_PASSWORD": "password",
}
PRINT_VARIABLES_READ = """
import os
read = type(os.environ).__getitem__
type(os.environ).__getitem__ = lambda self, name: print(name) or read(self, name)
import skatwerk.settings
"""


def schema():
    return SchemaGenerator().get_schema(public=True)


def addresses(patterns, prefix="/"):
    for each in patterns:
        address = prefix + str(each.pattern)
        if not isinstance(each, URLResolver) or each.app_name == "admin":
            yield address
        else:
            yield from addresses(each.url_patterns, address)


def example_of(address):
    return re.sub(r"<[^>]+>", "Ab-3_x", re.sub(r"<(int|year):\w+>", "2025", address))


def commands():
    """By command, its flags and its positional arguments, which count from #1."""
    found = {}
    for name, app in get_commands().items():
        if (app == "skatwerk" and name != "makemessages") or name in BORROWED_COMMANDS:
            actions = load_command_class(app, name).create_parser("skatwerk", name)._actions
            positional = [each for each in actions if not each.option_strings]
            found[name] = {
                flag: {
                    "takes_value": each.nargs != 0,
                    "required": each.required,
                    "choices": each.choices and sorted(each.choices),
                }
                for each in actions
                for flag in each.option_strings or [f"#{positional.index(each) + 1}"]
            }
    return found


def variables():
    """Those that the settings really read, without the ones that only libraries know."""
    command, environment = [sys.executable, "-c", PRINT_VARIABLES_READ], os.environ | EVERY_OPTION
    read = subprocess.check_output(command, cwd=ROOT, env=environment, text=True).split()
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("skatwerk/**/*.py"))
    return sorted({name for name in read if f'"{name}"' in source})


def tasks():
    celery.loader.import_default_modules()
    own = {name: task for name, task in celery.tasks.items() if not name.startswith("celery.")}
    return {name: {"parameters": parameters_of(task.run)} for name, task in own.items()}


def migrations():
    """Read as text, so that a checkout's line endings do not count."""
    return {
        path.relative_to(ROOT).as_posix(): hashlib.sha256(
            path.read_text("utf-8").encode()
        ).hexdigest()
        for path in ROOT.glob("*/migrations/0*.py")
    }


def tables():
    models = apps.get_models(include_auto_created=True)
    return {each._meta.label_lower: each._meta.db_table for each in models if not each._meta.proxy}
