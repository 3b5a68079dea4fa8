"""Records are stored as their codes, and Old changes with every batch."""

from pathlib import Path

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for part in ("tables", "corrections", "slots", "views", "questions"):
        script = Path(__file__).with_name(f"0002_{part}.sql").read_text(encoding="utf-8")
        op.get_bind().exec_driver_sql(script, execution_options={"no_parameters": True})
