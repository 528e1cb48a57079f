"""Loads and runs a program in the page. All memory is put back after each call, so nothing tidies up."""

import ast
import atexit
import contextlib
import functools
import gc
import importlib
import json
import linecache
import os
import signal
import sys
import traceback
import types
import warnings

FILE_NAME = "main.py"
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
    global REPLY_DESCRIPTOR, recorder, running, watchdog
    REPLY_DESCRIPTOR = reply_descriptor
    for name, source in sources.items():
        module = sys.modules[name] = types.ModuleType(name)
        exec(compile(source, f"{name}.py", "exec"), vars(module))
    ours = {name: sys.modules.pop(name) for name in sources}
    recorder, running, watchdog = ours["recorder"], ours["running"], ours["watchdog"]
    use_pure_python_caches()
    running.run_threads_inline()  # There are none here.
    os._exit = sys.exit
    sys.maxsize = 2**63 - 1  # As on a judge, where solutions take it for infinity.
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


def reply(**fields):
    write(REPLY_DESCRIPTOR, to_json(fields).encode())


def load(source):
    global program
    try:
        program = running.compile_program(source, FILE_NAME)
    except SyntaxError as error:
        message = f"{type(error).__name__}: {error.msg}"
        return reply(line=error.lineno or 1, column=max(error.offset or 1, 1), message=message)
    tree = ast.parse(source, FILE_NAME)
    signal.signal(signal.SIGALRM, watchdog.Watchdog(tree, FILE_NAME, time_out))
    # Importing once, here, saves doing so for every input.
    for name in imported_modules(tree):
        with contextlib.suppress(Exception):
            importlib.import_module(name)
    # They outlast the descriptors, which each run gets anew, since nothing has gone through them.
    running.open_streams()
    # No run should begin with a collection that is nearly due.
    gc.collect(1)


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
    execute(lambda _, namespace: start(rewritten, outline, namespace))


def execute(start=exec):
    with running.Run(FILE_NAME) as run:
        start(program, run.namespace)
    if run.error is None:
        return
    # Kept, since freeing a very long traceback would overflow the browser's stack.
    sys.last_exc = run.error
    calls = list(traceback.walk_tb(run.last_calls()))
    lines = [line for frame, line in calls if frame.f_code.co_filename == FILE_NAME]
    last_line = lines[-1] if lines else None
    if limit := our_limit(run.error, calls):
        return reply(**limit, line=last_line)
    status, message = run.ending()
    reply(status=status, message=message, line=last_line)


def our_limit(error, calls):
    """The limit of ours that the error comes from, if a judge may not share it."""
    if isinstance(error, MemoryError):
        return {"limit": "memory", "detail": "MemoryError"}
    if isinstance(error, ModuleNotFoundError) and judge_may_have(error.name):
        return {"limit": "module", "detail": error.name}
    if isinstance(error, RecursionError):
        # Either the C stack ran out, or our lru_cache's own frames used up Python's limit.
        through_cache = any(frame.f_globals is vars(functools) for frame, _ in calls)
        if through_cache or "Stack overflow" in str(error):
            return {"limit": "recursion", "detail": str(error)}
    return None


def judge_may_have(module):
    package = (module or "").partition(".")[0]
    return package in sys.stdlib_module_names or package in THIRD_PARTY | REMOVED
