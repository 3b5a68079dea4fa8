"""The migrations, first use, roles and backups."""

import os
import subprocess
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from integration.storage import LOGINS, SENTENCES, assert_consistent, dictate, slotted
from spstore import Database, DatabaseError, Rejected, Store, StoreError
from spstore.db import migrate, programs
from spstore.db.connection import REVISION
from spstore.db.schema import metadata
from spstore.inputs import feeding

CONTRACT = (
    "queue records rejected symbol_types patterns pattern_symbols classes grammars grammar_patterns templates history"
    " slots parses"
)


def another(database: str) -> str:
    """The URL of a database that does not exist yet."""
    return database.replace("/postgres?", f"/db_{uuid.uuid4().hex[:8]}?")


def test_the_migrations_give_the_declared_schema(database):
    Database(database).create()
    assert ScriptDirectory.from_config(migrate.config()).get_heads() == [REVISION]
    options = {"include_schemas": True, "compare_server_default": True, "version_table_schema": "spstore"}
    with migrate.migration_connection(database) as connection:
        assert compare_metadata(MigrationContext.configure(connection, opts=options), metadata) == []

        # Alembic compares neither checks nor primary keys, so build the declared tables too and ask the server.
        connection.exec_driver_sql("CREATE SCHEMA declared")
        metadata.create_all(connection.execution_options(schema_translate_map={"spstore": "declared"}))
        constraints = """SELECT relname, replace(pg_get_constraintdef(c.oid), %(schema)s || '.', '')
                         FROM pg_constraint c JOIN pg_class t ON t.oid = conrelid
                         WHERE connamespace::regnamespace::text = %(schema)s AND relname <> 'alembic_version'"""
        migrated, declared = (
            sorted(connection.exec_driver_sql(constraints, {"schema": schema})) for schema in ("spstore", "declared")
        )
        connection.exec_driver_sql("DROP SCHEMA declared CASCADE")
    assert migrated == declared != []


@pytest.mark.parametrize("view", CONTRACT.split())
def test_every_column_of_the_contract_has_a_comment(database, view):
    with Store(database) as store:
        store.db.create()
        found = store.sql(
            f"""SELECT attname, col_description(attrelid, attnum) FROM pg_attribute
                WHERE attrelid = '{view}'::regclass AND attnum > 0"""
        )
    assert "store" in dict(found.rows)
    assert all(comment for _, comment in found.rows)


def test_first_use_makes_the_database_even_when_several_do_at_once(database):
    url, together = another(database), threading.Barrier(4)
    with pytest.raises(DatabaseError, match="does not exist"):
        Store(url).status()

    def feed(number):
        with Store(url, "new") as store:
            together.wait()
            return store.feed([f"record {number}"])

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(feed, range(4))) == [1] * 4
    with Store(url, "new") as store:
        assert store.status().queued == 4
        store.sql("UPDATE alembic_version SET version_num = '9999'", write=True)
    for use in (Store.status, Store.feed):
        with pytest.raises(DatabaseError, match="newer spstore"):
            use(Store(url, "new"))


def test_reading_creates_nothing(tmp_path):
    with pytest.raises(StoreError, match="no database"):
        Store(tmp_path / "absent").status()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "url",
    [
        "mysql://me:s3cret@/db",
        "password=s3cret host=/none",
        "postgresql://me:s3cret%zz@/db",
        "postgresql://me:a@s3cret@/db",
    ],
)
def test_a_bad_address_is_refused_without_its_password(url):
    with pytest.raises(DatabaseError) as caught:
        Store(url)
    assert "s3cret" not in str(caught.value)


def role(database: str, store: Store, grants: str) -> Store:
    """The same store, as a new role with the grants of docs/sql.md."""
    name = f"role_{uuid.uuid4().hex[:8]}"
    page = (Path(__file__).parents[2] / "docs" / "sql.md").read_text()
    statements = [line for line in page.splitlines() if line.startswith("GRANT") and line.endswith(f"TO {grants};")]
    store.sql(f"CREATE ROLE {name} LOGIN; " + "".join(statements).replace(grants, name), write=True)
    return Store(database.replace("//spstore@", f"//{name}@"), store.name)


