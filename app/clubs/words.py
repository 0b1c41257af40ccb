"""The server's sentences about clubs and tournaments."""

from engines.core import Catalogue

say = Catalogue("clubs")
