"""Prints the lines that `sys.settrace` sees a program run, as a record would name them: settrace.py PROGRAM < CASE."""

import ast
import contextlib
import inspect
import io
import json
import sys
from pathlib import Path

source = Path(sys.argv[1]).read_text(encoding="utf-8-sig")
tree = ast.parse(source)
# Outer statements come first, so each line ends up with the innermost one that it is part of.
statements = [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
first_line = {line: node.lineno for node in statements for line in range(node.lineno, node.end_lineno + 1)}
for node in statements:
    first_line.update((decorator.lineno, node.lineno) for decorator in getattr(node, "decorator_list", []))
lines = []


def is_stepped(frame):
    """A class's body, a comprehension, a lambda and a generator are part of the statement that runs them."""
    code = frame.f_code
    is_function = code.co_flags & inspect.CO_NEWLOCALS and not code.co_flags & inspect.CO_GENERATOR
    return code.co_filename == "solution" and (code.co_name == "<module>" or is_function and code.co_name[0] != "<")


def trace(frame, event, _argument):
    if not is_stepped(frame):
        return None
    seen = frame
    if event == "return":
        seen = frame.f_back
        while seen and not is_stepped(seen):
            seen = seen.f_back
    if seen and (event != "call" or frame.f_code.co_name != "<module>") and seen.f_lineno in first_line:
        lines.append(first_line[seen.f_lineno])
    return trace


with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(BaseException):
    sys.settrace(trace)
    exec(compile(source, "solution", "exec"), {"__name__": "__main__", "open": lambda *_, **__: sys.stdin})
sys.settrace(None)
print(json.dumps(lines))
