#!/usr/bin/env python3
"""Write the Windows installer into a folder. Runs on Linux, with pip, micromamba and NSIS."""

import argparse
import shutil
import struct
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from installer.bundle import ROOT, assemble

MOST_BYTES = 200_000_000
TOOLS = {"makensis": "Debian's package nsis", "micromamba": "conda-forge's package manager"}


def build(target: Path) -> Path:
    for tool, source in TOOLS.items():
        if not shutil.which(tool):
            sys.exit(f"The build needs {tool} on the PATH ({source}).")
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    target.mkdir(parents=True, exist_ok=True)
    installer = target.resolve() / f"Skatwerk-{version}-Setup.exe"
    with TemporaryDirectory() as scratch:
        program, removal = Path(scratch, "program"), Path(scratch, "removal.nsh")
        assemble(program)
        (program / "skatwerk.ico").write_bytes(icon_of(ROOT / "static/cards/icon-192.png"))
        removal.write_text(removal_of(program))
        values = {"VERSION": version, "PROGRAM": program, "REMOVAL": removal, "OUT": installer}
        defines = [f"-D{name}={value}" for name, value in values.items()]
        script = ROOT / "installer" / "skatwerk.nsi"
        subprocess.run(
            ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script], check=True
        )
    if (size := installer.stat().st_size) > MOST_BYTES:
        sys.exit(f"{installer} has {size:,} bytes, and may have {MOST_BYTES:,}.")
    return installer


def icon_of(png: Path) -> bytes:
    """An ICO file with one picture, which may be a PNG."""
    picture = png.read_bytes()
    width, height = struct.unpack_from(">II", picture, 16)
    return struct.pack("<3H4B2H2I", 0, 1, 1, width, height, 0, 0, 1, 32, len(picture), 22) + picture


def removal_of(program: Path) -> str:
    """By name, so that whatever else lies in the chosen folder stays."""
    return "".join(
        f'{"RMDir /r" if path.is_dir() else "Delete"} "$INSTDIR\\{path.name}"\n'
        for path in sorted(program.iterdir())
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    built = build(parser.parse_args().folder)
    print(f"{built} ({built.stat().st_size / 1e6:.0f} MB)")
