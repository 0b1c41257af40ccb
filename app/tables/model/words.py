"""The server's own sentences: refusals, and the notes that a table's log keeps."""

from engines.core import Catalogue

say = Catalogue("server")
