"""Where the templates, static files, translations and the manual lie."""

from pathlib import Path

_package = Path(__file__).resolve().parent
# A wheel carries the assets inside the package; a checkout has them beside it.
ASSETS = _package / "assets" if (_package / "assets").is_dir() else _package.parent
