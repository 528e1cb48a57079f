"""Writes the events of a recording, in batches, until there are too many."""

from __future__ import annotations

import os
from typing import Callable

MAX_BYTES = 8_000_000
BATCH_SIZE = 256


class Cut(BaseException):
    """Stops the program. One that catches it is stopped again at its next line."""


class Events:
    def __init__(self, descriptor: int, most: int) -> None:
        self.descriptor = descriptor
        self.most = most
        self.unsent: list[str] = []
        self.count = self.size = 0
        self.is_cut = False

    def add(self, event: str) -> None:
        self.count += 1
        self.size += len(event) + 1
        if self.count > self.most or self.size > MAX_BYTES:
            if not self.is_cut:
                self.is_cut = True
                self.unsent.append('{"cut":null}')
                self.send()
            raise Cut
        self.unsent.append(event)
        if not self.count % BATCH_SIZE:
            self.send()

    def send(self, write: Callable[[int, bytes], int] = os.write) -> None:
        data = "\n".join([*self.unsent, ""]).encode()
        self.unsent.clear()
        while data:
            data = data[write(self.descriptor, data) :]
