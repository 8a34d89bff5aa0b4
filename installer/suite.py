"""Run the tests with the installer's Python under Wine. Arguments go to pytest."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from installer.bundle import PACKAGES, ROOT, add_packages, add_python
from installer.wine import windows

# Wine 8 ends a program that calls it. Without it, shutil copies by reading and writing.
WITHOUT_COPYFILE2 = "import _winapi\ndel _winapi.CopyFile2\n"


def main(arguments: list[str]) -> int:
    with TemporaryDirectory() as scratch, windows(Path(scratch, "wine")) as wine:
        python = wine.drive / "Python"
        add_python(python)
        add_packages(python, ROOT / "requirements" / "test.txt")
        (python / PACKAGES / "sitecustomize.py").write_text(WITHOUT_COPYFILE2)
        pytest = ("-m", "pytest", "--ignore", "tests/installer")  # the build runs on Linux
        with wine.start(python / "python.exe", *pytest, *arguments, cwd=ROOT) as tests:
            assert tests.stdout
            while output := os.read(tests.stdout.fileno(), 4096):
                os.write(sys.stdout.fileno(), output)
        return tests.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
