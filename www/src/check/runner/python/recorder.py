"""Records a run of a Python program, as docs/recordings.md describes. Needs Python 3.8.

The program is rewritten to say which line is next, which names it binds and which objects it
changes. Only those are compared with what was last noted, so a line costs little however large
the board is.
"""

from __future__ import annotations

import ast
import builtins
import copy
import json
import os
import sys
from array import array
from collections import defaultdict, deque
from enum import Enum
from itertools import compress, count, islice, repeat
from operator import is_, is_not
from queue import Queue
from types import BuiltinMethodType, CodeType, FrameType, MethodType
from typing import Any, Callable, Iterable, Iterator, Union

MAX_BYTES = 8_000_000
BATCH_SIZE = 256
MAX_NESTING = 12
# When more items than this change at once, the whole list is noted.
MAX_SETS = 16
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
# Sets, sorts and prints call these. Like a lambda, they count as part of the calling line.
QUIET_METHODS = {"__hash__", "__eq__", "__lt__", "__gt__", "__repr__", "__str__"}

SEQUENCES = (list, tuple, deque, array, bytearray)
KEYED = (dict, set, frozenset)
# In place of the key at which an object changed.
ANYWHERE, APPENDED, POPPED_LEFT = object(), object(), object()
METHOD_KEYS = {"append": APPENDED, "popleft": POPPED_LEFT}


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


class Mirror:
    """What the recording last said of one container, or of one variable."""

    __slots__ = ("original", "items", "parts", "entries", "holders", "text", "variable")

    def __init__(self, original: Any, variable: str = "") -> None:
        self.original = original
        self.items: list[Any] = []
        # For each item, its mirror if it is a container, or else its JSON.
        self.parts: list[Part] = []
        # The items of a set or a dict, by key. A dict's are [key, value].
        self.entries: dict[Any, Any] = {}
        # The mirrors that have this one as a part, and how many times.
        self.holders: dict[Mirror, int] = {}
        self.text = ""
        self.variable = variable

    def __str__(self) -> str:
        if not self.text:
            texts = list(map(str, self.parts))
            if len(texts) > 8 and texts.count(texts[0]) == len(texts):
                self.text = f'{{"times":[{len(texts)},{texts[0]}]}}'
            else:
                self.text = f"[{','.join(texts)}]"
        return self.text

    def places(self, path: str = "") -> Iterator[str]:
        """Each variable and path that leads here. The texts on the way are out of date."""
        self.text = ""
        for holder, times in self.holders.items():
            index = -1
            for _ in range(times):
                if holder.variable:
                    yield f"{holder.variable},[{path[1:]}]"
                else:
                    index = holder.parts.index(self, index + 1)
                    yield from holder.places(f",{index}{path}")

    def is_within(self, other: Mirror) -> bool:
        return self is other or any(holder.is_within(other) for holder in self.holders)


Part = Union[Mirror, str]


def scalar_text(value: Any, quote: Callable[[str], str] = json.dumps) -> str | None:
    """None for a container."""
    if isinstance(value, Enum):
        value = value.value
    if isinstance(value, int) or isinstance(value, float) and value.is_integer():
        return str(int(value)) if -(2**63) <= value < 2**63 else "null"
    if isinstance(value, (str, bytes)):
        return quote(value if isinstance(value, str) else value.decode("latin-1"))
    is_container = isinstance(value, (SEQUENCES, KEYED, Queue))
    return None if is_container or type(value).__module__ == "__main__" else "null"


def items_of(container: Any) -> list[Any]:
    if isinstance(container, SEQUENCES):
        return list(container)
    if isinstance(container, Queue):
        return list(container.queue)
    slots = getattr(type(container), "__slots__", None)
    fields = (
        [getattr(container, slot, None) for slot in slots] if slots else vars(container).values()
    )
    # A link to the next node of a list would drag in all the others.
    return [None if type(field) is type(container) else field for field in fields]


def entry_of(container: Any, key: Any) -> Any:
    return [key, container[key]] if isinstance(container, dict) else key


def differences(old: Iterable[Any], new: Iterable[Any]) -> Iterator[int]:
    return compress(count(), map(is_not, old, new))


