"""console.py [AWAITED TYPED] -- COMMAND...: runs a command on a terminal, and prints its text.

When the terminal shows AWAITED, it types TYPED.
"""

import contextlib
import fcntl
import os
import pty
import re
import select
import struct
import sys
import termios
import tty

PATIENCE = 40  # seconds of silence

split = sys.argv.index("--")
dialogue, command = [os.fsencode(word) for word in sys.argv[1:split]], sys.argv[split + 1:]

process, terminal = pty.fork()
if process == 0:
    fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", 50, 200, 0, 0))
    tty.setraw(0)  # or a key that is typed early would be changed on its way
    os.execvp(command[0], command)


def text_of(shown):
    return re.sub(rb"\x1b\[[0-9;?]*[A-Za-z]|\r", b"", shown)


shown = b""
with contextlib.suppress(OSError):  # reading fails once the command has gone
    while select.select([terminal], [], [], PATIENCE)[0] and (more := os.read(terminal, 4096)):
        shown += more
        if dialogue and dialogue[0] in text_of(shown):
            os.write(terminal, dialogue[1])
            dialogue = []
sys.stdout.buffer.write(text_of(shown))
