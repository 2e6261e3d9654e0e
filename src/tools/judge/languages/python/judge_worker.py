"""Runs a program on one input after another. The protocol is described in run/worker.rs."""

from __future__ import annotations

import _thread
import ast
import io
import os
import sys
from typing import Callable

# Module attributes to ignore when checking whether one input's run left state behind for the next,
# because we or Python change them on each run.
RENEWED = {"stdin", "stdout", "stderr", "__stdin__", "__stdout__", "argv", "__warningregistry__"}
# A program that imports one of these gets a new process for each input. In a reused process, state
# such as a signal handler could leak unnoticed into the next run.
UNFIT_MODULES = {
    "atexit",
    "concurrent",
    "importlib",
    "multiprocessing",
    "signal",
    "subprocess",
    "threading",
}


class Output(io.RawIOBase):
    """Writes to the real stdout, which stays open even if the program calls `close`."""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: bytes) -> int:  # type: ignore[override]
        return os.write(1, data)


def imported(tree: ast.Module) -> set[str]:
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
        elif isinstance(node, ast.Name) and node.id == "__import__":
            names.add("importlib")
    return names


def shared_state(modules: list[str]) -> object:
    """The state that fresh globals do not reset, so that one run could change it for the next."""
    return [dict(os.environ), os.getcwd(), len(sys.path)] + [
        {key: id(value) for key, value in vars(sys.modules[name]).items() if key not in RENEWED}
        for name in modules
    ]


def status_of(run: Callable[[], object]) -> int:
    try:
        run()
    except SystemExit as end:
        return end.code % 256 if isinstance(end.code, int) else int(end.code is not None)
    except BaseException:
        return 1
    return 0


def serve(run: Callable[[], None], tree: ast.Module) -> None:
    requests = os.fdopen(os.dup(0), "rb")
    # Point descriptor 0 at the null device. A program that reads it directly, as `open(0)` does,
    # then fails here and is rerun in a process of its own.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    modules = imported(tree) | {"builtins", "sys"}
    packages = {name.split(".")[0] for name in modules}
    if packages & UNFIT_MODULES or status_of(lambda: [__import__(name) for name in modules]):
        os.write(1, b"\0unfit\0")
        return
    watched = sorted(modules)
    before = shared_state(watched)
    depth = sys.getrecursionlimit()
    os.write(1, b"\0ready\0")

    for request in requests:
        text = request.rstrip(b"\n").replace(b";", b"\n")
        stdout = io.TextIOWrapper(io.BufferedWriter(Output()), "utf-8")
        stdin = io.TextIOWrapper(io.BytesIO(text), "utf-8")
        vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
        sys.stderr = io.TextIOWrapper(io.BytesIO(), "utf-8")
        sys.setrecursionlimit(depth)
        status = status_of(run)
        for stream in sys.stdout, stdout:
            status_of(stream.flush)
        is_fit = _thread._count() == 0 and shared_state(watched) == before
        os.write(1, b"\0%d\0" % status if is_fit else b"\0unfit\0")
