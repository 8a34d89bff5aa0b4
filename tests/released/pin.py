"""Pin the code of this checkout as a release: `python -m tests.released.pin VERSION`."""

import gzip
import json
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import django

from tests.harness.server import Server
from tests.released import library
from tests.released.answers import answers_of
from tests.released.pins import FOLDER, MADE_AT, OPENED_AT, VERSIONS, environment_at
from tests.released.scene import Scene


def save(path, value):
    content = json.dumps(value, indent=1, sort_keys=True, ensure_ascii=False).encode() + b"\n"
    path.write_bytes(gzip.compress(content, mtime=0) if path.suffix == ".gz" else content)


def pin_data(target, scratch):
    server = Server(scratch, **environment_at(MADE_AT))
    server.api.headers["Connection"] = "close"  # as for the scene's visitors
    try:
        scene = Scene(server.install().start("--demo")).build()
        answers_of(server.api, scene)  # waits until every ranking is stored
        server.manage("backup", target / "backup.skatwerk")
        server.kill()
        server.manage("verify")
        shutil.make_archive(target / "data", "xztar", server.data, owner="root", group="root")

        server.environment |= environment_at(OPENED_AT)
        server.start()
        for private in scene.lists:
            server.api.post("lists/open/", json={"token": private["token"]}).raise_for_status()
        save(target / "answers.json.gz", answers_of(server.api, scene))
        handed_out = ("links", "revoked", "codes", "lists", "session")
        account = {"username": server.username, "password": server.password, "token": server.token}
        secrets = {name: getattr(scene, name) for name in handed_out} | {"account": account}
        save(target / "handed-out.json", secrets)
        server.check_log()
    finally:
        server.close()


def pin_surface(target):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from skatwerk import urls
    from tests.released import surface

    print(f"Pinning the code in {surface.ROOT}")
    save(target / "openapi.json.gz", surface.schema())
    save(target / "skatcore.json.gz", library.descriptions(library.public_names()))
    pages = {each for each in surface.addresses(urls.urlpatterns) if "/api/v1/" not in each}
    reached_by = {
        "pages": sorted(pages | {"/api/v1/docs/", "/api/v1/schema/"}),
        "sockets": sorted(surface.addresses(urls.socket_urlpatterns)),
        "commands": surface.commands(),
        "variables": surface.variables(),
        "tasks": surface.tasks(),
        "migrations": surface.migrations(),
        "tables": surface.tables(),
    }
    save(target / "surface.json", reached_by)


def main(version):
    if version in VERSIONS:
        sys.exit(f"{version} is pinned already.")
    target = FOLDER / version
    target.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        pin_data(target, Path(scratch))
    pin_surface(target)  # last, since its file marks the pin as whole


if __name__ == "__main__":
    main(*sys.argv[1:])
