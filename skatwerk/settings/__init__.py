"""One set of settings for both shapes.

docs/operators/operating.md lists the environment variables.
"""

from skatwerk.settings.api import *  # noqa: F403
from skatwerk.settings.base import *  # noqa: F403
from skatwerk.settings.security import *  # noqa: F403
from skatwerk.settings.shape import *  # noqa: F403
from skatwerk.settings.voice import *  # noqa: F403
