"""The tests that both games share."""

from machine_cases import Devices, Folders, ManagedWindow

__all__ = ["Devices", "Folders", "ManagedWindow"]
