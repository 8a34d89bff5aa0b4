"""Build hook: compile the translations without gettext, and carry the assets into the wheel."""

from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AssetsHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        for catalogue in root.glob("locale/*/LC_MESSAGES/*.po"):
            polib.pofile(catalogue).save_as_mofile(str(catalogue.with_suffix(".mo")))
        if version != "editable":
            for folder in ("templates", "static", "locale", "docs/manual"):
                build_data["force_include"][str(root / folder)] = f"skatwerk/assets/{folder}"
