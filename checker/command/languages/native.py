"""Serves the command on the Python of this computer: native.py REPORT END_MARK OWN_FOLDER.

Each line of input is a case to run. Its report goes to the file REPORT, and then END_MARK to both outputs.
"""

from __future__ import annotations

import json
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# The main thread has 2 MB on Windows, which Python 3.10 overflows in a recursion over 10,000 dice.
STACK_BYTES = 64 << 20


def serve(report_path: str, end_mark: str, own_folder: str) -> None:
    import cases  # Only now, since no thread can be started after it.

    sys.argv = ["solution.py"]
    sys.path.append(own_folder)
    report = Path(report_path).resolve()
    interpreter = cases.Interpreter()
    with open(os.dup(0), "rb") as requests:
        for request in requests:
            report.write_text(interpreter.run_case(*json.loads(request)), encoding="utf-8")
            for descriptor in cases.OUTPUTS.values():
                os.write(descriptor, end_mark.encode())


threading.stack_size(STACK_BYTES)
ThreadPoolExecutor(1).submit(serve, *sys.argv[1:]).result()
