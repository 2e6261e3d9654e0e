"""Works around what the site would refuse, such as reading a file or the learner's own tests.

Each line that needed a workaround is logged in patched.txt.
"""

from __future__ import annotations

import builtins
import io
import os
import sys
import types
from typing import Any

# Library modules that open files for the learner's code, so those files are swapped for ours too.
# Other modules open files for themselves, as pdb opens `.pdbrc`, and are left alone.
OPENERS = {"codecs", "fileinput", "logging", "pathlib"}


class LeftOut(BaseException):
    """Aborts a top-level statement that calls `solution`, reads stdin or exits."""

    word = "test"


class ReadsStdin(LeftOut):
    word = "stdin"


class NoInput(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, _: object) -> int:
        raise ReadsStdin


class Patch:
    def __init__(self, path: str, home: str) -> None:
        self.path = path
        self.home = home
        self.real_open = builtins.open
        for module in builtins, io:
            vars(module)["open"] = self.open
        # Register as the last import finder, to be asked only for modules not found elsewhere.
        sys.meta_path.append(self)

    def own_line(self) -> int:
        """The running line of the learner's file. 0 while a module that it imports is loading."""
        frame: types.FrameType | None = sys._getframe(2)
        while frame and frame.f_code.co_filename != self.path:
            if frame.f_code.co_name == "<module>":
                return 0
            frame = frame.f_back
        return frame.f_lineno if frame else 0

    def is_for_learner(self, caller: types.FrameType) -> bool:
        """Whether `caller` is the learner's code, or a library that opens files on its behalf."""
        source = caller.f_code.co_filename
        is_beside = bool(self.home) and os.path.dirname(source) == self.home
        package = caller.f_globals.get("__name__", "").split(".")[0]
        return source == self.path or is_beside or package in OPENERS

    def note(self, line: int, word: str) -> None:
        with self.real_open("patched.txt", "a") as file:
            file.write(f"{line} {word}\n")

    def open(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:  # noqa: ANN401
        line = self.own_line() if self.is_for_learner(sys._getframe(1)) else 0
        if file == "/dev/stdin":
            self.note(line, "device")
            return sys.stdin.buffer if "b" in mode else sys.stdin
        if line and not isinstance(file, int) and not str(file).startswith("/dev/"):
            writes = bool(set(mode) & set("wax"))
            self.note(line, "write" if writes else "read")
            file = f"output-{hash(str(file))}.txt" if writes else "judge-input.txt"
            keys = os.environ.get("JUDGE_FILES")
            if keys and f",{line}," not in keys:
                file = "no/such/file"
            # Up to Python 3.9, pathlib passes an opener that ignores `file` and uses its own path.
            options.pop("opener", None)
        return self.real_open(file, mode, *args, **options)

    def find_spec(self, name: str, *_: object, **__: object) -> Any:  # noqa: ANN401
        from importlib.machinery import PathFinder

        sys.dont_write_bytecode = True
        spec = PathFinder.find_spec(name, [self.home]) if os.path.isdir(self.home) else None
        line = self.own_line()
        if spec and line:
            self.note(line, "beside")
        return spec

    def refuse_stdin(self) -> None:
        sys.stdin = io.TextIOWrapper(io.BufferedReader(NoInput()))

    def run_statement(self, line: int, code: types.CodeType, names: dict[str, object]) -> None:
        """Runs a top-level statement. Raises LeftOut if it calls `solution`, reads or exits."""

        def refuse_solution(frame: types.FrameType, *_: object) -> None:
            if frame.f_code is getattr(names.get("solution"), "__code__", None):
                raise LeftOut

        before = sys.gettrace()
        sys.settrace(refuse_solution)
        try:
            exec(code, names)
        except (LeftOut, SystemExit) as cause:
            self.note(line, getattr(cause, "word", "test"))
            raise LeftOut from None
        finally:
            sys.settrace(before)
