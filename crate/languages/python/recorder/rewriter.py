"""Rewrites a program to call a `Recorder`. Every statement stays on its line."""

from __future__ import annotations

import ast
import copy
import json
from types import CodeType
from typing import Any, Iterator

# Sets, sorts and prints call these. Like a lambda, they count as part of the calling line.
QUIET_METHODS = {"__hash__", "__eq__", "__lt__", "__gt__", "__repr__", "__str__"}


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
