"""The debugging logic that the Python tracer and the gdb script share.

JudgeDebugger.java follows the same steps. The environment variables are described in debugger.rs,
and the format of record.txt in snapshot/record.rs.
"""

from __future__ import annotations

import io
import os
from typing import Iterable

# Limits on the stack frames that are read, and on a value's length and nesting depth.
MAX_FRAMES = 300
MAX_ITEMS = 110
MAX_DEPTH = 4
# PASSES consecutive iterations of a loop are recorded, to see which variables change. The search
# for the endless loop is made up to TRIES times.
PASSES = 4
TRIES = 4


def numbers(setting: str) -> list[int]:
    return [int(word) for word in os.environ[setting].split()]


WAIT = numbers("JUDGE_WAIT_MS")[0] / 1000
PASS = numbers("JUDGE_PASS_MS")[0] / 1000


class Ended(Exception):
    """The run is over. The arguments are the record of a crash or an endless recursion, if any."""


class Debugger:
    def run(self, lines: Iterable[int], seconds: float) -> int | None:
        """Runs until one of `lines` is reached, and returns that line. None after `seconds`."""
        raise NotImplementedError

    def stack(self) -> list[tuple[str, int]]:
        """The function and line of each stack frame in the learner's file, innermost first."""
        raise NotImplementedError

    def variables(self) -> list[str]:
        """The record's `variable` lines for what is in scope at a breakpoint or a crash."""
        raise NotImplementedError

    def stack_line(self) -> str:
        return "\t".join(["stack", *(f"{name}:{line}" for name, line in reversed(self.stack()))])

    def state(self) -> list[str]:
        return [self.stack_line(), "state", *self.variables()]

    def inspect(self) -> None:
        at_return: list[str] = []
        returns = set(numbers("JUDGE_RETURNS"))
        try:
            # Break once on each `return` line, and keep the variables of the last break. Helper
            # functions first return early on, so the last break is likely to be at the answer.
            line = self.run(returns, WAIT)
            while line is not None:
                returns.remove(line)
                at_return = self.state()
                line = self.run(returns, WAIT)
            record = ["moment\trunning", *self.find_loop()]
        except Ended as end:
            record = list(end.args) or ["moment\treturn", *at_return]
        with io.FileIO("record.txt", "w") as file:
            file.write("\n".join(record).encode(errors="replace"))

    def find_loop(self) -> list[str]:
        """Finds the endless loop: the outermost loop that is still iterating."""
        flat = numbers("JUDGE_LOOPS")
        loops = list(zip(flat[0::3], flat[1::3], flat[2::3]))
        lines: list[int] = []
        for tries in range(TRIES):
            # On a busy machine the endless loop may not have begun yet, so wait longer on each try.
            self.run([], PASS * tries * tries + 0.01)
            lines = [line for _, line in reversed(self.stack())]
            around = [loop for line in lines for loop in loops if loop[0] <= line <= loop[1]]
            for first, _, each_pass in dict.fromkeys(around):
                states = self.passes(each_pass)
                if states:
                    return [f"loop\t{first}", *states]
        return self.state() if self.run(lines[-1:], PASS) else [self.stack_line()]

    def passes(self, line: int) -> list[str]:
        """The states at PASSES consecutive iterations and a later one. Empty if the loop stops."""
        states: list[str] = []
        for count in range(PASSES + 1):
            if count == PASSES:
                self.run([], PASS / 2)
            if self.run([line], 3 * PASS) is None:
                return []
            states += self.state()
        return states


def plain(text: str) -> str:
    return "=" + " ".join(text.split())


def group(opening: str, closing: str, length: int, items: Iterable[str]) -> str:
    return "\t".join(["[", opening, closing, str(length), *items, "]"])
