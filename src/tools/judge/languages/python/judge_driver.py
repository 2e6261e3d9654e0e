"""Runs the learner's file as the site would: as a program, or by calling `solution`.

The arguments are the file and `main` or `solution`. The modes are described in launch.rs.
"""

from __future__ import annotations

import __future__

import ast
import io
import os
import sys
import types

from judge_patch import LeftOut, Patch


class Program:
    def __init__(self, path: str, calls_function: bool, home: str) -> None:
        self.path = path
        self.calls_function = calls_function
        self.patch = Patch(path, home) if home or "JUDGE_FILES" in os.environ else None
        with open(path, "rb") as file:
            self.tree = ast.parse(file.read(), path)
        self.names: dict[str, object] = {}
        self.is_loading = False
        # If the site calls `solution`, compile each top-level statement separately, so that a
        # learner's test such as `print(solution(...))` can be skipped.
        self.parts: list[tuple[ast.Module, types.CodeType]] = []
        flags = 0
        for body in [[node] for node in self.tree.body] if calls_function else [self.tree.body]:
            part = ast.Module(body, [])
            code = compile(part, path, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            self.parts.append((part, code))

    def run(self) -> None:
        """Runs the file with fresh globals, on what is in `sys.stdin`."""
        name = "attempt" if self.calls_function else "__main__"
        module = sys.modules[name] = types.ModuleType(name)
        module.__file__ = self.path
        self.names = vars(module)
        sys.argv = [self.path]
        if self.calls_function:
            self.call()
        else:
            exec(self.parts[0][1], self.names)

    def call(self) -> None:
        count, *numbers = map(int, sys.stdin.read().split())
        if self.patch:
            self.patch.refuse_stdin()
        self.is_loading = True
        self.load()
        self.is_loading = False
        solution = self.names.get("solution")
        if not callable(solution):
            raise NameError("the file has no function `solution`")
        rectangle = [numbers[4 * i : 4 * i + 4] for i in range(count)]
        sys.stdin = io.StringIO()
        value = solution(rectangle, *numbers[4 * count :])
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        with io.FileIO("returned.txt", "w") as file:
            file.write((repr(value) if isinstance(value, str) else str(value)).encode())

    def load(self) -> None:
        """Runs the top-level statements, except those that need a name set by a skipped one."""
        unset: set[str] = set()
        for part, code in self.parts:
            try:
                if not (unset and unset & names_in(part, ast.Load) and is_plain(part)):
                    if self.patch:
                        self.patch.run_statement(part.body[0].lineno, code, self.names)
                    else:
                        exec(code, self.names)
                    continue
            except LeftOut:
                pass
            unset |= names_in(part, ast.Store) - self.names.keys()

    def print_error(self, error: BaseException) -> None:
        import traceback

        trace = traceback.extract_tb(error.__traceback__)
        frames = [frame for frame in trace if frame.filename == self.path]
        lines = traceback.format_list(frames) + traceback.format_exception_only(type(error), error)
        sys.stderr.write("Traceback (most recent call last):\n" + "".join(lines))


def is_plain(part: ast.Module) -> bool:
    return not isinstance(part.body[0], (ast.FunctionDef, ast.ClassDef))


def names_in(part: ast.Module, use: type[ast.expr_context]) -> set[str]:
    names = [node for node in ast.walk(part) if isinstance(node, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, use)}


def main() -> None:
    program = Program(sys.argv[1], sys.argv[2] == "solution", os.environ["JUDGE_PATCHED"])
    mode = os.environ["JUDGE_MODE"]
    if mode == "worker":
        from judge_worker import serve

        serve(program.run, program.tree)
    elif mode == "inspect":
        from judge_inspect import Tracer

        Tracer(program.path, program.tree, lambda: program.is_loading).start(program.run)
    else:
        try:
            program.run()
        except Exception as error:
            program.print_error(error)
            sys.exit(1)


if __name__ == "__main__":
    # The learner's file replaces `__main__` in sys.modules, so keep a reference to this module.
    driver = sys.modules["__main__"]
    main()
