"""The one writer, and migrations."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from db import meta, migrate
from db.connection import HEAVY_BATCH, Database


@pytest.fixture
async def db(tmp_path):
    database = Database(tmp_path / "rumpus.db")
    await database.open()
    yield database
    await database.close()


def count_up(conn):
    meta.put(conn, "count", meta.get(conn, "count", 0) + 1)
    return meta.get(conn, "count", 0)


async def test_writes_are_durable_and_run_in_order_and_one_failure_undoes_only_itself(db):
    def fail(conn):
        count_up(conn)
        raise ValueError

    writes = [db.write(fail if number == 3 else count_up) for number in range(100)]
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert isinstance(outcomes.pop(3), ValueError)
    assert outcomes == list(range(1, 100))
    assert await db.write(lambda conn: conn.execute("PRAGMA synchronous").fetchone()) == (2,)
    assert await db.read(lambda conn: conn.execute("PRAGMA journal_mode").fetchone()) == ("wal",)


async def test_a_write_waits_out_a_locked_database_and_applies_once(db, caplog, monkeypatch):
    monkeypatch.setattr("db.connection.LOCK_WAIT", 0)
    await db.write(lambda conn: conn.execute("PRAGMA busy_timeout = 1").fetchall())
    with closing(sqlite3.connect(db.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        write = db.write(count_up)
        while "locked" not in caplog.text:
            await asyncio.sleep(0.01)
        assert not write.done()
    assert await write == 1


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """A database of today's format, and a function that adds one more migration."""
    path = tmp_path / "rumpus.db"
    with closing(sqlite3.connect(path, isolation_level=None)) as conn:
        migrate.migrate(conn, path)
        count_up(conn)
        number = migrate.check(conn, path) + 1
        folder = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
        monkeypatch.setattr(migrate, "MIGRATIONS", folder)
        yield conn, path, number, (folder / f"{number:04}_next.sql").write_text


def test_a_backup_is_taken_before_a_migration(next_release):
    conn, path, number, add = next_release
    add("UPDATE meta SET value = 2;")
    migrate.migrate(conn, path)
    assert (migrate.check(conn, path), meta.get(conn, "count", 0)) == (number, 2)
    with closing(sqlite3.connect(f"{path}.before-format-{number}")) as old:
        assert (migrate.check(old, path), meta.get(old, "count", 0)) == (number - 1, 1)


def test_a_migration_that_fails_changes_nothing(next_release):
    conn, path, number, add = next_release
    add("UPDATE meta SET value = 2; nonsense;")
    with pytest.raises(sqlite3.OperationalError):
        migrate.migrate(conn, path)
    assert (migrate.check(conn, path), meta.get(conn, "count", 0)) == (number - 1, 1)


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        (f"PRAGMA application_id = {migrate.APPLICATION_ID}; PRAGMA user_version = 999", "newer"),
        ("CREATE TABLE recipes (name)", "not a Rumpus database"),
    ],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, script, reason):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as conn:
        conn.executescript(script)
    before, database = path.read_bytes(), Database(path)
    with pytest.raises(migrate.UnusableDatabase, match=reason):
        await database.open()
    await database.close()
    assert path.read_bytes() == before


async def test_only_light_writes_overtake_a_run_of_heavy_ones(tmp_path):
    db, done = Database(tmp_path / "rumpus.db"), []
    await db.open()
    heavy, light = [("heavy", n) for n in range(HEAVY_BATCH + 3)], [("light", 0), ("light", 1)]
    calls = [*heavy, ("ordinary", 0), *light]
    await asyncio.gather(*(db.write(lambda _, c=call: done.append(c), call[0]) for call in calls))
    await db.close()
    assert done == [*heavy[:HEAVY_BATCH], *light, *heavy[HEAVY_BATCH:], ("ordinary", 0)]
