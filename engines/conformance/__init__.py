"""What every game must satisfy. A game's own tests run each of `checks(...)`."""

from engines.conformance.cases import Case, Conformance, no_secrets
from engines.conformance.suite import Check, checks

__all__ = ["Case", "Check", "Conformance", "checks", "no_secrets"]
