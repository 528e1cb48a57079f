"""Finds the loop that a program does not leave, once the worker signals that its time is up."""

import ast
import sys
from collections.abc import Callable
from types import FrameType


class Watchdog:
    """At the first signal it starts to note lines. At the second it reports, and that ends the run."""

    def __init__(self, tree: ast.AST, file_name: str, report: Callable[..., None]) -> None:
        loops = (node for node in ast.walk(tree) if isinstance(node, (ast.For, ast.While)))
        self.loops = [range(loop.lineno, loop.end_lineno + 1) for loop in loops]
        self.file_name = file_name
        self.report = report
        # For each call that was open at the first signal and still is, innermost first.
        self.lines: dict[FrameType, list[int]] | None = None

    def __call__(self, _signal: int, frame: FrameType | None) -> None:
        frames = []
        while frame:
            if frame.f_code.co_filename == self.file_name:
                frames.append(frame)
            frame = frame.f_back
        if self.lines is not None:
            return self.report(loop=self.stuck_loop(), at=frames[0].f_lineno if frames else 0)
        self.lines = {frame: [] for frame in frames}
        for frame in frames:
            frame.f_trace = self.trace
        sys.settrace(lambda *_: None)

    def trace(self, frame: FrameType, event: str, _argument: object) -> Callable:
        if event == "line":
            self.lines[frame].append(frame.f_lineno)
        elif event == "return":
            self.lines[frame] = []
        return self.trace

    def stuck_loop(self) -> int | None:
        """The smallest loop around all the lines of the outermost call that has repeated one."""
        for lines in reversed(self.lines.values()):
            seen = set(lines)
            around = [loop for loop in self.loops if all(line in loop for line in seen)]
            if len(seen) < len(lines) and around:
                return min(around, key=len).start
        return None
