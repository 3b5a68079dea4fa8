"""Run the migrations on the connection that spstore hands over, or from `alembic` on $SPSTORE_DB."""

from alembic import context
from sqlalchemy import Connection

from spstore.db.address import Address
from spstore.db.migrate import migration_connection
from spstore.db.schema import metadata


def run(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=metadata,
        version_table_schema=metadata.schema,
        include_schemas=True,
        include_name=lambda name, kind, _parents: kind != "schema" or name == metadata.schema,
    )
    context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    with migration_connection(Address().url(create=True)) as opened:
        run(opened)
