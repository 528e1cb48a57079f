"""Loads and runs the user's program. All memory is put back after each call, so nothing tidies up."""

import _io
import ast
import atexit
import collections
import contextlib
import functools
import gc
import importlib
import json
import linecache
import os
import signal
import sys
import threading
import traceback
import types
import warnings

FILE_NAME = "main.py"
TRACEBACK_LENGTH = 20
THIRD_PARTY = {"numpy", "scipy", "pandas", "numba", "sortedcontainers", "pypyjit", "__pypy__"}
# A judge's Python is older, and editors add imports of these by themselves.
REMOVED = set(
    """aifc asynchat asyncore audioop binhex cgi cgitb chunk crypt distutils formatter imghdr imp
    lib2to3 mailcap nis nntplib parser pipes smtpd sndhdr spwd sunau symbol telnetlib uu xdrlib""".split()
)
# Bound now, since the program may replace them.
write, to_json = os.write, json.dumps
program = None


def start(reply_descriptor, sources):
    """`sources` are those of our modules, by name, each after any that it imports."""
    global REPLY_DESCRIPTOR, recorder, watchdog
    REPLY_DESCRIPTOR = reply_descriptor
    for name, source in sources.items():
        module = sys.modules[name] = types.ModuleType(name)
        exec(compile(source, f"{name}.py", "exec"), vars(module))
    ours = {name: sys.modules.pop(name) for name in sources}
    recorder, watchdog = ours["recorder"], ours["watchdog"]
    use_pure_python_caches()
    run_threads_inline()
    os._exit = sys.exit
    sys.maxsize = 2**63 - 1  # As on a judge, where solutions take it for infinity.
    sys.argv = [FILE_NAME]
    warnings.simplefilter("ignore")
    atexit._clear()
    traceback.format_exception(ValueError())  # Its lazy imports would otherwise slow every crash.
    gc.collect()
    # Freeing an object that refers to JavaScript is the one thing a rewind could not undo.
    gc.freeze()


def use_pure_python_caches():
    """The C version of lru_cache recurses on the browser's stack, which is full by depth 400."""
    accelerator = sys.modules["_functools"]
    del accelerator._lru_cache_wrapper
    importlib.reload(functools)


def run_threads_inline():
    """There are no threads here, and solutions only start one to get a deeper stack."""
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None


def reply(**fields):
    write(REPLY_DESCRIPTOR, to_json(fields).encode())


def load(source):
    global program
    try:
        tree = ast.parse(source, FILE_NAME)
        program = compile(tree, FILE_NAME, "exec", dont_inherit=True)
    except SyntaxError as error:
        message = f"{type(error).__name__}: {error.msg}"
        return reply(line=error.lineno or 1, column=max(error.offset or 1, 1), message=message)
    linecache.cache[FILE_NAME] = (len(source), None, source.splitlines(True), FILE_NAME)
    signal.signal(signal.SIGALRM, watchdog.Watchdog(tree, FILE_NAME, time_out))
    # Importing once, here, saves doing so for every input.
    for name in imported_modules(tree):
        with contextlib.suppress(Exception):
            importlib.import_module(name)
    open_streams()
    # No run should begin with a collection that is nearly due.
    gc.collect(1)


def open_streams() -> None:
    """They outlast the descriptors, which each run gets anew, since nothing has gone through them."""
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    # Line buffering keeps the prints of a program that has to be killed.
    sys.stdout = sys.__stdout__ = open(1, "w", 1, "utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)


def time_out(**lines: int | None) -> None:
    with contextlib.suppress(Exception):
        sys.__stdout__.flush()
    reply(stuck=lines)


def imported_modules(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def record(descriptor: int, most_events: int) -> None:
    rewritten, outline = recorder.rewrite("".join(linecache.getlines(FILE_NAME)), FILE_NAME)
    start = recorder.Recorder(descriptor, most_events).run
    run(lambda _, namespace: start(rewritten, outline, namespace))


def run(execute=exec):
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE_NAME
    ending = {"code": 0}
    try:
        execute(program, vars(main))
    except BaseException as error:
        # Kept, since freeing a very long traceback would overflow the browser's stack.
        sys.last_exc = error
        ending = {**describe(error), "line": last_line(error)}
    atexit._run_exitfuncs()
    # The abstract `io.IOBase` would fill its caches anew in every run, which takes milliseconds.
    for value in (sys.__stdout__, sys.stdout, sys.stderr, *vars(main).values()):
        if isinstance(value, _io._IOBase):
            with contextlib.suppress(OSError, ValueError):
                value.flush()
    if ending != {"code": 0}:
        reply(**ending)


def describe(error):
    if isinstance(error, SystemExit):
        code = error.code
        if code is None or isinstance(code, int):
            return {"code": (code or 0) % 256}
        return {"crash": f"SystemExit: {code}"}
    if isinstance(error, MemoryError):
        return {"limit": "memory", "detail": "MemoryError"}
    if isinstance(error, ModuleNotFoundError) and judge_may_have(error.name):
        return {"limit": "module", "detail": error.name}
    if isinstance(error, RecursionError) and is_our_recursion_limit(error):
        return {"limit": "recursion", "detail": str(error)}
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
    lines = traceback.format_exception(type(error), error, last_calls(error))
    return {"crash": "".join(lines).rstrip()}


def last_calls(error):
    """The end of the traceback, without the harness. It may have a million entries."""
    entries = collections.deque(maxlen=TRACEBACK_LENGTH)
    entry = error.__traceback__
    while entry := entry.tb_next:
        if entries or entry.tb_frame.f_code.co_filename == FILE_NAME:
            entries.append(entry)
    return entries[0] if entries else None


def last_line(error: BaseException) -> int | None:
    calls = traceback.walk_tb(last_calls(error))
    lines = [line for frame, line in calls if frame.f_code.co_filename == FILE_NAME]
    return lines[-1] if lines else None


def judge_may_have(module):
    package = (module or "").partition(".")[0]
    return package in sys.stdlib_module_names or package in THIRD_PARTY | REMOVED


def is_our_recursion_limit(error):
    """Either the C stack ran out, or our lru_cache's own frames used up Python's limit."""
    frames = (frame for frame, _ in traceback.walk_tb(last_calls(error)))
    through_cache = any(frame.f_globals is vars(functools) for frame in frames)
    return through_cache or "Stack overflow" in str(error)
