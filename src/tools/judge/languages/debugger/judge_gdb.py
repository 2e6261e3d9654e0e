"""Debugs a C or C++ program from inside gdb."""

from __future__ import annotations

import ctypes
import glob
import importlib
import os
import re
import signal
import struct
import sys
import threading
from itertools import islice
from typing import Iterable, Iterator

import gdb
from judge_debugger import MAX_DEPTH, MAX_FRAMES, MAX_ITEMS, Debugger, Ended, group, plain

SETTINGS = (
    "set startup-with-shell off",
    "set print frame-info short-location",
    "set print frame-arguments none",
    "handle SIGSTOP SIGCONT nostop noprint nopass",
    "unset environment JUDGE_WAIT_MS",
    "set environment ASAN_OPTIONS detect_leaks=0:abort_on_error=1:symbolize=0",
    "set environment UBSAN_OPTIONS abort_on_error=1:symbolize=0",
)
# The most values to read from one variable, since each read takes some microseconds.
BUDGET = 1500
# The fill bytes that GCC and clang put in an uninitialised variable in our debug build.
UNSET_BYTES = (b"\xfe", b"\xaa")
# The standard containers whose pretty-printers list their items. That of `bitset` does not.
CONTAINERS = r"std::(\w+::)?(vector|deque|stack|\w*queue|tuple|(unordered_)?(multi)?(set|map))"
NUMBERS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_BOOL)


def interrupt(process: int) -> None:
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        kernel.DebugBreakProcess(kernel.OpenProcess(0x1FFFFF, False, process))
    else:
        os.kill(process, signal.SIGINT)


def start_timer(seconds: float, process: int) -> threading.Timer:
    timer = threading.Timer(seconds, interrupt, [process])
    if sys.platform == "win32":
        timer.start()
    else:
        # Block SIGCHLD in the timer's thread, because gdb's main thread must receive it.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD])
        timer.start()
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
    return timer


class Gdb(Debugger):
    def __init__(self, copy: str) -> None:
        self.copy = copy
        self.breakpoints: dict[int, gdb.Breakpoint] = {}
        self.event: gdb.StopEvent | None = None
        gdb.events.stop.connect(lambda event: setattr(self, "event", event))
        for setting in SETTINGS:
            try:
                gdb.execute(setting)
            except gdb.error:
                pass  # An older gdb, or one for Windows, lacks some.
        gdb.execute("starti")

    def run(self, lines: Iterable[int], seconds: float) -> int | None:
        wanted = set(lines)
        for line in wanted - self.breakpoints.keys():
            self.breakpoints[line] = gdb.Breakpoint(f"{self.copy}:{line}", internal=True)
        for line, point in self.breakpoints.items():
            point.enabled = line in wanted
        self.event = None
        timer = start_timer(seconds, gdb.selected_inferior().pid)
        gdb.execute("continue", to_string=True)
        timer.cancel()
        event = self.event
        if isinstance(event, gdb.BreakpointEvent):
            return min(line for line in wanted if self.breakpoints[line] in event.breakpoints)
        if not isinstance(event, gdb.SignalEvent):
            raise Ended
        if event.stop_signal in ("SIGINT", "SIGTRAP"):
            return None
        record = ["moment\tcrash", f"cause\t{event.stop_signal}", *self.state()]
        if event.stop_signal == "SIGSEGV":
            # Pass the signal on, so that the sanitizer prints whether it is a stack overflow.
            gdb.execute("continue", to_string=True)
        raise Ended(*record)

    def is_own(self, table: gdb.Symtab | None) -> bool:
        return table is not None and os.path.basename(table.filename) == self.copy

    def frames(self) -> list[gdb.Frame]:
        # Switch to the main thread, because Windows interrupts a program from a new thread.
        min(gdb.selected_inferior().threads(), key=lambda thread: thread.num).switch()
        return [frame for frame in all_frames() if self.is_own(frame.find_sal().symtab)]

    def stack(self) -> list[tuple[str, int]]:
        return [(frame.name() or "", frame.find_sal().line) for frame in self.frames()]

    def variables(self) -> list[str]:
        # The innermost variable of a name shadows the others, even if it cannot be shown itself.
        named: dict[str, list[str]] = {}
        for frame in self.frames()[:1]:
            # A pretty-printer looks its types up in the language of the selected stack frame.
            frame.select()
            block, line = frame.block(), frame.find_sal().line
            # gdb lists all locals of a block, even those whose declaration has not run yet.
            for symbol in (own for own in local_symbols(block) if own.line <= line):
                is_set = symbol.is_argument or symbol.line < line
                named.setdefault(symbol.name, variable(symbol, frame) if is_set else [])
            outer = [*(block.static_block or ()), *(block.global_block or ())]
            for symbol in sorted(outer, key=lambda symbol: symbol.line):
                is_own = symbol.is_variable and self.is_own(symbol.symtab)
                # Skip a global that is shadowed by a field of `this`.
                if is_own and not gdb.lookup_symbol(symbol.name, block)[1]:
                    named.setdefault(symbol.name, variable(symbol, frame))
        return [line for lines in named.values() for line in lines]


def all_frames() -> Iterator[gdb.Frame]:
    frame: gdb.Frame | None = gdb.newest_frame()
    for _ in range(MAX_FRAMES):
        if frame:
            yield frame
            frame = frame.older()


