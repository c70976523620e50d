"""Runs one case after another in one interpreter, each with real file descriptors and nothing left from the last."""

from __future__ import annotations

import atexit
import contextlib
import gc
import json
import os
import sys
from types import ModuleType
from typing import IO, Any

import program

CASE_PATH = os.path.abspath("input.txt")
OUTPUTS = {1: os.dup(1), 2: os.dup(2)}

program.provide_resource()
program.run_threads_in_place()


def open_streams(case: str) -> list[IO[Any]]:
    """A program that used open(0) or open(1) has closed them, so all three are set anew."""
    # Emptying it first would have some file systems wait for the disk.
    with open(os.open(CASE_PATH, os.O_WRONLY | os.O_CREAT), "wb") as file:
        file.truncate(file.write(case.encode()))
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
    return [sys.stdout, sys.stderr]


def flush(*streams: IO[Any]) -> None:
    for stream in streams:
        # The program may have closed or replaced it.
        with contextlib.suppress(AttributeError, OSError, ValueError):
            stream.flush()


def close_leftovers() -> None:
    """A file that was collected during a later case would close a descriptor that is by then another's."""
    files = list(program.OPENED)
    flush(*files)
    for file in files:
        with contextlib.suppress(OSError, ValueError):
            file.close()


def is_library(module: ModuleType) -> bool:
    file = getattr(module, "__file__", None) or sys.base_prefix
    return file.startswith(sys.base_prefix) or "-packages" in file


class Interpreter:
    """The loaded modules and their contents, to be put back. A library stays loaded, since importing takes long."""

    def __init__(self) -> None:
        self.modules = dict(sys.modules)
        self.depth = sys.getrecursionlimit()
        plain = [module for module in self.modules.values() if type(module) is ModuleType]
        self.namespaces = [(vars(module), dict(vars(module))) for module in plain]

    def restore(self) -> None:
        for namespace, contents in self.namespaces:
            if namespace == contents:
                continue
            for name in namespace.keys() - contents.keys():
                if not isinstance(namespace[name], ModuleType):
                    del namespace[name]
            namespace.update(contents)
        sys.setrecursionlimit(self.depth)
        for name in sys.modules.keys() - self.modules.keys():
            module = sys.modules.pop(name)
            if type(module) is ModuleType and is_library(module):
                self.modules[name] = module
                self.namespaces.append((vars(module), dict(vars(module))))
        sys.modules.update(self.modules)

    def run_case(self, source: str, case: str, trace_request: str) -> str:
        streams = open_streams(case)
        main = ModuleType("__main__")
        program.limit_recursion(case)
        report = program.run(source, CASE_PATH, main, trace_request)
        atexit._run_exitfuncs()
        flush(sys.stdout, sys.stderr, *streams)
        self.restore()
        # Files that the program left open flush as they go, which must happen within this case.
        vars(main).clear()
        gc.collect(1)
        close_leftovers()
        return json.dumps(report)
