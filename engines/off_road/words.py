"""The game's sentences are in locales/."""

from engines.core import Catalogue

say = Catalogue("off-road/engine")
