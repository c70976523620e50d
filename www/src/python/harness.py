"""Runs a learner's program as a judge would: real file descriptors, and nothing left from the last case."""

import atexit
import gc
import json
import os
import sys
import threading
import traceback

PROGRAM = "solution.py"
INPUT = "/tmp/input"
OUTPUTS = {1: os.dup(1), 2: os.dup(2)}

# WebAssembly has no threads, and solutions only start one to get a deeper stack.
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0


def open_streams(text):
    """A program that used open(0) or open(1) has closed them, so all three are set anew."""
    with open(INPUT, "w", encoding="utf-8") as file:
        file.write(text)
    descriptor = os.open(INPUT, os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    for number, original in OUTPUTS.items():
        os.dup2(original, number)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", encoding="utf-8", closefd=False)


def describe(error):
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == PROGRAM]
    line = frames[-1].lineno if frames else getattr(error, "lineno", None)
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return {"name": type(error).__name__, "message": message[:300], "line": line}


def flush(*streams):
    for stream in streams:
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # The program closed or replaced it, as it may.


def run(code, text):
    """Returns JSON: null, or the exception that ended the program."""
    open_streams(text)
    modules, stdout, depth = dict(sys.modules), sys.stdout, sys.getrecursionlimit()
    namespaces = [(vars(module), dict(vars(module))) for module in modules.values() if type(module) is type(sys)]
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = PROGRAM
    failure = None
    try:
        exec(compile(code, PROGRAM, "exec"), vars(main))
    except SystemExit as ending:
        failure = ending if ending.code else None
    except BaseException as error:
        failure = error
    atexit._run_exitfuncs()
    flush(sys.stdout, stdout)

    for namespace, contents in namespaces:
        for name in namespace.keys() - contents.keys():
            del namespace[name]
        namespace.update(contents)
    sys.modules.clear()
    sys.modules.update(modules)
    sys.setrecursionlimit(depth)
    described = failure and describe(failure)
    # Files that the program left open flush as they go, which must happen within this case.
    failure = None
    vars(main).clear()
    gc.collect(1)
    return json.dumps(described)
