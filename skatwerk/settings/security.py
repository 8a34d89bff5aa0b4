"""Accounts, cookies and the limits on what a request may send."""

import re
from datetime import timedelta
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env

_env = Env()

PUBLIC_URL = _env.str("SKATWERK_PUBLIC_URL", default="").rstrip("/")
if PUBLIC_URL:
    # Pages link to each other from the root, so a path would lead nowhere.
    if not re.fullmatch(r"https?://[^/?#\s]+", PUBLIC_URL):
        raise ImproperlyConfigured(
            "SKATWERK_PUBLIC_URL must look like https://skat.example, without a path."
        )
    ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname, "localhost", "127.0.0.1"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
else:
    # A laptop's address changes with every hall. No link is ever built from the Host header.
    ALLOWED_HOSTS = ["*"]

if PUBLIC_URL.startswith("https://"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

AUTH_USER_MODEL = "clubs.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
ROOMS_NEED_ACCOUNT = _env.bool("SKATWERK_ROOMS_NEED_ACCOUNT", default=False)
OPEN_SIGN_UP = _env.bool("SKATWERK_OPEN_SIGN_UP", default=False)
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
# The session also holds the lists that a browser without an account may open.
SESSION_COOKIE_AGE = 365 * 24 * 3600
SESSION_ENGINE = "support.sessions"

# Mail serves only to reset a password. Without it, a club's admin hands over a link.
SENDS_MAIL = bool(_env.str("EMAIL_URL", default=""))
if SENDS_MAIL:
    vars().update(_env.email_url("EMAIL_URL"))
    DEFAULT_FROM_EMAIL = _env.str("EMAIL_FROM")
EMAIL_TIMEOUT = 10
PASSWORD_RESET_TIMEOUT = 24 * 3600

# A whole hall shares one address, so the address alone locks nobody out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 8
AXES_COOLOFF_TIME = timedelta(minutes=10)
# Or whoever keeps trying, with the right password too, would never get in.
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "429.html"

DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * 1024 * 1024
# Seating by hand sends one field per entrant.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
