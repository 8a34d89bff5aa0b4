"""The folder that gets installed: a Windows Python, the pinned packages, and their licences."""

import json
import os
import shutil
import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory

# The build needs nothing but Python and pip, so it borrows pip's reader of markers.
from pip._vendor.packaging.markers import Marker

ROOT = Path(__file__).resolve().parent.parent
RUNTIME = ROOT / "installer" / "runtime.txt"
PACKAGES = Path("Lib/site-packages")
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
LANGUAGES = ("de", "en")
UNUSED = (
    *("conda-meta", "etc", "include", "libs", "Scripts/*", "Tools"),
    *("**/*.pdb", "**/__pycache__"),
    *("Lib/ensurepip", "Lib/idlelib", "Lib/lib2to3", "Lib/test", "Lib/turtledemo"),
    *("Library/bin/*.exe", "Library/include", "Library/lib/*.lib", "Library/lib/tk*/demos"),
    # Scripts for the building computer, and the folder in which the project's wheel lay.
    *(f"{PACKAGES}/bin", f"{PACKAGES}/*/direct_url.json"),
    *(f"{PACKAGES}/numba/**/tests", f"{PACKAGES}/numpy/**/tests"),
    f"{PACKAGES}/cv2/opencv_videoio_ffmpeg*.dll",  # photos are no videos
)


def lines_of(pins: str) -> list[str]:
    return [line for line in map(str.strip, pins.splitlines()) if line and line[0] != "#"]


def python_version() -> str:
    return dict(pin.split("=") for pin in lines_of(RUNTIME.read_text()))["python"]


def pins_for_windows(requirements: str, python: str) -> list[str]:
    """pip would judge the markers by the computer that it runs on."""
    windows = {
        "os_name": "nt",
        "sys_platform": "win32",
        "platform_system": "Windows",
        "platform_machine": "AMD64",
        "python_version": python.rpartition(".")[0],
        "python_full_version": python,
        "implementation_name": "cpython",
        "implementation_version": python,
        "platform_python_implementation": "CPython",
    }
    parts = (line.partition(";") for line in lines_of(requirements))
    return [pin.strip() for pin, _, when in parts if not when or Marker(when).evaluate(windows)]


def add_python(folder: Path) -> None:
    create = ("micromamba", "create", "--yes", "--quiet", "--always-copy", "--no-deps")
    source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
    without_pip = os.environ | {"MAMBA_ADD_PIP_AS_PYTHON_DEPENDENCY": "false"}
    command = [*create, *source, "--prefix", str(folder), "--file", str(RUNTIME)]
    subprocess.run(command, env=without_pip, check=True)


def add_packages(folder: Path, requirements: Path, *wheels: Path) -> None:
    python = python_version()
    pins = pins_for_windows(requirements.read_text(), python)
    wanted = ("--platform", "win_amd64", "--python-version", python, "--only-binary", ":all:")
    install = (*PIP, "install", "--no-deps", "--no-compile", "--target", folder / PACKAGES)
    # Older pips would hold Requires-Python against their own Python. The pins have settled it.
    subprocess.run([*install, "--ignore-requires-python", *wanted, *pins, *wheels], check=True)


def assemble(folder: Path) -> None:
    add_python(folder)
    with TemporaryDirectory() as wheels:
        subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", wheels, ROOT], check=True)
        add_packages(folder, ROOT / "requirements" / "base.txt", *Path(wheels).glob("*.whl"))
    _add_licences(folder)
    _prune(folder)
    (folder / "Scripts").mkdir(exist_ok=True)
    command = '@"%~dp0..\\python.exe" -I -m skatwerk %*\n'
    (folder / "Scripts" / "skatwerk.cmd").write_text(command, newline="\r\n")


def _add_licences(folder: Path) -> None:
    """Wheels carry their own. conda-forge's packages keep theirs outside what they install."""
    index = ["Skatwerk contains these programs. Each is listed with its licence and its texts."]
    for record in sorted(folder.glob("conda-meta/*.json")):
        package = json.loads(record.read_text())
        texts = Path(package["extracted_package_dir"], "info", "licenses")
        kept = folder / "Licences" / package["name"]
        if texts.exists():  # SQLite is in the public domain, and has none
            shutil.copytree(texts, kept)
        title = f"{package['name']} {package['version']}: {package['license']}"
        index.append(_entry(title, [path for path in kept.rglob("*") if path.is_file()], folder))
    for wheel in sorted(distributions(path=[str(folder / PACKAGES)]), key=lambda d: d.name.lower()):
        about = wheel.metadata
        named = [
            *about.get_all("License-Expression", []),
            *(c.split(":: ")[-1] for c in about.get_all("Classifier", []) if "License ::" in c),
            *(text.partition("\n")[0] for text in about.get_all("License", [])),
            "see its texts",
        ]
        files = [
            folder / PACKAGES / file
            for file in wheel.files or []
            if any(word in str(file).lower() for word in ("licen", "copying", "notice"))
        ]
        index.append(_entry(f"{wheel.name} {wheel.version}: {named[0]}", files, folder))
    (folder / "Licences" / "README.txt").write_text("\n\n".join(index), "utf-8", newline="\r\n")


def _entry(title: str, files: list[Path], folder: Path) -> str:
    return "\n    ".join([title, *sorted(str(file.relative_to(folder)) for file in files)])


def _prune(folder: Path) -> None:
    unused = [path for pattern in UNUSED for path in folder.glob(pattern)]
    catalogues = folder.glob(f"{PACKAGES}/**/locale/*/LC_MESSAGES")
    unused += [path.parent for path in catalogues if path.parent.name not in LANGUAGES]
    for path in unused:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