class Mirrors:
    """Mirrors every container that a variable leads to, and notes how they change."""

    def __init__(self, events: Events) -> None:
        self.note = events.add
        self.by_id: dict[int, Mirror] = {}
        # These grow when they are only read.
        self.defaultdicts: dict[int, Mirror] = {}

    def hold(self, holder: Mirror, value: Any, nesting: int = 0) -> Part:
        if type(value) is int and -(2**63) <= value < 2**63:
            return str(value)
        mirror = self.by_id.get(id(value))
        if mirror:
            if holder.is_within(mirror):
                return "null"
            mirror.holders[holder] = mirror.holders.get(holder, 0) + 1
            return mirror
        text = "null" if nesting > MAX_NESTING else scalar_text(value)
        if text:
            return text
        mirror = self.by_id[id(value)] = Mirror(value)
        mirror.holders[holder] = 1
        if isinstance(value, defaultdict):
            self.defaultdicts[id(value)] = mirror
        if isinstance(value, KEYED):
            mirror.entries = {key: entry_of(value, key) for key in value}
            items = mirror.items = list(mirror.entries.values())
        else:
            items = mirror.items = items_of(value)
        if items and all(map(is_, items, repeat(items[0]))) and (text := scalar_text(items[0])):
            mirror.parts = [text] * len(items)
        else:
            mirror.parts = [self.hold(mirror, item, nesting + 1) for item in items]
        return mirror

    def release(self, holder: Mirror, parts: list[Part]) -> None:
        for part in parts:
            if type(part) is Mirror:
                part.holders[holder] -= 1
                if not part.holders[holder]:
                    del part.holders[holder]
                if not part.holders:
                    del self.by_id[id(part.original)]
                    self.defaultdicts.pop(id(part.original), None)
                    self.release(part, part.parts)

    def replace(self, mirror: Mirror, start: int, end: int, items: list[Any]) -> list[Part]:
        old, new = mirror.parts[start:end], [self.hold(mirror, item) for item in items]
        mirror.items[start:end], mirror.parts[start:end] = items, new
        self.release(mirror, old)
        return new

    def set(self, mirror: Mirror, index: int, item: Any) -> None:
        if mirror.items[index] is item:
            return
        old, new = mirror.parts[index], self.hold(mirror, item)
        mirror.items[index], mirror.parts[index] = item, new
        if type(old) is Mirror:
            self.release(mirror, [old])
        text = str(new)
        if text == str(old):
            return
        for place in [f"{mirror.variable},[]"] if mirror.variable else mirror.places(f",{index}"):
            self.note(f'{{"set":[{place},{text}]}}')

    def splice(self, mirror: Mirror, start: int, end: int, items: list[Any]) -> None:
        texts = ",".join(map(str, self.replace(mirror, start, end, items)))
        for place in mirror.places():
            self.note(f'{{"splice":[{place},{start},{end - start},[{texts}]]}}')

    def update(self, mirror: Mirror, key: Any) -> None:
        original, size = mirror.original, len(mirror.items)
        if isinstance(original, KEYED):
            return self.update_keyed(mirror, key)
        if type(original) in (list, deque):
            growth = len(original) - size
            if type(key) is int and growth == 0 and -size <= key < size:
                return self.set(mirror, key % size, original[key])
            if key is APPENDED and growth == 1:
                return self.splice(mirror, size, size, [original[-1]])
            if key is POPPED_LEFT and growth == -1:
                return self.splice(mirror, 0, 1, [])
        self.update_all(mirror, items_of(original))

    def update_all(self, mirror: Mirror, new: list[Any]) -> None:
        old = mirror.items
        if len(old) != len(new):
            shorter = min(len(old), len(new))
            head = next(differences(old, new), shorter)
            tail = min(next(differences(reversed(old), reversed(new)), shorter), shorter - head)
            return self.splice(mirror, head, len(old) - tail, new[head : len(new) - tail])
        changed = list(differences(old, new))
        if len(changed) <= MAX_SETS:
            for index in changed:
                self.set(mirror, index, new[index])
            return
        self.replace(mirror, 0, len(old), new)
        for place in mirror.places():
            self.note(f'{{"set":[{place},{mirror}]}}')

    def update_keyed(self, mirror: Mirror, key: Any) -> None:
        original, entries = mirror.original, mirror.entries
        if entries and not original:
            entries.clear()
            return self.splice(mirror, 0, len(mirror.items), [])
        if not isinstance(original, dict):
            keys = original.symmetric_difference(entries)
        else:
            keys = [*entries, *original] if key is ANYWHERE else [key]
        for key in keys:
            if key not in entries:
                if key in original:
                    entries[key] = entry_of(original, key)
                    self.splice(mirror, len(mirror.items), len(mirror.items), [entries[key]])
            elif key not in original:
                index = next(compress(count(), map(is_, mirror.items, repeat(entries.pop(key)))))
                self.splice(mirror, index, index + 1, [])
            elif pair := self.by_id.get(id(entries[key])):
                pair.original[1] = original[key]
                self.set(pair, 1, original[key])

    def update_defaultdicts(self) -> None:
        for mirror in list(self.defaultdicts.values()):
            growth = len(mirror.original) - len(mirror.entries)
            for key in reversed(list(islice(reversed(mirror.original), max(growth, 0)))):
                self.update_keyed(mirror, key)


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


def event(kind: str, value: Any) -> str:
    return json.dumps({kind: value}, separators=(",", ":"))


def hook(name: str, *arguments: Any) -> ast.Call:
    nodes = [a if isinstance(a, ast.AST) else ast.Constant(a) for a in arguments]
    return ast.Call(ast.Name(f"__{name}__", ast.Load()), nodes, [])


