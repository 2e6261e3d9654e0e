"""Calls the learner's `solution` on the plain form, and writes what it returns to a file."""

import __future__

import ast
import sys
import traceback
import types


class OwnTest(BaseException):
    """The learner's file calls `solution` itself, while it is being loaded."""


def load(path: str) -> "dict[str, object]":
    """Runs the file statement by statement, and skips its own tests and what depends on them."""
    module = sys.modules["attempt"] = types.ModuleType("attempt")
    module.__file__ = path
    names = vars(module)
    with open(path, "rb") as file:
        statements = ast.parse(file.read(), path).body
    flags = 0
    has_skipped = False

    def refuse_solution(frame: types.FrameType, event: str, _: object) -> None:
        if frame.f_code.co_name == "solution":
            raise OwnTest

    for statement in statements:
        code = compile(ast.Module([statement], []), path, "exec", flags)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        sys.settrace(refuse_solution if "solution" in names else None)
        try:
            exec(code, names)
        except (OwnTest, EOFError, SystemExit):
            has_skipped = True
        except Exception:
            if not has_skipped:
                raise
        finally:
            sys.settrace(None)
    return names


def main(path: str) -> None:
    count, *numbers = map(int, sys.stdin.read().split())
    rectangle = [numbers[4 * i : 4 * i + 4] for i in range(count)]
    solution = load(path)["solution"]
    assert callable(solution)
    value = solution(rectangle, *numbers[4 * count :])
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    with open("returned.txt", "w", encoding="utf-8") as file:
        file.write(repr(value) if isinstance(value, str) else str(value))


try:
    main(sys.argv[1])
except Exception as error:
    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    traceback.print_exception(type(error), error, trace)
    sys.exit(1)
