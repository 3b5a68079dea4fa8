"""Where the database is: at a URL, or in the folder of an embedded server."""

import os
import re
from pathlib import Path
from urllib.parse import quote, unquote, urlencode

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import Conninfo

from spstore.db import embedded
from spstore.errors import DatabaseError, StoreError

_URL = re.compile(r"postgres(ql)?://")
_LIKE_AN_ADDRESS = re.compile(r"[\w+:]+:/|(host|dbname|user|password|port|service)\s*=")
_SECRET = re.compile(r"password|secret|scram_\w+_key")


class Address:
    """No message quotes a URL, for it may hold a password."""

    def __init__(self, db: str | Path | None = None) -> None:
        self._given = str(db or os.environ.get("SPSTORE_DB") or "")
        if _URL.match(self._given):
            self._given = _checked(self._given)
        elif _LIKE_AN_ADDRESS.match(self._given):
            raise DatabaseError("The database must be a postgresql:// URL or a folder.")

    def url(self, *, create: bool) -> str:
        """The embedded server is started if need be."""
        if _URL.match(self._given):
            return self._given
        folder = self._given or embedded.default_folder()
        if not create and not embedded.exists(folder):
            raise StoreError(f"There is no database in {folder} yet. Start one with `spstore learn FILE`.")
        url = embedded.start(folder)
        return "&".join([url, *_defaults_again(url)])

    def check_space(self) -> None:
        """Raise if the embedded server's disk is full, which PostgreSQL does not always tell its clients."""
        if not _URL.match(self._given):
            embedded.check_space(self._given or embedded.default_folder())


def without_secrets(url: str) -> str:
    address, query = _split(url)
    address = re.sub(r"(://[^:/@]*):[^/]*@", r"\1@", address)
    kept = [pair for pair in query.split("&") if pair and not _SECRET.search(unquote(pair.partition("=")[0]))]
    return f"{address}?{'&'.join(kept)}" if kept else address


def _split(url: str) -> tuple[str, str]:
    """The address and the query. A password may hold a question mark too, but then no option's name follows."""
    for mark in re.finditer(r"\?([\w%]+)=", url):
        if "@" in url[: mark.start()] or mark[1].encode() in {option.keyword for option in Conninfo.parse(b"")}:
            return url[: mark.start()], url[mark.start() + 1 :]
    return url, ""


def _checked(url: str) -> str:
    address, query = _split(url)
    if query:
        url = f"{address}?{query.replace('@', '%40')}"  # or libpq may take what comes before it for a user's name
    try:
        parts = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError):
        parts = None
    # An @ or a / in a password pushes the rest of it into parts that errors would show.
    if parts is None or address.count("@") > 1 or re.search(r"[^\d,]", str(parts.get("port", ""))):
        raise DatabaseError("The database URL is malformed. Percent-encode special characters in a password.")
    return url


def _defaults_again(url: str) -> list[str]:
    """Options that undo PGOPTIONS, PGHOSTADDR and their like, which are meant for some other server."""
    left_alone = {*conninfo_to_dict(url), "service", "connect_timeout", "application_name"}
    return [
        urlencode({option.keyword: option.compiled or b""}, quote_via=quote)
        for option in Conninfo.get_defaults()
        if option.envvar and option.val != option.compiled and option.keyword.decode() not in left_alone
    ]
