"""Fail unless the German catalogues hold exactly the source's messages, each one translated."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = Path("locale/de/LC_MESSAGES")
DOMAINS = ("django", "djangojs")
NOT_SHOWN_TO_USERS = (".*", "__pycache__", "benchmarks", "docs", "locale", "node_modules", "tests")


def entries(path: Path) -> dict[tuple[str, ...], polib.POEntry]:
    found = polib.pofile(path) if path.exists() else []
    return {(e.msgctxt or "", e.msgid, e.msgid_plural): e for e in found if not e.obsolete}


def problems(source: Path, domain: str) -> list[str]:
    extract = [sys.executable, "manage.py", "makemessages", "-l", "de", "-d", domain, "-v", "0"]
    subprocess.run(extract, cwd=source, check=True)
    catalogue = CATALOGUES / f"{domain}.po"
    needed, kept = entries(source / catalogue), entries(ROOT / catalogue)
    translated = {key for key, entry in kept.items() if entry.translated()}
    found = [f"{catalogue} lacks: {key[1]}" for key in sorted(needed.keys() - translated)]
    found += [f"{catalogue} no longer needs: {key[1]}" for key in sorted(kept.keys() - needed)]
    if kept and subprocess.call(
        ["msgfmt", "--check-format", "-o", source / "mo", ROOT / catalogue]
    ):
        found.append(f"{catalogue} has a translation with the wrong placeholders")
    return found


def main() -> str | None:
    with tempfile.TemporaryDirectory() as folder:
        # In a copy, since extracting rewrites the catalogues.
        source = Path(folder, "source")
        shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(*NOT_SHOWN_TO_USERS))
        (source / "locale").mkdir()
        return "\n".join(line for domain in DOMAINS for line in problems(source, domain)) or None


if __name__ == "__main__":
    sys.exit(main())
