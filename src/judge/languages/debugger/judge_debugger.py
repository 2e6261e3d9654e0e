"""The steps of an inspection, for Python and for gdb. JudgeDebugger.java takes the same ones.

The settings are described in debugger.rs, and the record in snapshot/record.rs.
"""

from __future__ import annotations

import io
import os
from typing import Iterable

# Limits on the calls that are read, and on the size of a value.
MAX_FRAMES = 300
MAX_ITEMS = 110
MAX_DEPTH = 4
# How many passes of a loop in a row are compared, and how often to look for that loop.
PASSES = 4
TRIES = 4


def numbers(setting: str) -> list[int]:
    return [int(word) for word in os.environ[setting].split()]


WAIT = numbers("JUDGE_WAIT_MS")[0] / 1000
PASS = numbers("JUDGE_PASS_MS")[0] / 1000


class Ended(Exception):
    """The program has ended. The arguments are the record of a crash, and empty otherwise."""


class Debugger:
    def run(self, lines: Iterable[int], seconds: float) -> int | None:
        """Runs the program to one of `lines`, and gives that line. None if time is up first."""
        raise NotImplementedError

    def stack(self) -> list[tuple[str, int]]:
        """The learner's calls, from the innermost."""
        raise NotImplementedError

    def variables(self) -> list[str]:
        """The record's lines for the variables in scope, at a line or a crash."""
        raise NotImplementedError

    def stack_line(self) -> str:
        return "\t".join(["stack", *(f"{name}:{line}" for name, line in reversed(self.stack()))])

    def state(self) -> list[str]:
        return [self.stack_line(), "state", *self.variables()]

    def inspect(self) -> None:
        at_return: list[str] = []
        returns = set(numbers("JUDGE_RETURNS"))
        try:
            # Each `return` stops the program once. A helper's comes early, and the answer's last.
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
        """The loop that does not end is the outermost one that still comes round."""
        flat = numbers("JUDGE_LOOPS")
        loops = list(zip(flat[0::3], flat[1::3], flat[2::3]))
        lines: list[int] = []
        for tries in range(TRIES):
            # On a busy machine the program may not be in the loop yet, so each wait is longer.
            self.run([], PASS * tries * tries + 0.01)
            lines = [line for _, line in reversed(self.stack())]
            around = [loop for line in lines for loop in loops if loop[0] <= line <= loop[1]]
            for first, _, each_pass in dict.fromkeys(around):
                states = self.passes(each_pass)
                if states:
                    return [f"loop\t{first}", *states]
        return self.state() if self.run(lines[-1:], PASS) else [self.stack_line()]

    def passes(self, line: int) -> list[str]:
        """The states at some passes in a row and a later one, unless the loop ends first."""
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
