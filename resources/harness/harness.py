"""Calls a learner's solution for each line of cases.txt, and writes a line for each to answers.txt."""

import functools
import inspect
import sys
import textwrap
import traceback
import types
from typing import Any, Callable, Dict

SOURCE = "solution.py"

# What LeetCode imports unasked. The built-ins come last, so that pow stays Python's own.
PRELUDE = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, random, re, string, sys
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from operator import *
from typing import *
from builtins import *
"""

Solver = Callable[[int, int, int, int], Any]


def describe(error: BaseException) -> str:
    """The error, and the line of the solution where it arose, on one line."""
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg} (line {error.lineno})"
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == SOURCE]
    place = f" (line {lines[-1]})" if lines else ""
    return " ".join(f"{type(error).__name__}: {error}{place}".split())


def load() -> Solver:
    names: Dict[str, Any] = {"__name__": "solution"}
    exec(PRELUDE, names)
    with open(SOURCE, encoding="utf-8") as file:
        exec(compile(textwrap.dedent(file.read()), SOURCE, "exec"), names)
    for name in ("knightProbability", "knight_probability"):
        if hasattr(names.get("Solution"), name):
            return lambda *case: getattr(names["Solution"](), name)(*case)
        if name in names:
            # A method that was copied without its class still has its self.
            is_method = list(inspect.signature(names[name]).parameters)[:1] == ["self"]
            return functools.partial(names[name], types.SimpleNamespace()) if is_method else names[name]
    raise NameError("there is no knightProbability, in class Solution or as a function")


def answer(solve: Solver, case: str) -> str:
    try:
        result = solve(*map(int, case.split()))
        if result is None:
            return "error it returned None"
        return repr(float(result))
    except Exception as error:
        return "error " + describe(error)


def main() -> None:
    sys.setrecursionlimit(2000)
    try:
        solve = load()
    except Exception as error:
        sys.exit(describe(error))
    with open("cases.txt") as cases, open("answers.txt", "a", encoding="utf-8", errors="replace") as answers:
        print("ready", file=answers, flush=True)
        for case in cases:
            print(answer(solve, case), file=answers, flush=True)


main()
