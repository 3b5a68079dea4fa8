"""Finding PostgreSQL's server programs on this machine."""

import os
import re
import shutil
import stat
import subprocess
import sys
from pathlib import Path

from spstore.errors import DatabaseError

OLDEST = 15

# Debian, Red Hat and Homebrew keep the server programs off the PATH.
_USUAL_PLACES = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


def find(version: int | None = None) -> Path:
    """The folder that holds the programs of that major version, or of the newest."""
    installed = {_version(folder): folder for folder in reversed(_folders()) if _usable(folder)}
    newest = max(installed, default=0)
    if version is None and newest >= OLDEST:
        return installed[newest]
    if version in installed:
        return installed[version]
    if version is None:
        missing = "missing" if os.geteuid() else "missing, or in a folder that only root can enter"
        raise DatabaseError(f"PostgreSQL's server programs ({OLDEST} or later) are {missing}. Run: {install_line()}")
    raise DatabaseError(
        f"This database needs the programs of PostgreSQL {version}. Run: {install_line(version)}; "
        "to upgrade after that, pg_dump it and restore the dump into a new --db folder."
    )


def install_line(version: int | None = None) -> str:
    if shutil.which("apt-get"):
        sudo = "sudo " if os.geteuid() else ""
        return f"{sudo}apt-get install postgresql{f'-{version}' if version else ''}"
    if shutil.which("brew"):
        return f"brew install postgresql@{version or 17}"
    return f"conda install -c conda-forge postgresql{f'={version}' if version else ''}"


def _folders() -> list[Path]:
    if chosen := os.environ.get("SPSTORE_PG_BIN"):
        return [Path(chosen).absolute()]
    on_path = [Path(found).resolve().parent for found in [shutil.which("pg_ctl")] if found]
    usual = [folder for place in _USUAL_PLACES for folder in sorted(Path("/").glob(place))]
    return [*usual, *on_path, Path(sys.prefix, "bin"), Path(sys.prefix, "postgresql", "bin")]


def _usable(folder: Path) -> bool:
    """Under root the server runs as another user, who must be able to reach its programs."""
    if not os.access(folder / "postgres", os.X_OK):
        return False
    return os.geteuid() != 0 or all(above.stat().st_mode & stat.S_IXOTH for above in (folder, *folder.parents))


def _version(folder: Path) -> int:
    said = subprocess.run([folder / "postgres", "--version"], capture_output=True, text=True, check=False).stdout
    found = re.search(r"\d+", said)
    return int(found[0]) if found else 0
