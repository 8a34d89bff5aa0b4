#!/usr/bin/env python3
"""Set Skatwerk up in .venv and start it.

`python3 start.py test` runs the tests instead, and `python3 start.py COMMAND` any other command.

Standard library only: this runs before anything is installed.
"""

import hashlib
import os
import platform
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = (str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
IS_INTEL_MAC = (sys.platform, platform.machine()) == ("darwin", "x86_64")
# The newest Python for which every pinned package comes ready-made.
NEWEST_PYTHON = "3.13" if IS_INTEL_MAC else "3.14"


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
    names_a_command = arguments and not arguments[0].startswith("-")
    return hand_over("skatwerk", *([] if names_a_command else ["serve"]), *arguments)


def install(groups: "list[str]") -> None:
    if not make_venv():
        sys.exit("Creating .venv failed, see above. On Debian and Ubuntu, install python3-venv.")
    for group in groups:
        pinned = ROOT / "requirements" / f"{group}.txt"
        install_if_changed(group, [pinned], "--requirement", str(pinned))
    # Installing the project compiles its translations.
    project = [ROOT / "pyproject.toml", *sorted(ROOT.glob("locale/*/*/*.po"))]
    install_if_changed("skatwerk", project, "--no-deps", "--editable", str(ROOT))
    spell_root_in_ascii()


def make_venv() -> bool:
    if not PYTHON.exists():  # the first run, or the Python that made it is gone
        return step("Creating .venv", sys.executable, "-m", "venv", "--clear", str(VENV))
    if not (VENV / "installed-base").exists():  # an earlier attempt may have left it without pip
        return step("Completing .venv", str(PYTHON), "-m", "ensurepip")
    return True


def install_if_changed(name: str, sources: "list[Path]", *wanted: str) -> None:
    stamp = VENV / f"installed-{name}"
    # The folder counts too: an installed project points to where it lay.
    contents = [os.fsencode(ROOT), *(path.read_bytes() for path in sources)]
    digest = hashlib.sha256(b"".join(contents)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        if not step(f"Installing packages ({name})", *PIP, *wanted):
            sys.exit(f"Installing packages ({name}) failed. {cause_of_failure(*wanted)}")
        stamp.write_text(digest)


def cause_of_failure(*wanted: str) -> str:
    """Asks pip again, for ready-made packages only: a failed compiler hides what is missing."""
    probe = [*PIP, "--dry-run", "--no-deps", "--only-binary", ":all:", "--retries", "1", *wanted]
    said = subprocess.run(probe, capture_output=True, text=True, errors="replace").stderr
    if "Retrying (" in said or "Could not fetch URL" in said:
        return "Setting up needs the internet, once."
    missing = re.search(
        r"No matching distribution found for (\S+)|Package '(.+?)' requires a", said
    )
    if not missing:
        return "The reason is above."
    package = missing[1] or missing[2]
    # The Python that made .venv, which need not be the one that runs this.
    python = subprocess.check_output([str(PYTHON), "--version"], text=True).split()[1]
    if minor_of(python) > minor_of(NEWEST_PYTHON):
        return (
            f"Python {python} is too new for the package {package}. Install Python"
            f" {NEWEST_PYTHON}, delete the folder {VENV}, and run start.py with that Python."
        )
    return f"The package {package} is not to be had for Python {python} on this kind of computer."


def minor_of(version: str) -> int:
    return int(version.split(".")[1])


def spell_root_in_ascii() -> None:
    """pip leaves this folder's name in UTF-8, which Python 3.11 reads in Windows' code page."""
    packages = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
    for file in VENV.glob(f"{packages}/*skatwerk*.pth"):
        if not file.read_bytes().isascii():
            file.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n")


def step(title: str, *command: str) -> bool:
    print(f"{title} ...", file=sys.stderr, flush=True)
    return subprocess.call(command) == 0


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
