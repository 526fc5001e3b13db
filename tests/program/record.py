"""Reads {"source", "stdin"} as JSON and prints the recording, giving up after argv[1] lines."""

import json
import os
import sys

sys.path.insert(0, "www/run/languages")
from python import record

program, most_lines, output = json.load(sys.stdin), int(sys.argv[1]), sys.stdout.buffer


class Tape:
    lines = 0

    def write(self, events):
        output.write(events.encode())

    def emit(self, event):
        self.write(json.dumps(event) + "\n")

    def line(self, number):
        self.lines += 1
        if self.lines > most_lines:
            self.end("gave-up", None, None)
        self.emit(["line", number])

    def out(self, text):
        self.emit(["out", text])

    def end(self, *ending):
        self.emit(["end", *ending])
        output.flush()
        os._exit(0)


tape = Tape()
tape.emit({"stepboard": "recording", "version": 1, "language": "python", **program})
record(program["source"], program["stdin"], tape)
