"""Records a run of a Python program, as docs/dev/formats.md describes. Needs Python 3.8.

The program is rewritten to say which line is next, which names it binds and which objects it
changes. Only those are compared with what was last noted, so a line costs little however large
the board is.

Lambdas, comprehensions, and methods that compare, hash or print are no calls, but part of the
calling line. A generator returns at each `yield`, and is called again when it resumes.
"""

from __future__ import annotations

import builtins
import sys
from queue import Queue
from types import BuiltinMethodType, CodeType, FrameType, MethodType
from typing import Any

from recorder.events import Cut, Events
from recorder.mirrors import ANYWHERE, APPENDED, POPPED_LEFT, Mirror, Mirrors
from recorder.rewriter import rewrite

__all__ = ["Cut", "Recorder", "rewrite"]

# In `a.append(f())`, `a` is touched before the call and changes after it. Older touches are done.
MAX_PENDING = 8

CHANGING_METHODS = set(
    """add append appendleft clear difference_update discard extend extendleft get_nowait insert
    intersection_update pop popitem popleft put put_nowait remove reverse rotate setdefault sort
    subtract symmetric_difference_update update""".split()
)
# These change their first argument.
CHANGING_FUNCTIONS = set(
    """heapify heappop heappush heappushpop heapreplace insort insort_left insort_right setattr
    setitem shuffle""".split()
)

METHOD_KEYS = {"append": APPENDED, "popleft": POPPED_LEFT}


class Scope:
    """One call, or the top level."""

    def __init__(self, frame: FrameType | None, depth: int) -> None:
        self.frame = frame
        self.depth = depth
        self.variables: dict[str, Mirror] = {}
        # What its current line binds, and the objects that it has changed, each with a key.
        self.names: tuple[str, ...] = ()
        self.touched: list[tuple[Any, Any]] = []


class Recorder:
    """The rewritten program calls the methods in HOOKS."""

    HOOKS = ("line", "enter", "leave", "touch", "container", "key", "callee")

    def __init__(self, descriptor: int, most_events: int) -> None:
        self.events = Events(descriptor, most_events)
        self.mirrors = Mirrors(self.events)
        self.scopes = [Scope(None, 0)]
        self.open: dict[FrameType, Scope] = {}
        self.calls: dict[CodeType, str] = {}
        self.containers: list[Any] = []

    def line(self, event: str, names: tuple[str, ...]) -> None:
        frame, scope = sys._getframe(1), self.scopes[-1]
        if frame is not scope.frame:
            scope = self.move_to(frame)
        self.note_changes(scope)
        scope.names = names
        scope.touched.clear()
        self.events.add(event)

    def enter(self, event: str) -> None:
        frame = sys._getframe(1)
        self.calls[frame.f_code] = event
        self.move_to(frame)

    def leave(self, value: Any = None) -> Any:
        if sys._getframe(1) is not self.scopes[-1].frame:
            self.move_to(sys._getframe(1))
        self.pop(value)
        return value

    def touch(self, value: Any, key: Any = ANYWHERE) -> Any:
        self.scopes[-1].touched.append((value, key))
        return value

    def container(self, value: Any) -> Any:
        """`a[i] = x` has become `container(a)[key(i)] = x`."""
        self.containers.append(value)
        return value

    def key(self, key: Any) -> Any:
        is_plain = type(key) in (int, str, tuple)
        self.touch(self.containers.pop(), key if is_plain else ANYWHERE)
        return key

    def callee(self, function: Any) -> Any:
        if type(function) in (BuiltinMethodType, MethodType):
            name = function.__name__
            if name in CHANGING_METHODS or name == "get" and isinstance(function.__self__, Queue):
                self.touch(function.__self__, METHOD_KEYS.get(name, ANYWHERE))
            elif name in CHANGING_FUNCTIONS:
                return lambda first, *rest, **named: function(self.touch(first), *rest, **named)
        return function

    def move_to(self, frame: FrameType) -> Scope:
        """Leaves the calls that a caught exception ended, and enters a new or resumed one."""
        code = frame.f_code
        if code not in self.calls:
            self.scopes[0].frame = frame
            self.open[frame] = self.scopes[0]
        caller = frame
        while caller not in self.open and caller.f_back:
            caller = caller.f_back
        scope = self.open.get(caller, self.scopes[0])
        while self.scopes[-1] is not scope:
            self.pop(None)
        if scope.frame is frame:
            return scope
        self.note_changes(scope)
        del scope.touched[:-MAX_PENDING]
        self.events.add(self.calls[code])
        scope = self.open[frame] = Scope(frame, len(self.scopes))
        self.scopes.append(scope)
        values = frame.f_locals
        for name in code.co_varnames + code.co_cellvars:
            if name in values:
                self.assign(scope, name, values[name])
        return scope

    def pop(self, value: Any) -> None:
        scope, result = self.scopes[-1], Mirror(None)
        self.note_changes(scope)
        part = self.mirrors.hold(result, value)
        self.events.add(f'{{"return":{part}}}')
        self.mirrors.release(result, [part])
        for variable in scope.variables.values():
            self.mirrors.release(variable, variable.parts)
        del self.open[self.scopes.pop().frame]

    def note_changes(self, scope: Scope) -> None:
        mirrors = self.mirrors
        for value, key in scope.touched:
            if mirror := mirrors.by_id.get(id(value)):
                mirrors.update(mirror, key)
        if mirrors.defaultdicts:
            mirrors.update_defaultdicts()
        if not scope.names:
            return
        code, values = scope.frame.f_code, scope.frame.f_locals
        for name in scope.names:
            if name in code.co_freevars:
                owners = (s for s in reversed(self.scopes) if name in s.frame.f_code.co_cellvars)
                self.assign(next(owners, scope), name, values.get(name))
            elif not scope.depth or name not in code.co_varnames and name not in code.co_cellvars:
                if name in scope.frame.f_globals:
                    self.assign(self.scopes[0], name, scope.frame.f_globals[name])
            elif name in values:
                self.assign(scope, name, values[name])

    def assign(self, scope: Scope, name: str, value: Any) -> None:
        variable = scope.variables.get(name)
        if not variable:
            variable = scope.variables[name] = Mirror(None, f'{scope.depth},"{name}"')
            variable.items, variable.parts = [ANYWHERE], [""]
        self.mirrors.set(variable, 0, value)

    def run(self, program: CodeType, outline: list[str], namespace: dict[str, Any]) -> None:
        """An uncaught exception, or an exit, leaves the calls open at the line that raised it."""
        vars(builtins).update({f"__{name}__": getattr(self, name) for name in self.HOOKS})
        try:
            for event in outline:
                self.events.add(event)
            exec(program, namespace)
        finally:
            self.note_changes(self.scopes[-1])
            self.events.send()