def bound_names(node: ast.AST) -> Iterator[str]:
    """Those that a statement binds itself, apart from the statements within it."""
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    if type(node).__name__ in ("MatchAs", "MatchStar") and node.name:
        yield node.name
    for child in node.ifs if isinstance(node, ast.comprehension) else ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt):
            yield from bound_names(child)


def line_hook(statement: ast.stmt) -> ast.Call:
    return hook("line", event("line", statement.lineno), tuple(bound_names(statement)))


class Rewriter(ast.NodeTransformer):
    """Inserts the calls of a `Recorder`, and gathers the outline."""

    def __init__(self) -> None:
        self.outline: list[str] = []
        self.loops: list[ast.stmt] = []
        self.in_class = False

    def visit(self, node: ast.AST) -> Any:
        if not isinstance(node, ast.stmt) or self.in_class:
            return super().visit(node)
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_future = isinstance(node, ast.ImportFrom) and node.module == "__future__"
        if is_docstring or is_future or isinstance(node, (ast.Global, ast.Nonlocal)):
            return node
        self.add_to_outline(node)
        before = [] if isinstance(node, ast.While) else [ast.Expr(line_hook(node))]
        rewritten = super().visit(node)
        statements = before + (rewritten if isinstance(rewritten, list) else [rewritten])
        return [ast.copy_location(statement, node) for statement in statements]

    def add_to_outline(self, node: ast.stmt) -> None:
        head = node
        if isinstance(node, (ast.For, ast.While)):
            self.outline.append(event("loop", [node.lineno, node.end_lineno]))
            head = node.iter if isinstance(node, ast.For) else node.test
        elif type(node).__name__ in ("If", "Match"):
            self.outline.append(event("branch", [node.lineno, node.end_lineno]))
            head = node.test if isinstance(node, ast.If) else node.subject
        if head.end_lineno > node.lineno and not isinstance(getattr(head, "body", None), list):
            self.outline.append(event("wrapped", [node.lineno, head.end_lineno]))

    def visit_within(self, node: ast.AST, in_class: bool) -> ast.AST:
        outer, self.in_class = self.in_class, in_class
        self.generic_visit(node)
        self.in_class = outer
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        return self.visit_within(node, in_class=True)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if node.name not in QUIET_METHODS:
            self.visit_within(node, in_class=False)
            call = event("call", [node.name, node.lineno, node.end_lineno])
            start = 0 if ast.get_docstring(node) is None else 1
            node.body.insert(start, ast.Expr(hook("enter", call)))
            node.body.append(ast.Expr(hook("leave")))
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Return(self, node: ast.Return | ast.Yield) -> ast.AST:
        self.generic_visit(node)
        node.value = hook("leave", node.value)
        return node

    visit_Yield = visit_Return

    def visit_loop(self, node: ast.For | ast.While) -> None:
        # A `continue` in the `else` of a loop belongs to the loop around it.
        otherwise, node.orelse = ast.Module(node.orelse, []), []
        self.loops.append(node)
        self.generic_visit(node)
        self.loops.pop()
        node.orelse = self.generic_visit(otherwise).body

    def visit_While(self, node: ast.While) -> ast.AST:
        self.visit_loop(node)
        node.test = ast.BoolOp(ast.Or(), [line_hook(node), node.test])
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        self.visit_loop(node)
        node.body.append(ast.Expr(line_hook(node)))
        return node

    def visit_Continue(self, node: ast.Continue) -> list[ast.stmt]:
        is_in_for = self.loops and isinstance(self.loops[-1], ast.For)
        return [ast.Expr(line_hook(self.loops[-1])), node] if is_in_for else [node]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        """`row += [0]` changes the list itself, so the target is read again to find it."""
        target = copy.deepcopy(node.target)
        target.ctx = ast.Load()
        is_pure = not any(isinstance(part, (ast.Call, ast.NamedExpr)) for part in ast.walk(target))
        is_count = isinstance(node.value, ast.Constant) and not isinstance(node.op, ast.Mult)
        self.generic_visit(node)
        return [node, ast.Expr(hook("touch", target))] if is_pure and not is_count else [node]

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            return node
        # Python 3.8 wraps an index in one more node.
        owner, field = (
            (node.slice, "value") if type(node.slice).__name__ == "Index" else (node, "slice")
        )
        index = getattr(owner, field)
        if isinstance(index, ast.expr) and not isinstance(index, ast.Slice):
            node.value = hook("container", node.value)
            setattr(owner, field, hook("key", index))
        else:
            node.value = hook("touch", node.value)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("touch", node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        node.func = hook("callee", node.func)
        return node


def rewrite(source: str, file_name: str) -> tuple[CodeType, list[str]]:
    """The program to give to `Recorder.run`, and its outline."""
    rewriter = Rewriter()
    tree = ast.fix_missing_locations(rewriter.visit(ast.parse(source, file_name)))
    return compile(tree, file_name, "exec", dont_inherit=True), rewriter.outline
