"""Uses the installed Python package. Prints what use.js does."""

import os
import sqlite3

import gridpuzzle


def can_load_others(db):
    try:
        db.execute("SELECT load_extension(?)", [gridpuzzle.loadable_path()])
    except sqlite3.OperationalError as error:
        return "not authorized" not in str(error)
    return True


class Crippled:
    """A connection, as a Python that cannot load extensions has it."""

    execute = None


def advice():
    try:
        gridpuzzle.load(Crippled())
    except RuntimeError as error:
        return str(error)
    return ""


db, open_db = sqlite3.connect(":memory:"), sqlite3.connect(":memory:")
open_db.enable_load_extension(True)
gridpuzzle.load(db)
gridpuzzle.load(open_db)
assert not can_load_others(db) and can_load_others(open_db)
assert "--enable-loadable-sqlite-extensions" in advice()
assert os.path.exists(os.path.join(os.path.dirname(gridpuzzle.__file__), "py.typed"))

print(*db.execute(os.environ["QUERY"]).fetchone(), sep="|")
