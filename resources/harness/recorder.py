"""Watches a solution run, and writes each change of its tables to recording.json.

A table is whatever holds numbers under two or three whole numbers: nested lists, an array, a dictionary with
tuples or text for keys, or a function with @cache. They are compared with copies after every line, so the
solution's own code runs as it is.
"""

import ast
import json
import numbers
import re
import sys
import time
from types import FrameType
from typing import Any, Callable, Dict, Iterator, List, Optional, Tuple

MOST_WRITES = 20000
MOST_SECONDS = 1.5

Key = Tuple[int, ...]
Cell = Tuple[Key, float]
Tracer = Callable[[FrameType, str, Any], Any]


class Cut(BaseException):
    """Ends a run that has reached a limit."""


def is_number(value: Any) -> bool:
    return isinstance(value, numbers.Real) and not isinstance(value, bool)


def key_of(value: Any) -> Key:
    if isinstance(value, tuple):
        return tuple(index for part in value for index in key_of(part))
    if isinstance(value, str):
        return tuple(map(int, re.findall(r"-?\d{1,6}", value)))
    return (int(value),) if isinstance(value, numbers.Integral) and abs(value) < 10**6 else ()


def changes(new: Any, old: Any, key: Key = ()) -> Iterator[Cell]:
    """The numbers in `new` that `old` does not have in the same place."""
    if is_number(new):
        if len(key) >= 2 and abs(new) < 1e300:
            yield key, float(new)
    elif isinstance(new, dict) and len(key) < 4:
        for name, value in new.items():
            before = old.get(name) if isinstance(old, dict) else None
            if value != before:
                yield from changes(value, before, key + key_of(name))
    elif isinstance(new, list) and len(key) < 4:
        for index, value in enumerate(new):
            before = old[index] if isinstance(old, list) and index < len(old) else None
            if value != before:
                yield from changes(value, before, key + (index,))


def snapshot(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: snapshot(part) if isinstance(part, (dict, list)) else part for name, part in value.items()}
    return [snapshot(part) if isinstance(part, (dict, list)) else part for part in value]


def is_table(value: Any, side: int) -> bool:
    """Lists need two equal sides that the board fits in, so that the list of moves is none."""
    lengths = []
    while isinstance(value, list) and value and len(lengths) < 4:
        lengths.append(len(value))
        value = value[0]
    return isinstance(value, dict) or any(a == b >= side for a, b in zip(lengths, lengths[1:]))


def cached_functions(tree: ast.Module) -> List[str]:
    return [node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)
            and any("cache" in ast.dump(decorator) for decorator in node.decorator_list)]


class Recorder:
    def __init__(self, tree: ast.Module, source: str, side: int) -> None:
        self.source = source
        self.side = side
        self.cached = cached_functions(tree)
        self.deadline = time.monotonic() + MOST_SECONDS
        self.writes: List[Dict[str, Any]] = []
        self.numbers: Dict[Any, int] = {}
        # Each table is kept too, so that no later one gets its id.
        self.copies: Dict[int, Tuple[Any, Any]] = {}

    def note(self, table: Any, name: str, line: int, is_new: bool, cells: List[Cell]) -> None:
        # A recursion often takes n along, beside the moves, the row and the column.
        shortened = [(self.without_side(key), value) for key, value in cells]
        if cells:
            self.writes.append({"table": self.numbers.setdefault(table, len(self.numbers)), "name": name,
                                "line": line, "new": is_new, "cells": shortened})

    def without_side(self, key: Key) -> Key:
        if len(key) != 4 or self.side not in key:
            return key
        place = 0 if key[0] == self.side else 3 if key[3] == self.side else key.index(self.side)
        return key[:place] + key[place + 1:]

    def look_at(self, name: str, table: Any, line: int) -> None:
        value = table.tolist() if type(table).__name__ == "ndarray" else table
        if not isinstance(value, (list, dict)) or not is_table(value, self.side):
            return
        known = self.copies.get(id(table))
        if known is None or value != known[1]:
            is_new = known is None and isinstance(value, list)
            self.note(id(table), name, line, is_new, list(changes(value, known and known[1])))
            self.copies[id(table)] = table, snapshot(value)

    def look_around(self, frame: FrameType, line: int) -> None:
        variables = {name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals}
        variables.update(frame.f_locals)
        owner = variables.get("self")
        for holder in (type(owner), owner) if hasattr(owner, "__dict__") else ():
            variables.update({"self." + name: value for name, value in vars(holder).items() if name[:2] != "__"})
        for name, value in variables.items():
            self.look_at(name, value, line)

    def trace_call(self, frame: FrameType, _event: str, _argument: Any) -> Optional[Tracer]:
        code = frame.f_code
        # What a comprehension builds is seen once its line is over.
        if code.co_filename != self.source or code.co_name.startswith("<"):
            return None
        arguments = key_of(tuple(frame.f_locals[name] for name in code.co_varnames[:code.co_argcount]))
        line = frame.f_lineno

        def trace_line(frame: FrameType, event: str, result: Any) -> Tracer:
            nonlocal line
            self.look_around(frame, line)
            line = frame.f_lineno
            if event == "return" and code.co_name in self.cached and is_number(result):
                self.note(code.co_name, code.co_name + "()", line, False, list(changes(result, None, arguments)))
            if len(self.writes) >= MOST_WRITES or time.monotonic() > self.deadline:
                raise Cut
            return trace_line

        return trace_line


def recording(solve: Callable[..., Any], tree: ast.Module, source: str) -> Callable[..., Any]:
    """`solve`, for a case whose first number is the side of the board."""

    def solve_and_record(*case: int) -> Any:
        recorder = Recorder(tree, source, case[0])
        is_cut = False
        sys.settrace(recorder.trace_call)
        try:
            return solve(*case)
        except Cut:
            is_cut = True
        finally:
            sys.settrace(None)
            with open("recording.json", "w", encoding="utf-8") as file:
                json.dump({"writes": recorder.writes, "cut": is_cut}, file)
        return None

    return solve_and_record
