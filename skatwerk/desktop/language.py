"""The window speaks the computer's language, from the same catalogue as the pages."""

import ctypes
import sys
from gettext import translation

from skatwerk.asset_folder import ASSETS


def _languages() -> list[str] | None:
    if sys.platform == "win32":
        # The low bits name the language, the high ones its country.
        is_german = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == 0x07
        return ["de" if is_german else "en"]
    return None  # gettext reads the environment


gettext = translation("django", ASSETS / "locale", _languages(), fallback=True).gettext
