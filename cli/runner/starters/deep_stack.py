"""deep_stack.py KIB SOURCE: runs a program as __main__, on a thread with a stack of that size."""

import os
import sys
import threading
import types
from typing import List

MIB = 1 << 20
LARGEST_STACK = 255 * MIB  # on Windows


def run(path: str, endings: List[BaseException]) -> None:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = os.path.abspath(path)
    try:
        with open(path, "rb") as source:
            exec(compile(source.read(), path, "exec"), module.__dict__)
    except BaseException as ending:
        endings.append(ending)


def main() -> None:
    threading.stack_size(min(int(sys.argv[1]) // 1024 * MIB, LARGEST_STACK))
    sys.argv = sys.argv[2:]
    endings: List[BaseException] = []
    thread = threading.Thread(target=run, args=(sys.argv[0], endings))
    thread.start()
    thread.join()

    # Only on the first thread does an exception set the exit status.
    if endings:
        raise endings[0]


main()
