"""The tests that both games share."""

from machine_cases import Folders

__all__ = ["Folders"]
