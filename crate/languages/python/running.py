"""Runs a program as `python3 FILE` would, in an interpreter that lives on. Needs Python 3.8.

Both hosts are built on this: host.py on the command line, and page_host.py in the page.
"""

from __future__ import annotations

import _io
import atexit
import collections
import contextlib
import linecache
import sys
import threading
import traceback
from types import CodeType, ModuleType, TracebackType
from typing import TextIO

TRACEBACK_LENGTH = 20


def compile_program(source: str, file_name: str) -> CodeType:
    """Also lets a traceback quote its lines."""
    linecache.cache[file_name] = (len(source), None, source.splitlines(True), file_name)
    return compile(source, file_name, "exec", dont_inherit=True)


def open_streams() -> list[TextIO]:
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    # Line buffering keeps the prints of a program that has to be killed.
    sys.stdout = sys.__stdout__ = open(1, "w", 1, "utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    return [sys.stdin, sys.stdout, sys.stderr]


def run_threads_inline() -> None:
    """Solutions only start a thread to get a deeper stack."""
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None


class Run:
    """One run, in a new `__main__`.

        with Run("main.py") as run:
            exec(program, run.namespace)

    A function round the `exec` would use up one of the calls that the program may nest.
    """

    def __init__(self, file_name: str) -> None:
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__, sys.argv = file_name, [file_name]
        self.file_name = file_name
        self.namespace = vars(main)
        self.error: BaseException | None = None

    def __enter__(self) -> Run:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _calls: object) -> bool:
        self.error = error
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        atexit._run_exitfuncs()
        # The abstract `io.IOBase` would fill its caches anew in every run, which takes milliseconds.
        files = [value for value in self.namespace.values() if isinstance(value, _io._IOBase)]
        for stream in (sys.stdout, sys.stderr, sys.__stdout__, *files):
            with contextlib.suppress(Exception):
                stream.flush()
        return True

    def ending(self) -> tuple[int, str]:
        """The exit status, and what Python says on its way out."""
        error = self.error
        if error is None:
            return 0, ""
        if not isinstance(error, SystemExit):
            # The program may have left too little room for the formatting.
            sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
            lines = traceback.format_exception(type(error), error, self.last_calls())
            return 1, "".join(lines).rstrip()
        if error.code is None or isinstance(error.code, int):
            return (error.code or 0) % 256, ""
        return 1, str(error.code)

    def last_calls(self) -> TracebackType | None:
        """The end of the traceback, without the host. It may have a million entries."""
        entries = collections.deque(maxlen=TRACEBACK_LENGTH)
        entry = self.error.__traceback__
        while entry:
            if entries or entry.tb_frame.f_code.co_filename == self.file_name:
                entries.append(entry)
            entry = entry.tb_next
        return entries[0] if entries else None
