"""Seasons as spreadsheets: what users upload, and the templates that they start from."""

from engines.grandstand.season.sheets.reading import parse
from engines.grandstand.season.sheets.writing import export

__all__ = ["export", "parse"]
