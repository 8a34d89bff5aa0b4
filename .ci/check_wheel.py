"""Fail unless a wheel holds every file that an installation needs: code, assets and fonts."""

import subprocess
import sys
from pathlib import PurePosixPath
from zipfile import ZipFile

ASSETS = ("templates", "static", "locale", "docs/manual")
NOT_INSTALLED = {"benchmarks", "installer", "tests"}


def needed() -> set[str]:
    listed = subprocess.check_output(["git", "ls-files", "-z"], text=True).split("\0")[:-1]
    paths = [PurePosixPath(name) for name in listed]
    packages = {path.parts[0] for path in paths if path.parts[1:] == ("__init__.py",)}
    packages -= NOT_INSTALLED
    assets = [path for path in paths if any(map(path.is_relative_to, ASSETS))]
    assets += [path.with_suffix(".mo") for path in assets if path.suffix == ".po"]
    in_packages = {str(path) for path in paths if path.parts[0] in packages}
    return in_packages | {f"skatwerk/assets/{path}" for path in assets}


if __name__ == "__main__":
    missing = sorted(needed() - set(ZipFile(sys.argv[1]).namelist()))
    sys.exit("\n".join(f"The wheel lacks {name}" for name in missing) or None)
