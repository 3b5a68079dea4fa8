"""The manual's examples run: each page's `sh`, `sql` and `python` blocks, in order, on a database of its own.

Blocks marked `bash` are not run, for they install something or never end.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest

from spstore.db import programs

ROOT = Path(__file__).parents[2]

_BLOCK = re.compile(r"^```(sh|sql|python)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
_RUN = {
    "sh": "{}",
    "sql": "psql \"$(spstore db url)\" -X -v ON_ERROR_STOP=1 <<'END_OF_BLOCK'\n{}END_OF_BLOCK\n",
    "python": "python - <<'END_OF_BLOCK'\n{}END_OF_BLOCK\n",
}

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if _BLOCK.search(page.read_text())], ids=lambda page: page.name
)
def test_the_examples_run(page, database, store_name, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    script = "".join(_RUN[kind].format(code) for kind, code in _BLOCK.findall(page.read_text()))
    with psycopg.connect(database, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {store_name}")
    environment = {key: value for key, value in os.environ.items() if key != "SPSTORE_STORE"} | {
        "SPSTORE_DB": database.replace("/postgres?", f"/{store_name}?"),
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), str(programs.find()), os.environ["PATH"]]),
    }
    done = subprocess.run(
        ["bash", "-euxo", "pipefail", "-c", script],
        cwd=tmp_path,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-2000:]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
