"""Where the database is: at a URL, or in the folder of an embedded server."""

import os
import re
from pathlib import Path

import psycopg
from psycopg.conninfo import conninfo_to_dict

from spstore.errors import DatabaseError, StoreError

_URL = re.compile(r"postgres(ql)?://")
_LIKE_AN_ADDRESS = re.compile(r"[\w+:]+:/|(host|dbname|user|password|port|service)\s*=")


class Address:
    """No message quotes a URL, for it may hold a password."""

    def __init__(self, db: str | Path | None = None) -> None:
        self._given = str(db or os.environ.get("SPSTORE_DB") or "")
        if _URL.match(self._given):
            try:
                parts = conninfo_to_dict(self._given)
            except (psycopg.Error, UnicodeError):
                parts = None
            # An @ or a / in a password pushes the rest of it into parts that errors would show.
            if parts is None or self._given.count("@") > 1 or re.search(r"[^\d,]", str(parts.get("port", ""))):
                raise DatabaseError("The database URL is malformed. Percent-encode special characters in a password.")
        elif _LIKE_AN_ADDRESS.match(self._given):
            raise DatabaseError("The database must be a postgresql:// URL or a folder.")

    def url(self, *, create: bool) -> str:
        """The embedded server is started if need be."""
        if _URL.match(self._given):
            return self._given
        from spstore.db import embedded

        folder = self._given or embedded.default_folder()
        if not create and not embedded.exists(folder):
            raise StoreError(f"There is no database in {folder} yet. Start one with `spstore learn FILE`.")
        return embedded.start(folder)
