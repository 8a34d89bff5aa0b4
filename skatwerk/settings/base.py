"""Apps, templates, languages and logging."""

from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import django_stubs_ext
import tzlocal
from django.core.exceptions import ImproperlyConfigured
from environ import Env

from skatwerk.asset_folder import ASSETS

django_stubs_ext.monkeypatch()
_env = Env()

DEBUG = _env.bool("SKATWERK_DEBUG", default=False)
ROOT_URLCONF = "skatwerk.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "skatwerk",
    "play",
    "tournaments",
    "clubs",
    "support",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "rest_framework.authtoken",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "support.middleware.ContentSecurityPolicyMiddleware",
    "support.compression.CompressionMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "support.outages.UnusableDatabaseMiddleware",
    "support.sent_forms.SentFormMiddleware",
    "support.sessions.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "tournaments.events.access.admission.AdmissionMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "support.middleware.RefusalMiddleware",
    "support.outages.OutageMiddleware",
    "axes.middleware.AxesMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "clubs.context_processors.navigation",
                "clubs.context_processors.storage",
            ],
            "libraries": {
                # Each feature keeps its own.
                "partners": "tournaments.lists.templatetags.partners",
                "skat": "tournaments.lists.templatetags.skat",
                "lots": "tournaments.side_rankings.templatetags",
                "club_entries": "tournaments.club_entries.templatetags",
                "cut": "tournaments.cut.templatetags",
                "navigation": "tournaments.events.templatetags",
                "hall": "tournaments.hall.templatetags",
                "seasons": "tournaments.seasons.templatetags",
                "league": "tournaments.league.templatetags",
                "manual": "skatwerk.manual.templatetags",
            },
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "support.templatetags.display",
                "support.templatetags.preloading",
            ],
        },
    }
]
FORM_RENDERER = "support.forms.Renderer"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static", ("manual", ASSETS / "docs" / "manual")]
# Served from where they lie, so that there is no collectstatic step.
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False  # only our own pages load them

LANGUAGE_CODE = "en"
LANGUAGES = [("de", "Deutsch"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LOCALE_PATHS = [ASSETS / "locale"]
try:
    # Not every computer has a name for its zone.
    TIME_ZONE = _env.str("SKATWERK_TIME_ZONE", default="") or tzlocal.get_localzone_name() or "UTC"
    ZoneInfo(TIME_ZONE)
except (ZoneInfoNotFoundError, ValueError, OSError) as error:
    raise ImproperlyConfigured(
        "The time zone is unknown. Set SKATWERK_TIME_ZONE to one such as Europe/Berlin."
    ) from error

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "timed": {
            "class": "support.logs.LinkHidingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"terminal": {"class": "logging.StreamHandler", "formatter": "timed"}},
    "root": {"handlers": ["terminal"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "WARNING"},
        # Refused requests are everyday business, and their paths may hold access links.
        "django.request": {"level": "ERROR"},
        "django.security.csrf": {"level": "ERROR"},
    },
}
