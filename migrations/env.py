"""Run the migrations on the connection that spstore hands over, or from `alembic` on $SPSTORE_DB."""

from pathlib import Path
from runpy import run_path

from alembic import context
from sqlalchemy import Connection, text

from spstore.db.address import Address
from spstore.db.migrate import migration_connection
from spstore.db.schema import metadata

_SET_ASIDE = "spstore.format1_receipts, spstore.texts, spstore.format1_sequences, spstore.format1_members"


def run(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=metadata,
        version_table_schema=metadata.schema,
        include_schemas=True,
        include_name=lambda name, kind, _parents: kind != "schema" or name == metadata.schema,
    )
    context.run_migrations()
    if connection.scalar(text("SELECT to_regclass('spstore.format1_receipts') IS NOT NULL")):
        if connection.scalar(text("SELECT EXISTS (TABLE spstore.stores)")):
            run_path(str(Path(__file__).with_name("format_1.py")))["convert"](connection)
        connection.exec_driver_sql(f"DROP TABLE {_SET_ASIDE}")


if given := context.config.attributes.get("connection"):
    run(given)
else:
    with migration_connection(Address().url(create=True)) as opened:
        run(opened)
