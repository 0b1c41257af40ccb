"""Where the templates, scripts and migrations are."""

from engines.core.files import PROJECT

STATIC = PROJECT / "static"
TEMPLATES = PROJECT / "templates"
MIGRATIONS = PROJECT / "migrations"
