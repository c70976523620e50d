"""Runs a program on the Python of this computer: native.py SOURCE CASE TRACE_REQUEST REPORT OWN_FOLDER."""

from __future__ import annotations

import json
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import ModuleType

import program

# The main thread has 2 MB on Windows, which Python 3.10 overflows in a recursion over 10,000 dice.
STACK_BYTES = 64 << 20


def main(source_path: str, case_path: str, request_path: str, report_path: str, own_folder: str) -> None:
    source = Path(source_path).read_text(encoding="utf-8")
    trace_request = Path(request_path).read_text(encoding="utf-8")
    sys.argv = [program.PROGRAM]
    sys.path.append(own_folder)
    program.provide_resource()
    if trace_request:
        program.run_threads_in_place()
    thread_errors: list[BaseException | None] = []
    threading.excepthook = lambda failure: thread_errors.append(failure.exc_value)

    report = program.run(source, case_path, ModuleType("__main__"), trace_request)
    for thread in threading.enumerate():
        if thread not in (threading.current_thread(), threading.main_thread()) and not thread.daemon:
            thread.join()
            report["readInput"] = report.get("readInput") or program.has_read_stdin()
    for error in thread_errors:
        if error and program.is_failure(error):
            report.update(ending="crashed", error=program.describe(error))
    Path(report_path).write_text(json.dumps(report), encoding="utf-8")


threading.stack_size(STACK_BYTES)
ThreadPoolExecutor(1).submit(main, *sys.argv[1:]).result()