def test_a_feeder_can_only_feed(database, store_name):
    with Store(database, store_name) as store:
        store.feed(["a secret"])
        with role(database, store, "feeder") as feeder:
            for position in "12":
                assert feeder.feed(["more"], rejected=[Rejected(b"\xff", "bad")], position=("log", position)) == 1
            assert feeder.position("log") == "2"
            feeder.sql(f"INSERT INTO queue (store, text) VALUES ('{store_name}', 'by SQL')", write=True)
            for query in (
                "TABLE queue",
                "TABLE records",
                "TABLE rejections",
                "DELETE FROM queue",
                "DELETE FROM stores",
            ):
                with pytest.raises(DatabaseError, match="permission denied"):
                    feeder.sql(query, write=True)
        assert store.status().queued == 4


def test_a_feeder_can_feed_files_and_pipes_and_follow(database, store_name, tmp_path):
    file, (reading, writing) = tmp_path / "app.log", os.pipe()
    file.write_text("from a file\n")
    os.write(writing, b"from a pipe\n")
    os.close(writing)
    with Store(database, store_name) as store:
        store.feed(symbols="log")
        with role(database, store, "feeder") as feeder:
            assert feeding.feed(feeder, [file, f"/dev/fd/{reading}"]).fed == 2
            assert feeding.follow(feeder, file, stopped=lambda: store.status().queued == 3).fed == 1
    os.close(reading)


def test_a_reader_can_only_read(database, store_name, monkeypatch):
    dictate(monkeypatch)
    with Store(database, store_name) as store:
        store.learn(SENTENCES)
        store.feed(["waiting"])
        with role(database, store, "reader") as reader:
            assert reader.match("jon runs")[0].text == "john runs"
            assert reader.parse("john runs").full
            assert (reader.grammar(), reader.templates(), reader.novel()) == (
                store.grammar(),
                store.templates(),
                store.novel(),
            )
            for view in CONTRACT.split():
                assert reader.sql(f"SELECT * FROM {view} LIMIT 1").columns
            for write in (
                lambda: reader.feed(["x"]),
                reader.absorb,
                reader.sift,
                lambda: reader.forget(ids=[1]),
                reader.drop,
            ):
                with pytest.raises(DatabaseError, match="permission denied"):
                    write()
        assert_consistent(store, SENTENCES)


def test_a_dump_restores_whole(database, monkeypatch):
    source, copy = another(database), another(database)
    dictate(monkeypatch, slotted(["john", "mary"], ["runs", "walks"]))
    with Store(source) as store, Store(copy) as restored:
        store.learn(SENTENCES)
        store.pin(store.grammar().classes[0].members[0].pattern_id)
        store.feed(["still waiting"], rejected=[Rejected(b"\0", "NUL")])
        Store(store.db, "log").learn(LOGINS, symbols="log", sift=False)
        with psycopg.connect(database, autocommit=True) as conn:
            conn.execute(f"CREATE DATABASE {psycopg.conninfo.conninfo_to_dict(copy)['dbname']}")
        dump = subprocess.run([programs.find() / "pg_dump", "-Fc", source], capture_output=True, check=True).stdout
        subprocess.run([programs.find() / "pg_restore", "--exit-on-error", "-d", copy], input=dump, check=True)

        for view in CONTRACT.split():
            query = f"SELECT v::text FROM {view} v ORDER BY 1"
            assert restored.sql(query).rows == store.sql(query).rows != []
        assert restored.produce(store.parse("mary walks").code) == "mary walks"
        assert restored.match("susan sngs")[0].text == "susan sings"
        restored.learn(["john runs", "bob runs"])
        assert_consistent(restored, [*SENTENCES, "still waiting", "john runs", "bob runs"])
