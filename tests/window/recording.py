"""The game's sound, as SDL's disk driver records it: 16-bit stereo at 44.1 kHz."""

import os
from array import array
from pathlib import Path

BYTES_A_SECOND = 44100 * 2 * 2


class Recording:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.environment = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(path)}

    def seconds(self) -> float:
        return self._path.stat().st_size / BYTES_A_SECOND if self._path.exists() else 0

    def is_held_by(self, pid: int) -> bool:
        return any(os.path.realpath(link) == os.path.realpath(self._path) for link in Path(f"/proc/{pid}/fd").iterdir())

    def samples(self, since: float = 0) -> array:
        data = self._path.read_bytes() if self._path.exists() else b""
        return array("h", data[: len(data) // 2 * 2])[int(since * BYTES_A_SECOND) // 2 :]

    def peak(self, since: float = 0) -> float:
        """As a fraction of full scale."""
        return max(map(abs, self.samples(since)), default=0) / 32768
