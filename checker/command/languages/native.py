"""A server as server.ts describes, on the Python of this computer: native.py OWN_FOLDER."""

from __future__ import annotations

import json
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

# The main thread has 2 MB on Windows, which Python 3.10 overflows in a recursion over 10,000 dice.
STACK_BYTES = 64 << 20


def serve(own_folder: str) -> None:
    import cases  # Only now, since no thread can be started after it.

    sys.argv = ["solution.py"]
    sys.path.append(own_folder)
    mark = os.environ["DICE_MARK"]
    interpreter = cases.Interpreter()
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as replies:
        for request in requests:
            report = interpreter.run_case(*json.loads(request))
            os.write(cases.OUTPUTS[2], mark.encode())
            replies.write(f"{mark}{report}{mark}".encode())
            replies.flush()


threading.stack_size(STACK_BYTES)
ThreadPoolExecutor(1).submit(serve, *sys.argv[1:]).result()
