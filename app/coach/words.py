"""What the coach's routes say."""

from engines.core import Catalogue

say = Catalogue("server-coach")
