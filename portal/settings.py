"""Django's settings, from the environment. docs/sysop.md lists the variables."""

from hashlib import sha256
from importlib.metadata import entry_points
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import lazy

from portal.core.assets import PLAIN_URL, stamped_url
from portal.core.environment import faults
from portal.core.folders import FILES, data_folder, stored_secret

if _fault := next(faults(), None):
    raise ImproperlyConfigured(_fault.sentence)

env = environ.Env()

DATA_FOLDER = data_folder()
DEBUG = env.bool("DOORKEEP_DEBUG", default=False)
SECRET_KEY = env.str("DOORKEEP_SECRET_KEY", default="") or stored_secret(DATA_FOLDER)

# Addresses

PUBLIC_URL = env.str("DOORKEEP_URL", default="").rstrip("/")
BEHIND_PROXY = env.bool("DOORKEEP_PROXY", default=False)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    _public = urlsplit(PUBLIC_URL)
    ALLOWED_HOSTS.append(f"[{_public.hostname}]" if ":" in _public.hostname else _public.hostname)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")

# Cookies ignore ports, so two realms on one host need different names for theirs.
_realm_tag = sha256(f"cookie names {SECRET_KEY}".encode()).hexdigest()[:8]
SESSION_COOKIE_NAME = f"session_{_realm_tag}"
CSRF_COOKIE_NAME = f"csrf_{_realm_tag}"
SESSION_COOKIE_AGE = 60 * 24 * 60 * 60

# Data

DATABASES: dict[str, dict[str, Any]]
if _database_url := env.str("DATABASE_URL", default=""):
    DATABASES = {"default": env.db_url_config(_database_url)}
    DATABASES["default"]["ENGINE"] = "portal.core.postgres"
    # The pool's own waits are short, because that backend asks it again and again.
    _pool = {"min_size": 1, "max_size": 12, "timeout": 0.25, "reconnect_timeout": 1}
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = _pool
    DATABASES["default"]["OPTIONS"].setdefault("prepare_threshold", 1)  # for `portal.core.prepared` alone
    CONCURRENT_REQUESTS = 8
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_FOLDER / "realm.sqlite3",
            "CONN_MAX_AGE": None,  # the threads that use it are few, and last
            # IMMEDIATE takes the write lock at BEGIN, where waiting for it is still possible.
            # FULL puts a commit on the disk before it is acknowledged, which not every build does unasked.
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
            },
        }
    }
    CONCURRENT_REQUESTS = 4
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Jobs and pushes

REDIS_URL = env.str("REDIS_URL", default="")
EMBEDDED = not REDIS_URL
LIVE_MATCHES = int(env.str("DOORKEEP_LIVE_MATCHES", default="") or 20)
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "portal.live.layers.ThreadSafeLayer", "CONFIG": {"capacity": 10_000}}
    if EMBEDDED
    else {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [REDIS_URL]}}
}

# Mail

SENDS_MAIL = bool(_mail_url := env.str("EMAIL_URL", default=""))
if SENDS_MAIL:
    vars().update(env.email_url_config(_mail_url))
    DEFAULT_FROM_EMAIL = env.str("DOORKEEP_MAIL_FROM", default="") or f"doorkeep@{_public.hostname}"
    EMAIL_TIMEOUT = 10

# The site

INSTALLED_APPS = [
    "portal.sysop.people.admin_config.RawAdminConfig",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django_htmx",
    "portal.core",
    "portal.accounts",
    "portal.doors",
    "portal.live",
    "portal.nightly",
    "portal.federation",
    "portal.matches",
    "portal.challenge",
    "portal.lobby",
    "portal.alerts",
    "portal.sysop",
    "django.contrib.auth",  # after the sysop's app, whose commands replace two of its own
    "portal.backup",
    "portal.server",
    *sorted(f"{door.module}.{door.attr}" for door in entry_points(group="doorkeep.doors")),
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "portal.accounts.middleware.AuthenticationMiddleware",
    "portal.lobby.gate.Gate",
]
if BEHIND_PROXY and SESSION_COOKIE_SECURE:
    MIDDLEWARE.append("django.middleware.clickjacking.XFrameOptionsMiddleware")
    SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60
    SILENCED_SYSTEM_CHECKS = [
        "security.W008",  # the proxy redirects to HTTPS; Django would loop behind one that names no scheme
        "security.W005",  # HSTS for subdomains, and
        "security.W021",  # its preloading, would bind the sysop's other sites
    ]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
ROOT_URLCONF = "portal.urls"
ASGI_APPLICATION = "portal.asgi.application"
STATIC_URL = PLAIN_URL if DEBUG else lazy(stamped_url, str)()  # it needs the apps
STATICFILES_DIRS = [FILES / "static"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [FILES / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "portal.core.pages.board_context",
            ],
            "builtins": [
                "django.templatetags.static",
                "portal.core.templatetags.choices",
                "portal.core.templatetags.components",
                "portal.core.templatetags.modules",
                "portal.core.templatetags.wording",
                "portal.live.templatetags.live",
            ],
        },
    }
]
TIME_ZONE = "UTC"
USE_I18N = False

AUTH_USER_MODEL = "portal_accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "accounts:login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "lobby"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"()": "portal.core.logs.Line"}},
    "filters": {"outages": {"()": "portal.core.logs.OutageOnceAMinute"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line", "filters": ["outages"]}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "portal": {"level": "INFO"},
        # While Redis is down it logs a traceback a second. The portal's own warnings say it in a line.
        "channels_redis.pubsub": {"level": "CRITICAL"},
        "psycopg.pool": {"level": "ERROR"},  # likewise while PostgreSQL is down
    },
}