def local_symbols(block: gdb.Block | None) -> Iterator[gdb.Symbol]:
    while block:
        yield from (symbol for symbol in block if symbol.is_variable or symbol.is_argument)
        block = None if block.function else block.superblock


def variable(symbol: gdb.Symbol, frame: gdb.Frame) -> list[str]:
    name = symbol.name.split("[abi:")[0]
    try:
        is_shown = name.isidentifier() and not name.startswith("_") and name != "argc"
        return [f"variable\t{name}\t\t{Reader().value(symbol.value(frame))}"] * is_shown
    except Exception:
        return []  # The variable is a stream or a pointer, or its memory is broken.


class Reader:
    def __init__(self) -> None:
        self.budget = BUDGET

    def value(self, data: gdb.Value, depth: int = 0) -> str:
        self.budget -= 1
        if not isinstance(data, gdb.Value):
            return plain(str(data).lower())
        kind = data.type.strip_typedefs()
        if kind.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
            return self.value(data.referenced_value(), depth)
        if kind.code in NUMBERS:
            return number(int(data), kind)
        if kind.code in (gdb.TYPE_CODE_FLT, gdb.TYPE_CODE_ENUM):
            return plain(str(data))
        if depth >= MAX_DEPTH or (depth > 0 and kind.code == gdb.TYPE_CODE_PTR):
            return "=..."
        if kind.code == gdb.TYPE_CODE_ARRAY:
            return self.array(data, kind, depth)
        if kind.code != gdb.TYPE_CODE_STRUCT:
            raise ValueError
        name = re.sub(r"<.*", "", kind.unqualified().tag or "")
        if name == "std::pair":
            return group("(", ")", 2, self.each([data["first"], data["second"]], depth))
        if name == "std::array":
            return self.value(data["_M_elems"], depth)
        if name.startswith("std::"):
            return self.container(data, name, depth)
        fields = [own for own in kind.fields() if own.name and hasattr(own, "bitpos")]
        if not fields or any(re.match("_[_A-Z]", own.name or "") for own in fields):
            raise ValueError  # A lambda, or the inside of a library's type.
        written = [f".{own.name}\t{self.value(data[own], depth + 1)}" for own in fields]
        return group(f"{name}(", ")", len(written), written)

    def each(self, items: Iterable[gdb.Value], depth: int) -> list[str]:
        written: list[str] = []
        for item in islice(items, MAX_ITEMS):
            if self.budget < 0 and len(written) > 1:
                break
            written.append(self.value(item, depth + 1))
        return written

    def array(self, data: gdb.Value, kind: gdb.Type, depth: int) -> str:
        item = kind.target().strip_typedefs()
        length = kind.range()[1] + 1
        if item.code not in NUMBERS or data.address is None:
            return group("[", "]", length, self.each((data[at] for at in range(length)), depth))
        # Read an array of numbers as one block of memory, not item by item.
        count = min(length, MAX_ITEMS if depth else BUDGET)
        self.budget -= count // 10
        memory = gdb.selected_inferior().read_memory(data.address, count * item.sizeof)
        letter = {1: "b", 2: "h", 4: "i", 8: "q"}.get(item.sizeof, "")
        letter = letter.upper() if "unsigned" in str(item) else letter
        cells = struct.unpack(f"{count}{letter}", memory)
        texts = {cell: number(cell, item) for cell in set(cells)}
        return group("[", "]", length, (texts[cell] for cell in cells))

    def container(self, data: gdb.Value, name: str, depth: int) -> str:
        printer = gdb.default_visualizer(data)
        if printer and name.endswith("basic_string"):
            return plain(data.format_string(max_elements=MAX_ITEMS))
        if not printer or not hasattr(printer, "children") or not re.fullmatch(CONTAINERS, name):
            raise ValueError
        items = self.each((child for _, child in printer.children()), depth)
        if name.endswith("map"):
            items = [f":\t{items[at]}\t{items[at + 1]}" for at in range(0, len(items) - 1, 2)]
        brackets = "()" if name.endswith("tuple") else "{}" if name[-3:] in ("set", "map") else "[]"
        length = re.search(r"(?:length|with) (\d+)", str(printer.to_string()))
        return group(brackets[0], brackets[1], int(length[1]) if length else len(items), items)


def number(value: int, kind: gdb.Type) -> str:
    raw = (value % (1 << 8 * kind.sizeof)).to_bytes(kind.sizeof, "little")
    is_bool = kind.code == gdb.TYPE_CODE_BOOL
    if (kind.sizeof > 2 or is_bool) and any(raw == byte * kind.sizeof for byte in UNSET_BYTES):
        return "=?"
    if kind.unqualified().name == "char" and 32 <= value < 127:
        return f"='{chr(value)}'"
    return f"={str(bool(value)).lower() if is_bool else value}"


def main(copy: str) -> None:
    # gdb's auto-load is off, so load libstdc++'s pretty-printers from the compiler's folders.
    with open("../compiler.txt", encoding="utf-8") as file:
        prefix = os.path.dirname(os.path.dirname(os.path.realpath(file.read())))
    for folder in prefix, "/usr":
        sys.path += glob.glob(os.path.join(glob.escape(folder), "share", "gcc*", "python"))
    try:
        importlib.import_module("libstdcxx.v6").register_libstdcxx_printers(None)
    except ImportError:
        pass  # Arrays and structs need none.
    Gdb(copy).inspect()
