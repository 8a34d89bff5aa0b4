"""`python -m skatwerk`, but without the packages that only the tests and the linters install.

They would hide that a package is missing from what users install.
"""

import re
import runpy
import sys
from pathlib import Path

REQUIREMENTS = Path(__file__).resolve().parents[2] / "requirements"


def packages_in(*names):
    text = "".join((REQUIREMENTS / f"{name}.txt").read_text(encoding="utf-8") for name in names)
    return {name.replace("-", "_") for name in re.findall(r"^([\w-]+)==", text, re.MULTILINE)}


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(packages_in("test", "lint") - packages_in("server")))
    runpy.run_module("skatwerk", run_name="__main__", alter_sys=True)
