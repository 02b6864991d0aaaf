"""gridpuzzle_start.py KIB SOURCE: runs a program as __main__, on a thread with such a stack."""

import builtins
import os
import sys
import threading
import types

MIB = 1 << 20
LARGEST_STACK = 255 * MIB  # on Windows


class Resource(types.ModuleType):
    """Stands in for the module by which programs ask for a deep stack. They have one already."""

    def __getattr__(self, name: str) -> int:
        if not name.startswith("RLIM"):
            raise AttributeError(name)
        return -1

    def getrlimit(self, resource: int) -> "tuple[int, int]":
        return -1, -1

    def setrlimit(self, resource: int, limits: "tuple[int, int]") -> None:
        pass


def forgive_setrlimit() -> None:
    stand_in = Resource("resource")
    if sys.platform == "win32":
        sys.modules["resource"] = stand_in
    else:
        setattr(__import__("resource"), "setrlimit", stand_in.setrlimit)


def find_modules(path: str) -> str:
    """As an IDE does, it looks in every folder from the program's up. Returns its package."""
    folders = os.path.abspath(path).split(os.sep)[:-1]
    own = path.count("/") + 1  # the folders that are the project's
    sys.path += [os.sep.join(folders[:len(folders) - up]) + os.sep for up in range(own + 1)]
    sys.path += sorted({folder for folder, _, _ in os.walk(os.getcwd())} - set(sys.path))
    package: "list[str]" = []
    while len(package) < own and folders[-1].isidentifier():
        package.insert(0, folders.pop())
    return ".".join(package)


def run(path: str, endings: "list[SystemExit]") -> None:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = os.path.abspath(path)
    module.__package__ = find_modules(path)
    setattr(module, "__builtins__", builtins)
    try:
        with open(path, "rb") as source:
            exec(compile(source.read(), path, "exec"), module.__dict__)
    except SystemExit as ending:
        endings.append(ending)
    except BaseException as error:
        frames = error.__traceback__ and error.__traceback__.tb_next  # but for this one
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        endings.append(SystemExit(1))


def main() -> None:
    forgive_setrlimit()
    threading.stack_size(min(int(sys.argv[1]) // 1024 * MIB, LARGEST_STACK))
    sys.argv = sys.argv[2:]
    endings: "list[SystemExit]" = []
    thread = threading.Thread(target=run, args=(sys.argv[0], endings))
    thread.start()
    thread.join()

    # Only the first thread can set the exit status.
    if endings:
        raise endings[0]


main()
