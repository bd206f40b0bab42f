"""A speech-dispatcher of our own. Its voice is eSpeak NG, which speaks into a file and leaves a line in a log."""

import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from driver import bare_environment, stop, wait_until

LANGUAGES = ("en", "de", "es", "fr", "pt-br", "uk")
SERVICE = """
AudioOutputMethod "libao"
AddModule "recorder" "sd_generic" "{folder}/recorder.conf"
DefaultModule recorder
"""
RECORDER = r"""
GenericExecuteSynth "sh {folder}/record.sh \'$LANGUAGE\' \'$DATA\'"
GenericDelimiters "|"
GenericMaxChunkLength 5000
"""
RECORD = """
size=$(printf %s "$2" | espeak-ng -v "$1" --stdin --stdout | wc -c)
printf '%s %s %s\\n' "$1" "$size" "$(printf %s "$2" | tr '\\n' ' ')" >>{folder}/said
"""


class Line(NamedTuple):
    language: str
    sound_bytes: int
    text: str


class SpeechService:
    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="speech-")
        self.folder = Path(self._folder.name)
        voices = "".join(f'GenericLanguage "{tag}" "{tag}" "utf-8"\nAddVoice "{tag}" "MALE1" "{tag}"\n'
                         for tag in LANGUAGES)
        files = {"speechd.conf": SERVICE, "recorder.conf": RECORDER + voices, "record.sh": RECORD, "said": "",
                 ".libao": "default_driver=null\n"}
        for name, text in files.items():
            (self.folder / name).write_text(text.format(folder=self.folder))
        # The library must not start the user's own service in place of this one.
        self.environment = {"SPEECHD_ADDRESS": f"unix_socket:{self.folder}/socket", "SPEECHD_CMD": "/bin/false"}
        self._process: subprocess.Popen | None = None

    def __enter__(self) -> "SpeechService":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._folder.cleanup()

    def start(self) -> None:
        socket = self.folder / "socket"
        socket.unlink(missing_ok=True)
        command = ["speech-dispatcher", "--run-single", "--timeout", "0", "--config-dir", self.folder,
                   "--socket-path", socket, "--pid-file", self.folder / "pid", "--log-dir", self.folder]
        self._process = subprocess.Popen(command, env=bare_environment(self.folder), stdout=subprocess.DEVNULL,
                                         stderr=subprocess.DEVNULL)
        wait_until(socket.exists, lambda: "speech-dispatcher did not start")

    def stop(self) -> None:
        if self._process is not None:
            stop(self._process)

    def lines(self) -> list[Line]:
        whole = (self.folder / "said").read_text().split("\n")[:-1]
        return [Line(language, int(size), text) for language, size, text in (line.split(" ", 2) for line in whole)]

    def wait_for(self, words: str, after: int = 0) -> Line:
        """The first line with these words, of all but the first `after`."""
        return wait_until(lambda: next((line for line in self.lines()[after:] if words in line.text), None),
                          lambda: f"{words!r} was not among {[line.text for line in self.lines()[after:]]}")
