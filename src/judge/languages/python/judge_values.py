"""Writes a program's variables as text, without calling any of the learner's code."""

from __future__ import annotations

import collections
import enum
import io
import types
from typing import Collection, NamedTuple

MAX_ITEMS = 12
MAX_SIDE = 110
BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", collections.deque: "[]"}
NOT_DATA = (types.ModuleType, io.IOBase, types.GeneratorType, map, zip, filter, enumerate)


class Value(NamedTuple):
    text: str
    rows: list[list[str]]
    shares_rows: bool


def describe(names: dict[str, object]) -> dict[str, Value]:
    return {
        name: Value(*(("", grid(value)) if is_grid(value) else (text(value), [])), shares(value))
        for name, value in list(names.items())
        if name.isidentifier()
        and not name.startswith("_")
        and not callable(value)
        and not isinstance(value, NOT_DATA)
        and type(value).__module__ not in ("typing", "__future__")
    }


def is_grid(value: object) -> bool:
    """A list of pairs or triples is a list of things, unless it is square."""
    if not isinstance(value, list) or len(value) < 2 or any(type(it) is not list for it in value):
        return False
    width = len(value[-1])
    is_even = all(len(row) == width for row in value)
    return is_even and (width == len(value) or width > 3) and not any(
        len(text(cell)) > 12 for row in value[:MAX_ITEMS] for cell in row[:MAX_ITEMS]
    )


def grid(value: object) -> list[list[str]]:
    assert isinstance(value, list)
    return [[text(cell) for cell in row[:MAX_SIDE]] for row in value[:MAX_SIDE]]


def shares(value: object) -> bool:
    """Whether it is a list that has one list in most of its places, as `[[0] * n] * n` has."""
    if not isinstance(value, list):
        return False
    counts = collections.Counter(id(row) for row in value[:MAX_SIDE] if isinstance(row, list))
    most = max(counts.values(), default=0)
    return most > 1 and most >= min(len(value), MAX_SIDE) - 2


def text(value: object, depth: int = 0) -> str:
    if value is None or type(value) in (bool, float, range):
        return repr(value)
    if type(value) is int:
        return repr(value) if value.bit_length() < 200 else f"<{value.bit_length()} bits>"
    if type(value) is str or type(value) is bytes:
        return repr(value[:80])
    if isinstance(value, enum.Enum):
        return f"{type(value).__name__}.{value.name}"
    if type(value) is set and not value:
        return "set()"
    if depth > 3:
        return "..."
    if isinstance(value, dict):
        pairs = zip(value.items(), range(MAX_ITEMS))
        items = [f"{text(key, depth + 1)}: {text(item, depth + 1)}" for (key, item), _ in pairs]
        return "{" + joined(items, value) + "}"
    for kind, marks in BRACKETS.items():
        if isinstance(value, kind) and isinstance(value, Collection):
            items = [text(item, depth + 1) for item, _ in zip(value, range(MAX_ITEMS))]
            return marks[0] + joined(items, value) + marks[1]
    slots = getattr(type(value), "__slots__", ())
    fields = getattr(value, "__dict__", None) or {it: getattr(value, it, None) for it in slots}
    inside = ", ".join(f"{name}={text(item, depth + 1)}" for name, item in fields.items())
    return f"{type(value).__name__}({inside})"


def joined(items: list[str], whole: Collection[object]) -> str:
    return ", ".join(items + [f"... +{len(whole) - len(items)}"] * (len(whole) > len(items)))
