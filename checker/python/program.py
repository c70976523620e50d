"""Runs a learner's program as they left it. The page and the command both use this."""

from __future__ import annotations

import builtins
import functools
import io
import os
import sys
import threading
import traceback
import weakref
from types import CodeType, FrameType, ModuleType
from typing import IO, Any, Callable, NoReturn

import recorder
import tracer

PROGRAM = "solution.py"
LONGEST_MESSAGE = 300
USUAL_DEPTH = 1000
OWN_FRAMES = 30
FRAMES_FOR_A_STEP = 5
DEVICES = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}

# These open a file on the program's behalf, as in `Path("res/input_2116").read_text()`.
FILE_MODULES = {"codecs", "fileinput", "pathlib"}

OPENED: weakref.WeakSet[IO[Any]] = weakref.WeakSet()


def noted(file: IO[Any]) -> IO[Any]:
    OPENED.add(file)
    return file


class Files:
    """Stands in for `open`: a file that the program reads is the case, and one that it writes is the output."""

    def __init__(self, case_path: str) -> None:
        self.case_path = case_path
        self.real_open = builtins.open
        self.opened_case = False
        self.lines: set[int] = set()

    def open(self, file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        caller = sys._getframe(1)
        while caller.f_back and caller.f_globals.get("__name__", "").split(".")[0] in FILE_MODULES:
            caller = caller.f_back
        if isinstance(file, int):
            return noted(self.real_open(file, mode, *rest, **options))
        if caller.f_code.co_filename != PROGRAM:
            return self.real_open(file, mode, *rest, **options)
        if str(file) not in DEVICES:
            self.lines.add(caller.f_lineno)
        if "r" in mode:
            self.opened_case = True
            return noted(self.real_open(self.case_path, mode, *rest, **options))
        return noted(self.real_open(os.dup(DEVICES.get(str(file), 1)), mode, *rest, **options))


def provide_resource() -> None:
    """Windows and the browser have no `resource`, which solutions only use to get a deeper stack."""
    try:
        __import__("resource")
    except ImportError:
        resource = ModuleType("resource")
        vars(resource).update(
            RLIMIT_STACK=3,
            RLIMIT_AS=9,
            RLIM_INFINITY=-1,
            error=OSError,
            getrlimit=lambda kind: (-1, -1),
            setrlimit=lambda kind, limits: None,
        )
        sys.modules["resource"] = resource


def run_threads_in_place() -> None:
    """Solutions only start a thread to get a deeper stack."""
    stand_ins: list[tuple[object, str, object]] = [
        (threading.Thread, "start", lambda thread: thread.run()),
        (threading.Thread, "join", lambda thread, timeout=None: None),
        (threading, "stack_size", lambda size=0: 0),
    ]
    for owner, name, stand_in in stand_ins:
        setattr(owner, name, stand_in)


def limit_recursion(case: str) -> None:
    """Our own frames do not count against the limit that a program sets.

    Nor does it get far more than the case could need, so that an endless recursion soon ends in an error with a line.
    """
    sizes = [int(size) for size in case.partition("\n")[0].split() if size.isdigit()]
    deepest = max(USUAL_DEPTH, FRAMES_FOR_A_STEP * (len(case) + sum(sizes)))
    set_limit = sys.setrecursionlimit
    vars(sys)["setrecursionlimit"] = lambda depth: set_limit(min(depth, deepest) + OWN_FRAMES)
    sys.setrecursionlimit(USUAL_DEPTH)


def exit_by_exception(status: int) -> NoReturn:
    raise SystemExit(status)


def is_failure(error: BaseException) -> bool:
    return not isinstance(error, SystemExit) or bool(error.code)


def describe(error: BaseException) -> dict[str, object]:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == PROGRAM]
    line = frames[-1].lineno if frames else getattr(error, "lineno", None)
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    described: dict[str, object] = {"name": type(error).__name__, "message": message[:LONGEST_MESSAGE]}
    limit = sys.getrecursionlimit() - OWN_FRAMES
    # Python also raises it where C code recurses, well short of the limit.
    if isinstance(error, RecursionError) and len(frames) > limit // 4:
        described["depthLimit"] = limit
    return {**described, "line": line} if line else described


def has_read_stdin() -> bool:
    try:
        return os.lseek(0, 0, os.SEEK_CUR) > 0
    except OSError:
        return True  # `open(0)` closes it once it has been read.


def counting_down(lines: int) -> Callable[..., Any]:
    """A trace function that ends the program after so many lines, since stopping it would cost the interpreter."""
    left = iter(range(lines))

    def on_event(frame: FrameType, event: str, argument: object) -> Callable[..., Any] | None:
        if frame.f_code.co_filename != PROGRAM:
            return None
        if next(left, None) is None:
            raise tracer.Overrun
        return on_event

    return on_event


@functools.lru_cache(maxsize=1)
def compiled(source: str) -> CodeType:
    return compile(source, PROGRAM, "exec", dont_inherit=True)


def run(source: str, case_path: str, main: ModuleType, trace_request: str) -> dict[str, object]:
    """Runs `source` as the module `main`, with descriptor 0 open on `case_path`.

    Returns an `Execution` (judge/program.ts) without what was printed.
    """
    try:
        code = compiled(source)
    except (SyntaxError, ValueError) as error:
        return {"ending": "unrunnable", "error": describe(error)}

    files = Files(case_path)
    vars(builtins)["open"] = vars(io)["open"] = files.open
    vars(os)["_exit"] = exit_by_exception
    main.__file__ = PROGRAM
    sys.modules["__main__"] = main
    report: dict[str, object] = {"ending": "finished"}

    def execute(code: CodeType) -> None:
        try:
            exec(code, vars(main))
        except tracer.Overrun:
            report.update(ending="interrupted")
        except BaseException as error:
            if is_failure(error):
                report.update(ending="crashed", error=describe(error))

    if trace_request.startswith("limit"):
        sys.settrace(counting_down(int(trace_request.split()[1])))
        execute(code)
        sys.settrace(None)
    elif trace_request:
        kind = recorder.Recorder if trace_request.startswith("record") else tracer.Tracer
        report["trace"] = kind(trace_request).run(source, PROGRAM, execute)
    else:
        execute(code)
    return {**report, "readInput": files.opened_case or has_read_stdin(), "fileLines": sorted(files.lines)}
