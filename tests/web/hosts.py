"""`zeroday host` in a process of its own, on loopback."""

import json
import subprocess
import sys

NAME = "phone.test"
"""Chromium is told that this is loopback. Unlike 127.0.0.1 it is no secure context, and nor is a phone's."""


class Host:
    def __init__(self, *arguments):
        self.start(*arguments)

    def start(self, *arguments):
        """With no arguments, it goes on with its save."""
        command = [sys.executable, "-m", "game", "host", *map(str, arguments or [self.save])]
        command += ["--listen", "127.0.0.1:0", "--host-name", NAME, "--json"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.read_links()

    def read_links(self):
        line = json.loads(self.process.stdout.readline())
        self.seats, self.watch, self.save, self.short = (
            line[key] for key in ("seats", "watch", "save", "short")
        )

    def take_back(self, seat):
        print(seat, file=self.process.stdin, flush=True)
        self.read_links()

    def kill(self):
        with self.process:
            self.process.kill()
