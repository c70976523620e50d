"""Runs one case after another in one Pyodide, each with real file descriptors and nothing left from the last."""

import atexit
import contextlib
import gc
import json
import os
import sys
from types import ModuleType
from typing import TextIO

import program

CASE_PATH = "/tmp/input"
OUTPUTS = {1: os.dup(1), 2: os.dup(2)}

program.provide_resource()
program.run_threads_in_place()  # WebAssembly has none.


def open_streams(case: str) -> None:
    """A program that used open(0) or open(1) has closed them, so all three are set anew."""
    with open(CASE_PATH, "w", encoding="utf-8") as file:
        file.write(case)
    descriptor = os.open(CASE_PATH, os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    for number, original in OUTPUTS.items():
        os.dup2(original, number)
    for number, name, mode in [(0, "stdin", "r"), (1, "stdout", "w"), (2, "stderr", "w")]:
        # By the line, so that what was printed before an endless loop has left.
        stream = open(number, mode, buffering=1, encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})


def flush(*streams: TextIO) -> None:
    for stream in streams:
        # The program may have closed or replaced it.
        with contextlib.suppress(AttributeError, OSError, ValueError):
            stream.flush()


class Interpreter:
    """The loaded modules and their contents, to be put back."""

    def __init__(self) -> None:
        self.modules = dict(sys.modules)
        self.depth = sys.getrecursionlimit()
        plain = [module for module in self.modules.values() if type(module) is ModuleType]
        self.namespaces = [(vars(module), dict(vars(module))) for module in plain]

    def restore(self) -> None:
        for namespace, contents in self.namespaces:
            for name in namespace.keys() - contents.keys():
                del namespace[name]
            namespace.update(contents)
        sys.modules.clear()
        sys.modules.update(self.modules)
        sys.setrecursionlimit(self.depth)


def run_case(source: str, case: str, trace_request: str) -> str:
    open_streams(case)
    before = Interpreter()
    main = ModuleType("__main__")
    report = program.run(source, CASE_PATH, main, trace_request)
    atexit._run_exitfuncs()
    flush(sys.stdout, sys.stderr)
    before.restore()
    flush(sys.stdout, sys.stderr)
    # Files that the program left open flush as they go, which must happen within this case.
    vars(main).clear()
    gc.collect(1)
    return json.dumps(report)
