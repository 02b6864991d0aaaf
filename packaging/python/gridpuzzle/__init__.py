"""Loads gridpuzzle, a SQLite extension that solves and grades two contest grid puzzles.

    db = sqlite3.connect(":memory:")
    gridpuzzle.load(db)
    db.execute("SELECT laser_mirrors('C./.C')")
"""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import sqlite3

__all__ = ["load", "loadable_path"]


def loadable_path() -> str:
    """The extension's file, for anything else that loads extensions."""
    folder = os.path.dirname(os.path.abspath(__file__))
    for suffix in (".so", ".dylib", ".dll"):
        path = os.path.join(folder, "lib", "gridpuzzle" + suffix)
        if os.path.exists(path):
            return path
    raise FileNotFoundError("gridpuzzle's extension is not in " + folder + "; install it again")


def load(db: "sqlite3.Connection") -> None:
    """Adds gridpuzzle's functions to a connection."""
    if not hasattr(db, "execute"):
        raise TypeError("gridpuzzle.load takes a sqlite3 connection, not " + type(db).__name__)
    if not hasattr(db, "load_extension"):
        raise RuntimeError(
            "this Python cannot load SQLite extensions, since it was built without "
            "--enable-loadable-sqlite-extensions. Use Debian's or conda-forge's Python, or build "
            "yours with that option; pyenv takes it in PYTHON_CONFIGURE_OPTS"
        )

    # Loading must stay allowed if it was, and be forbidden again if it was not: while it is
    # allowed, any query can load any library. Only trying tells which.
    try:
        db.load_extension(loadable_path())
        return
    except Exception as error:
        if "not authorized" not in str(error):
            raise

    db.enable_load_extension(True)
    try:
        db.load_extension(loadable_path())
    finally:
        db.enable_load_extension(False)
