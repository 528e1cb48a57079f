"""The program's `open` on the command line, for one run: see run/built.rs."""

from __future__ import annotations

import os
import sys
import weakref
from typing import IO, Any

FOLDER = os.getcwd()
# Not the program's own: a library's data, and devices.
NOT_REDIRECTED = (sys.prefix + os.sep, sys.base_prefix + os.sep, "/dev/", "/proc/", os.devnull)
STANDARD_STREAMS = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}

real_open = open


class Files:
    def __init__(self) -> None:
        self.written: list[str] = []
        # Weak, since a file that the program lets go of is to close at once.
        self.in_use: weakref.WeakSet[IO[Any]] = weakref.WeakSet()

    def open(self, file: Any, mode: str = "r", *rest: Any, **options: Any) -> IO[Any]:
        if not isinstance(file, int):
            file = self.instead(os.fsdecode(file), writes="r" not in mode)
        opened = real_open(file, mode, *rest, **options)
        self.in_use.add(opened)
        return opened

    def instead(self, name: str, writes: bool) -> str | int:
        if name in STANDARD_STREAMS:
            return os.dup(STANDARD_STREAMS[name])
        if name.startswith(NOT_REDIRECTED):
            return name
        if writes and name not in self.written:
            self.written.append(name)
        if name in self.written:
            return os.path.join(FOLDER, "written", str(self.written.index(name)))
        source = os.path.join(FOLDER, "..", os.path.basename(name))
        if name.endswith(".py") and os.path.exists(source):
            # Python itself reads the program or its host, to quote a line in an error.
            return source
        real_open(os.path.join(FOLDER, "opened"), "w").close()
        return os.path.join(FOLDER, "given")
