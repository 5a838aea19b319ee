"""Calls a learner's function for each line of cases.txt, and writes a line for each to answers.txt.

Its arguments are the function's name, then --record if the writes to tables are wanted too, and last the
seconds that the code around the function may take.
"""

import _thread
import ast
import functools
import importlib
import inspect
import re
import signal
import sys
import textwrap
import threading
import traceback
import types
from typing import Any, Callable, Dict, List, TextIO

SOURCE = "solution.py"

# LeetCode imports all the names of these, and then the modules themselves.
MODULES = ("string re datetime collections heapq bisect copy math random statistics itertools functools "
           "operator io sys json").split()

Solver = Callable[..., Any]


def describe(error: BaseException) -> str:
    """The error, and the line of the solution where it arose, on one line."""
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg} (line {error.lineno})"
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == SOURCE]
    place = f" (line {lines[-1]})" if lines else ""
    return " ".join(f"{type(error).__name__}: {str(error)[:200]}{place}".split())


class GeneratorUnroller(ast.NodeTransformer):
    """Gives sum(), min() and max() a list in place of a generator, which they would run from C."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        takes_all = isinstance(node.func, ast.Name) and node.func.id in ("sum", "min", "max")
        if takes_all and node.args and isinstance(node.args[0], ast.GeneratorExp):
            node.args[0] = ast.copy_location(ast.ListComp(node.args[0].elt, node.args[0].generators), node.args[0])
        return node


def allow_deep_recursion(tree: ast.Module) -> None:
    """From Python 3.12, calls through C have a depth limit that cannot be raised, and @cache is in C.

    Without its C half, functools uses its own slower Python, so this is only for recursion thousands deep.
    """
    if sys.version_info >= (3, 12):
        sys.modules["_functools"] = None
        importlib.reload(functools)
        GeneratorUnroller().visit(tree)


def judges_module() -> types.ModuleType:
    module = sys.modules["solution"] = types.ModuleType("solution")
    # The built-ins come after the modules, so that pow and open stay Python's own.
    for name in [*MODULES, "typing", "builtins"]:
        exec(f"from {name} import *", vars(module))
    exec(f"import {', '.join(MODULES)}\nxrange = range", vars(module))
    return module


def may_be_python_2(tree: ast.Module) -> bool:
    """LeetCode's template for Python 2 derives its class from object."""
    text = ast.dump(tree)
    return "bases=[Name(id='object'" in text and "name='division'" not in text


class DivisionWatcher(ast.NodeTransformer):
    """Makes each a / b a call of _divide(a, b, line)."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div):
            return node
        call = ast.Call(ast.Name("_divide", ast.Load()), [node.left, node.right, ast.Constant(node.lineno)], [])
        return ast.fix_missing_locations(ast.copy_location(call, node))


def watch_divisions(tree: ast.Module, names: Dict[str, Any], answers: TextIO) -> None:
    is_said = False

    def divide(top: Any, bottom: Any, line: int) -> Any:
        nonlocal is_said
        if not is_said and type(top) is int and type(bottom) is int and bottom and top % bottom:
            is_said = True
            print(f"note Line {line} divides whole numbers. That is fine in Python 3, as here. But the language "
                  "that LeetCode calls Python is Python 2, which rounds them down: choose Python3 there, or "
                  "divide by 8.0.", file=answers, flush=True)
        return top / bottom

    names["_divide"] = divide
    DivisionWatcher().visit(tree)


def run_statements(tree: ast.Module, names: Dict[str, Any], answers: TextIO) -> List[BaseException]:
    """A test or an import around the solution may fail or hang, so long as the function comes to be."""
    futures = [each for each in tree.body if isinstance(each, ast.ImportFrom) and each.module == "__future__"]
    errors: List[BaseException] = []
    timer = threading.Timer(float(sys.argv[-1]), _thread.interrupt_main)
    # A parent that ignores Ctrl+C would otherwise leave the timer without effect.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    timer.start()
    for statement in tree.body:
        try:
            exec(compile(ast.Module(futures if statement in futures else [*futures, statement], []), SOURCE, "exec"), names)
        except KeyboardInterrupt:
            print(f"note Line {statement.lineno} did not finish in time, and was stopped.", file=answers, flush=True)
            break
        except (Exception, SystemExit) as error:
            errors.append(error)
    timer.cancel()
    return errors


def load(tree: ast.Module, function: str, answers: TextIO) -> Solver:
    if function == "knightDialer":
        allow_deep_recursion(tree)
    names = vars(judges_module())
    if may_be_python_2(tree):
        watch_divisions(tree, names, answers)
    errors = run_statements(tree, names, answers)

    own_classes = [names.get(each.name) for each in tree.body if isinstance(each, ast.ClassDef)]
    for name in (function, re.sub("[A-Z]", r"_\g<0>", function).lower()):
        for holder in (names.get("Solution"), *own_classes):
            if hasattr(holder, name):
                return lambda *case: getattr(holder(), name)(*case)
        if name in names:
            # A method that was copied without its class still has its self.
            is_method = list(inspect.signature(names[name]).parameters)[:1] == ["self"]
            return functools.partial(names[name], types.SimpleNamespace()) if is_method else names[name]
    raise errors[0] if errors else NameError(f"there is no {function}, in a class or as a function")


def answer(solve: Solver, case: List[int]) -> str:
    try:
        result = solve(*case)
        return "error it returned None" if result is None else repr(float(result))
    except Exception as error:
        return "error " + describe(error)


def main() -> None:
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    with open("cases.txt") as cases, open("answers.txt", "a", encoding="utf-8", errors="replace") as answers:
        try:
            with open(SOURCE, encoding="utf-8") as file:
                tree = ast.parse(textwrap.dedent(file.read()), SOURCE)
            solve = load(tree, sys.argv[1], answers)
        except (Exception, SystemExit) as error:
            sys.exit(describe(error))
        if "--record" in sys.argv:
            import recorder
            solve = recorder.recording(solve, tree, SOURCE)
        print("ready", file=answers, flush=True)
        for case in cases:
            print("\x1e")
            numbers = [int(word) for word in case.split()]
            # Deep enough for a recursion over any of the numbers, and no deeper, so that an endless one ends soon.
            sys.setrecursionlimit(2000 + 3 * max(numbers))
            reply = answer(solve, numbers)
            sys.stdout.flush()
            print(reply, file=answers, flush=True)


main()
