"""Prints a program's variables among its output, in the form that `source/recording.py` gives.

This text goes before the program's, in a namespace of its own. It runs under PyPy too.
"""

import json
import os
import sys
from collections import deque
from typing import Any

with open("../seeing/order") as order:
    MOST_BYTES, MOST_VALUE_BYTES, *_left = map(int, order.read().split())

_DEEPEST, _LONGEST_UNTRIMMED = 5, 40
_WHOLE_NUMBERS = {int, bool}
_last: "dict[str, str]" = {}
_written = 0


def plain(value: Any, depth: int = 0) -> Any:
    """The value as JSON has it. What is no data becomes None."""
    if isinstance(value, (int, float, str)):
        return value
    if depth > _DEEPEST or callable(value):
        return None
    if isinstance(value, dict):
        if value and all(isinstance(key, str) for key in value):
            return {f"[{key!r}]": plain(each, depth + 1) for key, each in value.items()}
        value = list(value.items())
    elif isinstance(value, (set, frozenset)):
        value = sorted(value, key=repr)
    if isinstance(value, (list, tuple, deque)):
        return _items(value, depth)
    if type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
        return {name: plain(each, depth + 1) for name, each in vars(value).items()}
    return None


def _items(value: Any, depth: int) -> Any:
    if len(value) > MOST_VALUE_BYTES:
        return None
    is_flat = _WHOLE_NUMBERS.issuperset(map(type, value))
    items = list(value) if is_flat else [plain(each, depth + 1) for each in value]
    if len(items) > _LONGEST_UNTRIMMED:
        if not any(items):
            return []
        while not items[-1]:
            items.pop()
    return items


def see(site: int) -> None:
    """Prints the variables that the caller can use."""
    global _written
    if not _left[site] or _written > MOST_BYTES:
        return
    _left[site] -= 1
    frame, fields = sys._getframe(1), [str(site)]
    for name, value in {**frame.f_globals, **frame.f_locals}.items() if MOST_VALUE_BYTES else ():
        if not name.startswith("__") and (data := plain(value)) is not None:
            text = json.dumps(data, separators=(",", ":"))
            if len(text) <= MOST_VALUE_BYTES:
                fields.append(name if _last.get(name) == text else f"{name}={text}")
                _last[name] = text
    _written += os.write(1, ("\2" + "\37".join(fields) + "\3").encode())
