"""Prints as JSON each line that a program reaches, with the values just before it.

Usage: trace.py PROGRAM EXPRESSION...
"""

import contextlib
import io
import json
import sys

program, *expressions = sys.argv[1:]
events = []


def values_in(frame):
    values = {}
    for expression in expressions:
        with contextlib.suppress(NameError, IndexError):
            value = eval(expression, frame.f_globals, dict(frame.f_locals))
            values[expression] = json.dumps(value, default=list)
    return values


def trace(frame, event, _argument):
    name = frame.f_code.co_name
    is_comprehension = name.startswith("<") and name != "<module>"
    if frame.f_code.co_filename != "solution" or is_comprehension:
        return None
    has_ended = event == "return" and name == "<module>"
    if event == "line" or has_ended:
        line = -1 if has_ended else frame.f_lineno - 1
        events.append({"line": line, "scope": name, "values": values_in(frame)})
    return trace


with contextlib.redirect_stdout(io.StringIO()):
    sys.settrace(trace)
    exec(compile(program, "solution", "exec"), {})
    sys.settrace(None)
print(json.dumps(events))
