#!/usr/bin/env python3
"""Set Skatwerk up in .venv and start it. `python3 start.py test` runs the tests instead.

Standard library only: this runs before anything is installed.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is the message for an older Python)
        sys.exit("Skatwerk needs Python 3.11 or newer: https://www.python.org/downloads/")
    testing = arguments[:1] == ["test"]
    groups = ["base", "test"] if testing else ["base"]
    if os.environ.get("DATABASE_URL"):
        groups.append("server")
    install(groups)
    if testing:
        os.chdir(ROOT)
        # Of two -n, the later counts.
        return hand_over("pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:])
    return hand_over("skatwerk", "serve", *arguments)


def install(groups: "list[str]") -> None:
    if not PYTHON.exists():  # the first run, or the Python that made it is gone
        step("Creating .venv", sys.executable, "-m", "venv", "--clear", str(VENV))
    elif not (VENV / "installed-base").exists():  # an earlier attempt may have left it without pip
        step("Completing .venv", str(PYTHON), "-m", "ensurepip")
    pip = (str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    for group in groups:
        pinned = ROOT / "requirements" / f"{group}.txt"
        step_if_changed(group, [pinned], *pip, "--requirement", str(pinned))
    # Installing the project compiles its translations.
    project = [ROOT / "pyproject.toml", *sorted(ROOT.glob("locale/*/*/*.po"))]
    step_if_changed("skatwerk", project, *pip, "--no-deps", "--editable", str(ROOT))


def step_if_changed(name: str, sources: "list[Path]", *command: str) -> None:
    stamp = VENV / f"installed-{name}"
    # The folder counts too: an installed project points to where it lay.
    contents = [os.fsencode(ROOT), *(path.read_bytes() for path in sources)]
    digest = hashlib.sha256(b"".join(contents)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        step(f"Installing packages ({name})", *command)
        stamp.write_text(digest)


def step(title: str, *command: str) -> None:
    print(f"{title} ...", flush=True)
    if subprocess.call(command):
        sys.exit(f"{title} failed, see above. Setting up needs the internet, once.")


def hand_over(module: str, *arguments: str) -> int:
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name != "nt":  # so that signals reach the server itself; Windows cannot do this
        os.execv(command[0], command)
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
