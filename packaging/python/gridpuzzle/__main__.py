"""Runs the command `gridpuzzle`, which lies beside this file."""

import os
import signal
import subprocess
import sys


def main() -> None:
    folder = os.path.dirname(os.path.abspath(__file__))
    command = os.path.join(folder, "gridpuzzle.exe" if sys.platform == "win32" else "gridpuzzle")

    # If PATH has no Python, programs are judged with this one.
    os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), os.path.dirname(sys.executable)])
    try:
        if sys.platform == "win32":
            # Ctrl-C reaches the command too, which must have time to end its programs.
            signal.signal(signal.SIGINT, lambda *_: None)
            status = subprocess.call([command, *sys.argv[1:]])
            sys.exit(status - 2**32 if status >= 2**31 else status)
        else:
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)
            os.execv(command, [command, *sys.argv[1:]])
    except OSError as error:
        print(f"gridpuzzle: cannot run {command}: {error.strerror}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
