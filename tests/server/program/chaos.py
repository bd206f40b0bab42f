"""A bad network in front of a server that keeps being killed."""

import random
import signal
import threading
import time
from collections import Counter
from pathlib import Path

from running import Answer, Line, Server


class Chaos:
    """The seed decides each request's fate and each kill's moment. How the threads interleave is up to the system."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self.server = self.start_server()
        self.counts = Counter()
        self.changed = threading.Condition()
        self.stragglers: list[threading.Timer] = []
        self.is_calm = False

    def start_server(self) -> Server:
        return Server(self.data, "--crowd", "1000")

    def count(self, event: str) -> None:
        with self.changed:
            self.counts[event] += 1
            self.changed.notify_all()

    def deliver(self, request: bytes) -> Answer | None:
        kind = "deeds" if request.startswith(b"POST") else "looks"
        try:
            # A dead server's port may be another program's by now, so nobody connects between a kill and a start.
            with self.changed:
                if self.server.process.poll() is not None:
                    raise AssertionError("the server has died by itself")
                line = Line(self.server.port)
            with line:
                line.send(request)
                self.count(f"{kind} sent")
                return line.read()
        except ConnectionError:
            self.count(f"{kind} cut off")
            return None

    def carry(self, request: bytes, luck: random.Random) -> Answer | None:
        """One try. None if no answer came back."""
        fates = ["plain"] * 6 + ["dropped", "answer dropped", "repeated", "delayed", "repeated late"]
        fate = "plain" if self.is_calm else luck.choice(fates)
        self.count(fate)
        if fate in ("delayed", "repeated late"):
            straggler = threading.Timer(luck.uniform(0, 0.1), self.deliver, [request])
            self.stragglers.append(straggler)
            straggler.start()
        if fate in ("dropped", "delayed"):
            return None
        if fate == "repeated":
            self.deliver(request)
        answer = self.deliver(request)
        if answer and request.startswith(b"POST"):
            self.count("deeds answered")
        return None if fate == "answer dropped" else answer

    def kill_and_restart(self, luck: random.Random, patience: float) -> None:
        """Kills just after a deed is sent or answered, which is when it is about to be on disk, or has to be."""
        event = luck.choice(["deeds sent", "deeds answered"])
        with self.changed:
            due = self.counts[event] + luck.randint(1, 40)
            if not self.changed.wait_for(lambda: self.counts[event] >= due or self.is_calm, patience):
                raise AssertionError("the players are stuck")
        time.sleep(luck.choice([0, luck.uniform(0, 0.003)]))
        with self.changed:
            if self.server.stop() != -signal.SIGKILL:
                raise AssertionError(f"the server has died by itself: {self.server.output}")
            self.server = self.start_server()

    def calm_down(self) -> None:
        with self.changed:
            self.is_calm = True
            self.changed.notify_all()

    def await_stragglers(self) -> None:
        for straggler in self.stragglers:
            straggler.join()
