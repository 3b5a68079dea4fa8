"""A knowledge store on PostgreSQL that learns the structure of whatever it is fed."""

from importlib import import_module
from typing import TYPE_CHECKING

from spstore.errors import DatabaseError, InputError, NoStoreError, SpstoreError, StoreError
from spstore.records import Record, Rejected

if TYPE_CHECKING:
    from spstore.db.connection import Database
    from spstore.grammar.costs import Costs
    from spstore.store import Store

__all__ = [
    "Costs",
    "Database",
    "DatabaseError",
    "InputError",
    "NoStoreError",
    "Record",
    "Rejected",
    "SpstoreError",
    "Store",
    "StoreError",
]

# Imported on first use, so that `--help` and the learner's pure modules do not load a database driver.
_HOMES = {"Costs": "spstore.grammar.costs", "Database": "spstore.db.connection", "Store": "spstore.store"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'spstore' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
