"""Runs one program after another in the same interpreter, each as if it were the first."""

import atexit
import builtins
import contextlib
import gc
import linecache
import os
import sys
import threading
import traceback
import types

NAME = "main.py"
BUILTINS = dict(vars(builtins))
SYS = dict(vars(sys))
COMMON_PACKAGES = {"networkx", "numba", "numpy", "pandas", "scipy", "sortedcontainers", "sympy"}
RECURSION_LIMIT = sys.getrecursionlimit()
opened_files: list[str] = []


class Resource(types.ModuleType):
    """Programs ask this module for a deep stack, which nothing here can change."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("RLIM"):
            return -1
        if name.endswith("etrlimit"):
            return lambda *arguments: (-1, -1)
        raise AttributeError(name)


def check(source: str) -> str:
    """Why it does not compile, or nothing."""
    try:
        compile(source, NAME, "exec")
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(type(error), error))
    return ""


def give_input(text: str, names: list[str]) -> None:
    for name in ["/dev/stdin", *names]:
        with contextlib.suppress(OSError):
            os.remove(name)
        with contextlib.suppress(OSError):
            os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
            with open(name, "w") as file:
                file.write(text)


def note_opening(event: str, arguments: tuple[object, ...]) -> None:
    if event == "open" and isinstance(arguments[0], (str, os.PathLike)):
        opened_files.append(os.path.abspath(arguments[0]))


def file_read(names: str) -> str:
    """Which of those copies of the input the last run has opened, or nothing."""
    return next((name for name in names.splitlines() if os.path.abspath(name) in opened_files), "")


def open_streams() -> None:
    """The last program may have closed them, as open(0).read() does."""
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        opened = os.open("/dev/" + name, os.O_WRONLY if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
        buffering = 1 if number else -1  # so that what it prints before a hang is seen
        stream = open(number, "w" if number else "r", buffering, "utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def lack_behind(error: BaseException) -> str | None:
    if isinstance(error, RuntimeError) and "thread" in str(error):
        return "threads"
    name = (error.name or "").split(".")[0] if isinstance(error, ModuleNotFoundError) else ""
    return "library" if name in sys.stdlib_module_names or name in COMMON_PACKAGES else None


def execute(source: str, module: types.ModuleType) -> int | str:
    try:
        exec(compile(source, NAME, "exec"), vars(module))
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return (ending.code or 0) & 255
        print(ending.code, file=sys.stderr)
        return 1
    except BaseException as error:
        frames = error.__traceback__ and error.__traceback__.tb_next  # but for this one
        traceback.print_exception(type(error), error, frames)
        return lack_behind(error) or 1
    return 0


def clear_up(module: types.ModuleType) -> None:
    atexit._run_exitfuncs()
    for stream in sys.stdout, sys.stderr, sys.__stdout__:
        with contextlib.suppress(Exception):
            stream and stream.flush()

    vars(builtins).update(BUILTINS)
    vars(sys).update(SYS)
    sys.setrecursionlimit(RECURSION_LIMIT)
    vars(module).clear()
    sys.modules.pop("fileinput", None)  # which keeps its input
    gc.enable()
    gc.collect()  # or a file that it has left open would close the next run's stream


def run(source: str, text: str, names: str) -> int | str:
    """Returns its exit status, or what it lacks."""
    give_input(text, names.splitlines())
    open_streams()
    opened_files.clear()
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = os.path.abspath(NAME)
    try:
        return execute(source, module)
    finally:
        clear_up(module)


sys.addaudithook(note_opening)
sys.modules["resource"] = Resource("resource")
setattr(threading, "stack_size", lambda size=0: 0)
gc.freeze()  # so that a collection after each run is quick
