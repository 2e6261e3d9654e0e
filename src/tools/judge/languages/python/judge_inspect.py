"""Debugs a Python program. The program runs in a thread, and a trace function pauses it."""

from __future__ import annotations

import ast
import dis
import os
import queue
import sys
import threading
import traceback
from itertools import islice
from types import FrameType
from typing import Callable, Iterable, NoReturn

from judge_debugger import MAX_FRAMES, Debugger, Ended, numbers
from judge_record import around, comprehension_names, variables

# Endless recursion is stopped at depth TOO_DEEP, before it overflows a stack of STACK_BYTES. The
# depth is checked once in CALLS_APART calls.
TOO_DEEP = 30_000
STACK_BYTES = 128 << 20
CALLS_APART = 1000


class Tracer(Debugger):
    def __init__(self, path: str, tree: ast.Module, is_loading: Callable[[], bool]) -> None:
        self.path = path
        self.tree = tree
        self.is_loading = is_loading
        self.lines: set[int] = set()
        # Line tracing is slow, so for a hang it stays off until the first breakpoint is set.
        self.traces_lines = bool(numbers("JUDGE_RETURNS"))
        self.calls = 0
        # The stack frames and lines of the paused or crashed program, innermost first.
        self.frames: list[tuple[FrameType, int]] = []
        self.stops: queue.SimpleQueue[int | Ended] = queue.SimpleQueue()
        self.is_waiting = False
        self.resumed = threading.Semaphore(0)

    def start(self, program: Callable[[], None]) -> NoReturn:
        threading.stack_size(STACK_BYTES)
        threading.settrace(self.trace_call)  # type: ignore[arg-type]
        threading.excepthook = lambda thrown: self.crashed(thrown.exc_value)
        self.lines = set(numbers("JUDGE_RETURNS"))
        threading.Thread(target=program).start()
        threading.Thread(target=self.await_end, daemon=True).start()
        try:
            self.inspect()
        finally:
            os._exit(0)

    def await_end(self) -> None:
        while True:
            left = [thread for thread in threading.enumerate() if not thread.daemon]
            left.remove(threading.main_thread())
            if not left:
                return self.stops.put(Ended())
            left[0].join()

    def own(self, calls: Iterable[tuple[FrameType, int]]) -> list[tuple[FrameType, int]]:
        own = (call for call in calls if call[0].f_code.co_filename == self.path)
        return [(frame, line or line_before(frame)) for frame, line in islice(own, MAX_FRAMES)]

    def running(self) -> list[tuple[FrameType, int]]:
        """The learner's stack frames in the newest thread that has any. Older ones mostly wait."""
        frames = sys._current_frames()
        threads = [thread.ident for thread in reversed(threading.enumerate())]
        stacks = (self.own(traceback.walk_stack(frames[key])) for key in threads if key in frames)
        return next(filter(None, stacks), [])

    def trace_call(self, frame: FrameType, event: str, _: object) -> Callable[..., object] | None:
        if frame.f_code.co_filename != self.path:
            return None
        self.calls += 1
        if self.calls % CALLS_APART == 0 and is_deeper_than(TOO_DEEP):
            self.frames = self.own(traceback.walk_stack(frame.f_back))
            self.end("moment\trunning", *self.state())
        return self.trace_line if self.traces_lines else None

    def trace_line(self, frame: FrameType, event: str, _: object) -> Callable[..., object]:
        if event != "line" or frame.f_lineno not in self.lines:
            return self.trace_line
        # Do not break inside a comprehension, which hits its statement's line for every item.
        is_statement = frame.f_code.co_name == "<module>" or frame.f_code.co_name[0] != "<"
        is_own_test = self.is_loading() and numbers("JUDGE_RETURNS")
        if is_statement and not is_own_test:
            self.frames = self.own(traceback.walk_stack(frame))
            self.stops.put(self.frames[0][1])
            self.resumed.acquire()
        return self.trace_line

    def crashed(self, error: BaseException | None) -> None:
        if not isinstance(error, Exception):
            return
        sys.settrace(None)
        sys.setrecursionlimit(sys.getrecursionlimit() + MAX_FRAMES)
        self.frames = self.own(reversed(list(traceback.walk_tb(error.__traceback__))))
        cause = " ".join(f"{type(error).__name__}: {error}".rstrip(": ").split())
        head = "moment\tcrash", f"cause\t{cause}"
        # A `finally` or the exit of a `with` has already run, and may have changed the variables.
        # So inside `try` or `with`, record only the stack.
        is_changed = around(self.tree, [line for _, line in self.frames], (ast.Try, ast.With))
        self.end(*head, *([self.stack_line()] if is_changed else self.state()))

    def end(self, *record: str) -> None:
        self.stops.put(Ended(*record))
        threading.Event().wait()

    def run(self, lines: Iterable[int], seconds: float) -> int | None:
        self.lines = set(lines)
        if self.lines and not self.traces_lines:
            self.traces_lines = True
            for frame, _ in self.running():
                frame.f_trace = self.trace_line
        while True:
            if self.is_waiting:
                self.is_waiting = False
                self.frames = []
                self.resumed.release()
            try:
                stop = self.stops.get(timeout=seconds)
            except queue.Empty:
                self.lines = set()
                return None
            if isinstance(stop, Ended):
                raise stop
            self.is_waiting = True
            # Ignore a late stop at an old breakpoint, hit just as the wait for it timed out.
            if stop in self.lines:
                return stop

    def stack(self) -> list[tuple[str, int]]:
        return [(frame.f_code.co_name, line) for frame, line in self.frames or self.running()]

    def variables(self) -> list[str]:
        names: dict[str, object] = {}
        for frame, _ in self.frames:
            code = frame.f_code
            # An unassigned local still shadows a global. Reserve its name with the dummy value
            # `object`, which is a class, and so is left out of the report.
            unset = dict.fromkeys(code.co_varnames + code.co_cellvars, object)
            names.update({**frame.f_locals, **names})
            names.update({**unset, **names})
            # A comprehension has its own stack frame, so go on to the enclosing function's frame.
            if not code.co_name.startswith("<") or code.co_name == "<module>":
                names.update({**frame.f_globals, **names})
                break
        # Show the fields of `self` one by one: a solution written as a class keeps its state there.
        owner = names.pop("self", None)
        names = {name: data for name, data in names.items() if data is not owner or owner is None}
        names.update({f"self.{key}": data for key, data in getattr(owner, "__dict__", {}).items()})
        # From Python 3.12 on, an error in a comprehension restores its loop variables to their
        # outer values, which would mislead. Hide those names.
        lines = [line for _, line in self.frames[:1] if sys.version_info >= (3, 12)]
        hidden = comprehension_names(self.tree, lines)
        return variables({name: data for name, data in names.items() if name not in hidden})


def line_before(frame: FrameType) -> int:
    """The last line at or before the frame's instruction. A loop's jump back may have no line."""
    starts = dis.findlinestarts(frame.f_code)
    return ([0] + [line for start, line in starts if line and start <= frame.f_lasti])[-1]


def is_deeper_than(depth: int) -> bool:
    try:
        return bool(sys._getframe(depth))
    except ValueError:
        return False
