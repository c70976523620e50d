"""Traces one program after another in one process: a line of JSON in, and a line out."""

from __future__ import annotations

import contextlib
import io
import json
import sys
from types import CodeType

import tracer


def run(source: str, case: str, request: str) -> dict[str, str]:
    def reader(*_: object, **__: object) -> io.TextIOWrapper:
        return io.TextIOWrapper(io.BytesIO(case.encode()))

    execution = {"ending": "finished", "stderr": ""}

    def execute(code: CodeType) -> None:
        try:
            exec(code, {"__name__": "__main__", "open": reader})
        except tracer.Overrun:
            execution["ending"] = "interrupted"
        except (Exception, SystemExit) as error:
            if not isinstance(error, SystemExit) or error.code:
                execution["ending"] = "crashed"

    sys.stdin = reader()
    sys.setrecursionlimit(1000)
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            execution["trace"] = tracer.Tracer(request).run(source, "solution.py", execute)
        except SyntaxError:
            execution["ending"] = "unrunnable"
    return {**execution, "output": output.getvalue()}


for line in sys.stdin:
    print(json.dumps(run(*json.loads(line))), flush=True)
