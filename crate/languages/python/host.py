"""`host.py SOURCE [record]` runs a program again and again in one interpreter.

See run/process.rs for the marks, and run/built.rs for the files.
"""

from __future__ import annotations

import atexit
import builtins
import contextlib
import gc
import io
import linecache
import os
import sys
import threading
import traceback
from types import ModuleType
from typing import IO, Any, Callable

SOURCE = sys.argv[1]
FOLDER = os.getcwd()
TRACEBACK_LENGTH = 20
# Not the program's own: a library's data, and devices.
NOT_REDIRECTED = (sys.prefix + os.sep, sys.base_prefix + os.sep, "/dev/", "/proc/", os.devnull)
STANDARD_STREAMS = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}

# The program may close or replace the standard descriptors, so each run gets them anew.
REQUESTS, OUT, ERR = map(os.dup, range(3))
GIVEN = os.open("given", os.O_RDONLY)
real_open = open
open_files: list[IO[Any]] = []


def redirected_open(file: Any, mode: str = "r", *rest: Any, **options: Any) -> IO[Any]:
    file = STANDARD_STREAMS.get(file, file)
    if file in (0, 1, 2):
        file = os.dup(file)
    elif file == SOURCE:
        # Python itself reads this, to quote a line in an error.
        file = os.path.join(FOLDER, "..", SOURCE)
    elif not isinstance(file, int) and not os.fsdecode(file).startswith(NOT_REDIRECTED):
        real_open(os.path.join(FOLDER, "opened"), "w").close()
        file = os.path.join(FOLDER, "given" if "r" in mode else "written")
    open_files.append(real_open(file, mode, *rest, **options))
    return open_files[-1]


def run(program: Callable[[dict[str, Any]], None]) -> int:
    os.lseek(GIVEN, 0, os.SEEK_SET)
    for descriptor, ours in enumerate((GIVEN, OUT, ERR)):
        os.dup2(ours, descriptor)
    saved = [(vars(module), dict(vars(module))) for module in (sys, builtins, io)]
    recursion_limit = sys.getrecursionlimit()
    builtins.open = io.open = redirected_open
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8")
    # Line buffering keeps the prints of a program that has to be killed.
    sys.stdout = sys.__stdout__ = open(1, "w", 1, "utf-8")
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace")
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__, sys.argv = SOURCE, [SOURCE]
    status, message = 0, ""
    try:
        program(vars(main))
    except SystemExit as error:
        is_number = isinstance(error.code, int) or error.code is None
        status, message = (error.code or 0, "") if is_number else (1, f"{error.code}\n")
    except BaseException as error:
        status, message = 1, describe(error)
    end_as_python_would(main)
    for namespace, values in saved:
        namespace.update(values)
        for name in namespace.keys() - values.keys():
            del namespace[name]
    sys.setrecursionlimit(recursion_limit)
    gc.enable()
    os.chdir(FOLDER)
    os.write(ERR, message.encode(errors="replace"))
    return status % 256


def end_as_python_would(main: ModuleType) -> None:
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    for file in (sys.stdout, *open_files):
        with contextlib.suppress(Exception):
            file.close()
    open_files.clear()
    vars(main).clear()


def describe(error: BaseException) -> str:
    """The end of the traceback, with only the program's own lines."""
    calls = traceback.extract_tb(error.__traceback__, -1000)
    lines = traceback.format_list([c for c in calls if c.filename == SOURCE][-TRACEBACK_LENGTH:])
    return "".join(lines + traceback.format_exception_only(type(error), error))


def recorded(source: str) -> Callable[[dict[str, Any]], None]:
    import recorder

    code, outline = recorder.rewrite(source, SOURCE)
    # Solutions only start a thread to get a deeper stack.
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None

    def program(namespace: dict[str, Any]) -> None:
        with real_open("most_events") as file:
            most_events = int(file.read())
        with real_open("recording", "wb") as file, contextlib.suppress(recorder.Cut):
            recorder.Recorder(file.fileno(), most_events).run(code, outline, namespace)

    return program


def load() -> Callable[[dict[str, Any]], None]:
    with open(os.path.join("..", SOURCE), encoding="utf-8") as file:
        source = file.read()
    linecache.cache[SOURCE] = (len(source), None, source.splitlines(True), SOURCE)
    try:
        code = compile(source, SOURCE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        os.write(ERR, describe(error).encode(errors="replace"))
        sys.exit(1)
    return recorded(source) if "record" in sys.argv else lambda namespace: exec(code, namespace)


def mark(status: int) -> None:
    for stream in (OUT, ERR):
        os.write(stream, b"\0guseul\0" + bytes([status]))


def serve() -> None:
    program = load()
    # The program's module takes our place, and a module that nothing holds may be cleared.
    sys.modules["host"] = sys.modules["__main__"]
    mark(0)
    while os.read(REQUESTS, 1):
        mark(run(program))


serve()
