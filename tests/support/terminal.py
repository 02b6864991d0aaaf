"""Runs a command on a terminal of its own, and tells which of colour and progress it shows."""

import os
import pty
import re
import sys

shown = bytearray()


def record(terminal):
    text = os.read(terminal, 4096)
    shown.extend(text)
    return text


real_output = os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_RDWR), 0)
os.dup2(0, 1)
pty.spawn(sys.argv[1:], record)

signs = {"colour": rb"\x1b\[32mcorrect", "progress": rb"\d of 1 judged"}
print(*[name for name, sign in signs.items() if re.search(sign, shown)], file=real_output)
real_output.close()
