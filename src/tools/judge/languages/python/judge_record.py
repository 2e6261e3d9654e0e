"""Writes a Python program's variables for the record, without calling any of the learner's code."""

from __future__ import annotations

import array
import ast
import collections
import enum
import io
import queue
import types
from itertools import islice
from typing import Any, Collection

from judge_debugger import MAX_DEPTH, MAX_ITEMS, group, plain

# The most items to record of a list of numbers. This is more than a report shows, so that a change
# near the end is noticed.
MAX_NUMBERS = 5000
LISTS = (list, collections.deque, bytearray, array.array)
BRACKETS = ((LISTS, "[", "]"), (tuple, "(", ")"), ((set, frozenset), "{", "}"))
NOT_DATA = (types.ModuleType, io.IOBase, types.GeneratorType, map, zip, filter, enumerate)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)


def variables(names: dict[str, object]) -> list[str]:
    return [
        f"variable\t{name}\t{'shared' * shares_rows(data)}\t{value(data)}"
        for name, data in names.items()
        if name.replace(".", "_", 1).isidentifier()
        and not name.startswith("_")
        and not callable(data)
        and not isinstance(data, NOT_DATA)
        and type(data).__module__ not in ("typing", "__future__", "itertools", "threading")
    ]


def shares_rows(rows: object) -> bool:
    """Whether nearly all rows are the same list object, as in `[[0] * n] * n`."""
    if not isinstance(rows, list):
        return False
    counts = collections.Counter(id(row) for row in rows[:MAX_ITEMS] if isinstance(row, list))
    most = max(counts.values(), default=0)
    return most > 1 and most >= min(len(rows), MAX_ITEMS) - 2


def value(data: object, depth: int = 0) -> str:
    if type(data) is int:
        return f"={data}" if data.bit_length() < 200 else f"=<{data.bit_length()} bits>"
    if data is None or type(data) in (bool, float, range):
        return f"={data!r}"
    if type(data) is str or type(data) is bytes:
        return f"={data[:MAX_ITEMS]!r}" + "..." * (len(data) > MAX_ITEMS)
    if isinstance(data, enum.Enum):
        return plain(f"{type(data).__name__}.{data.name}")
    if type(data) is set and not data:
        return group("set(", ")", 0, [])
    if depth >= MAX_DEPTH:
        return "=..."
    if isinstance(data, queue.Queue):
        return value(data.queue, depth)
    # Copy a container's items in one `list(...)` call, so that no other thread changes them midway.
    most = MAX_ITEMS if depth < 2 else MAX_ITEMS // 7
    if isinstance(data, dict):
        pairs = list(islice(data.items(), most))
        entries = (f":\t{value(key, depth + 1)}\t{value(item, depth + 1)}" for key, item in pairs)
        return group("{", "}", len(data), entries)
    for kind, opening, closing in BRACKETS:
        if isinstance(data, kind) and isinstance(data, Collection):
            is_numbers = depth == 0 and isinstance(next(iter(data), None), (int, float))
            items = list(islice(data, MAX_NUMBERS if is_numbers else most))
            return group(opening, closing, len(data), (value(item, depth + 1) for item in items))
    slots = getattr(type(data), "__slots__", ())
    fields = getattr(data, "__dict__", None) or {name: getattr(data, name, None) for name in slots}
    if not fields:
        return plain(f"<{type(data).__name__}>")
    written = [f".{name}\t{value(item, depth + 1)}" for name, item in list(fields.items())]
    return group(f"{type(data).__name__}(", ")", len(written), written)


def around(tree: ast.Module, lines: list[int], kinds: tuple[type, ...]) -> list[Any]:
    """The syntax nodes of the given `kinds` that span any of `lines`."""
    nodes: list[Any] = [node for node in ast.walk(tree) if isinstance(node, kinds)]
    return [node for node in nodes if any(node.lineno <= at <= node.end_lineno for at in lines)]


def comprehension_names(tree: ast.Module, lines: list[int]) -> set[str]:
    loops = [loop for node in around(tree, lines, COMPREHENSIONS) for loop in node.generators]
    targets = [node for loop in loops for node in ast.walk(loop.target)]
    return {node.id for node in targets if isinstance(node, ast.Name)}
