"""The released address of `Phrase`."""

from booty.core.i18n import Phrase

__all__ = ["Phrase"]
