"""`host.py SOURCE [record]` runs a program again and again, for the command line.

See run/process.rs for the marks, and run/built.rs for the files.
"""

from __future__ import annotations

import builtins
import contextlib
import functools
import gc
import io
import os
import sys
import traceback
from typing import Any, Callable, Iterator

from files import FOLDER, Files, real_open
from running import Run, compile_program, open_streams, run_threads_inline

SOURCE = sys.argv[1]
# The program may close or replace the standard descriptors, so each run gets them anew.
REQUESTS, OUT, ERR = map(os.dup, range(3))
GIVEN = os.open("given", os.O_RDONLY)


def load() -> Callable[[dict[str, Any]], None]:
    with open(os.path.join("..", SOURCE), encoding="utf-8") as file:
        source = file.read()
    try:
        code = compile_program(source, SOURCE)
    except (SyntaxError, ValueError) as error:
        complain("".join(traceback.format_exception_only(type(error), error)))
        sys.exit(1)
    return recorded(source) if "record" in sys.argv else functools.partial(exec, code)


def recorded(source: str) -> Callable[[dict[str, Any]], None]:
    import recorder

    code, outline = recorder.rewrite(source, SOURCE)
    run_threads_inline()

    def program(namespace: dict[str, Any]) -> None:
        with real_open("most_events") as file:
            most_events = int(file.read())
        with real_open("recording", "wb") as file, contextlib.suppress(recorder.Cut):
            recorder.Recorder(file.fileno(), most_events).run(code, outline, namespace)

    return program


@contextlib.contextmanager
def interpreter_put_back() -> Iterator[None]:
    saved = [(vars(module), dict(vars(module))) for module in (sys, builtins, io)]
    recursion_limit = sys.getrecursionlimit()
    yield
    for namespace, values in saved:
        namespace.update(values)
        for name in namespace.keys() - values.keys():
            del namespace[name]
    sys.setrecursionlimit(recursion_limit)
    gc.enable()
    os.chdir(FOLDER)


@contextlib.contextmanager
def fresh_files() -> Iterator[None]:
    os.lseek(GIVEN, 0, os.SEEK_SET)
    for descriptor, ours in enumerate((GIVEN, OUT, ERR)):
        os.dup2(ours, descriptor)
    streams, files = open_streams(), Files()
    builtins.open = io.open = files.open
    yield
    for file in (*streams, *files.in_use):
        with contextlib.suppress(Exception):
            file.close()


def complain(message: str) -> None:
    os.write(ERR, message.encode(errors="replace"))


def mark(status: int) -> None:
    for stream in (OUT, ERR):
        os.write(stream, b"\0guseul\0" + bytes([status]))


program = load()
# The program's module takes our place, and a module that nothing holds may be cleared.
sys.modules["host"] = sys.modules["__main__"]
mark(0)
while os.read(REQUESTS, 1):
    with interpreter_put_back(), fresh_files():
        with Run(SOURCE) as run:
            program(run.namespace)
        status, message = run.ending()
        run.namespace.clear()
    # The error holds the program's variables, which must not outlive their run.
    del run
    complain(message)
    mark(status)
