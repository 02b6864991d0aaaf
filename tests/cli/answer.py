"""answer.py TEXT COMMAND...: runs a command on a terminal, and types the text at its question.

Prints whether it asked, and how it ended: its exit status, or minus its signal.
"""

import contextlib
import os
import pty
import sys

process, terminal = pty.fork()
if process == 0:
    os.execvp(sys.argv[2], sys.argv[2:])

shown = b""
with contextlib.suppress(OSError):  # reading fails once the command has gone
    while text := os.read(terminal, 4096):
        shown += text
        if shown.endswith(b"[y/N] "):
            os.write(terminal, os.fsencode(sys.argv[1]) + b"\n")
print(b"[y/N]" in shown, os.waitstatus_to_exitcode(os.waitpid(process, 0)[1]))
