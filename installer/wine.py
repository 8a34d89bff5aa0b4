"""A throwaway Windows: a Wine prefix with a screen of its own. Wine is not Windows."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

NOT_INHERITED = ("PYTHON", "SKATWERK_", "DJANGO_", "NUMBA_", "DATABASE_URL", "REDIS_URL", "WINE")
# Wine 8 lacks functions of the C runtime that NumPy calls, and Python hangs in its WMI.
# The last two would offer to download Mono and Gecko, and add Linux menu entries.
OVERRIDES = "ucrtbase=n,b;wbemprox=d;mscoree,mshtml=d;winemenubuilder.exe=d"


class Wine:
    def __init__(self, prefix: Path, display: str) -> None:
        self.drive = prefix / "drive_c"
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith(NOT_INHERITED)}
        self.environment |= {
            "WINEPREFIX": str(prefix),
            "HOME": str(prefix / "home"),  # or Wine would use the real desktop
            "WINEDLLOVERRIDES": OVERRIDES,
            "WINEDEBUG": "-all",
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "TZ": "Europe/Berlin",
        }

    def speak(self, locale: str) -> None:
        """Wine takes Windows' language from the locale's name, so C.UTF-8 is lent that name."""
        lent = self.drive.parent / "locales" / f"{locale}.UTF-8"
        lent.parent.mkdir(exist_ok=True)
        lent.symlink_to("/usr/lib/locale/C.utf8")
        self.environment |= {"LOCPATH": str(lent.parent), "LC_ALL": lent.name}

    def start(self, *command: str | Path, cwd: Path) -> subprocess.Popen[bytes]:
        """Python under Wine takes only pipes as its streams."""
        return subprocess.Popen(
            ["wine", *command],
            env=self.environment,
            cwd=cwd,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def launch(self, *command: str | Path) -> None:
        """For a program with windows, which outlives the command and would hold its pipes."""
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        options: dict[str, Any] = {"env": self.environment, "cwd": self.drive, **nowhere}
        subprocess.run(["wine", *command], check=True, timeout=300, **options)

    def run(self, *command: str | Path, status: int = 0) -> str:
        process = self.start(*command, cwd=self.drive)
        output = process.communicate(timeout=300)[0].decode("cp1252", "replace")
        assert process.returncode == status, f"{command} gave {process.returncode}:\n{output}"
        return output.strip()


@contextmanager
def windows(prefix: Path) -> Iterator[Wine]:
    xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x768x24"]
    with subprocess.Popen(
        xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as screen:
        assert screen.stdout
        wine = Wine(prefix, f":{screen.stdout.readline().strip()}")
        quiet: dict[str, Any] = {"env": wine.environment, "stderr": subprocess.DEVNULL}
        (prefix / "home").mkdir(parents=True)
        try:
            # Wine's services would otherwise start again with each command, and hold its pipes.
            subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
            subprocess.run(["wine", "winecfg", "-v", "win10"], check=True, **quiet)
            _add_random_numbers(wine.drive / "windows" / "system32" / "bcryptprimitives.dll")
            yield wine
        finally:
            subprocess.run(["wineserver", "--kill"], check=False, **quiet)
            screen.terminate()


def _add_random_numbers(library: Path) -> None:
    """Packages written in Rust need this part of Windows 10, which Wine 8 has by an older name."""
    exports = library.with_suffix(".def")
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    link = ("ld", "-m", "i386pep", "--shared", "--entry", "0")
    subprocess.run([*link, "-o", library, exports], check=True)
