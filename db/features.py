"""What Rumpus needs of SQLite. A build may be old, or may leave some of it out."""

import sqlite3
from contextlib import closing

_TRIALS = {
    "the JSON functions": "SELECT json_extract('[1]', '$[0]'), value FROM json_each('[1]')",
    "iif": "SELECT iif(1, 2, 3)",
    "window functions": "SELECT row_number() OVER (ORDER BY id) FROM trial",
    "RETURNING": "INSERT INTO trial VALUES (1) RETURNING id",
    "ON CONFLICT without a target": "INSERT INTO trial VALUES (1) ON CONFLICT DO UPDATE SET id = 2",
}


def missing(conn: sqlite3.Connection) -> list[str]:
    """Tried on an empty database, which is closed afterwards."""
    lacks = []
    with closing(conn):
        conn.execute("CREATE TABLE trial (id INTEGER PRIMARY KEY)")
        for name, statement in _TRIALS.items():
            try:
                conn.execute(statement).fetchall()
            except sqlite3.DatabaseError:
                lacks.append(name)
    return lacks
