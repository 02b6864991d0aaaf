"""sqlite-utils finds this by its entry point, and calls it for each connection."""

import sqlite3

from sqlite_utils import hookimpl

from . import load


@hookimpl
def prepare_connection(conn: sqlite3.Connection) -> None:
    load(conn)
