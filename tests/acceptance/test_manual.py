"""The manual's examples run, and print what it says.

Each page's `sh`, `sql` and `python` blocks run in order, on a database of its own. Blocks marked `bash` are not run,
for they install something or never end. A block marked `output` shows consecutive lines that the example before it
printed. There `...` stands for any lines, or within a line for any text. Spacing and the numbers of classes and
patterns may differ, and a figure with a point or a comma by a twentieth.
"""

import math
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

_BLOCK = re.compile(r"^```(sh|sql|python|output)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
_RUN = {
    "sh": "{}",
    "sql": "psql \"$(spstore db url)\" -X -v ON_ERROR_STOP=1 <<'END_OF_BLOCK'\n{}END_OF_BLOCK\n",
    "python": "python - <<'END_OF_BLOCK'\n{}END_OF_BLOCK\n",
}
_ID = re.compile(r"(%|\bid )\d+")
_FIGURE = re.compile(r"\b(\d{1,3}(?:,\d{3})+|\d+\.\d+)\b")

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def plain_lines(text):
    return [_ID.sub(r"\1", " ".join(line.split())) for line in text.splitlines() if line.strip()]


def line_fits(shown, printed):
    parts = _FIGURE.split(shown)
    wording = [re.escape(part).replace(re.escape("..."), ".*") for part in parts[::2]]
    found = re.fullmatch(r"(\d[\d,]*(?:\.\d+)?)".join(wording), printed)
    return found is not None and all(
        math.isclose(float(one.replace(",", "")), float(other.replace(",", "")), rel_tol=0.05)
        for one, other in zip(parts[1::2], found.groups(), strict=True)
    )


def shows(shown, printed):
    lines = plain_lines(printed)
    places = set(range(len(lines)))  # where the next shown line may stand
    for line in plain_lines(shown):
        if line == "...":
            places = set(range(min(places), len(lines) + 1))
        else:
            places = {place + 1 for place in places if place < len(lines) and line_fits(line, lines[place])}
        if not places:
            return False
    return True


@pytest.mark.parametrize(
    ("shown", "fits"),
    [
        ("%7 city 0.91\nrome 12", True),
        ("heading\n...\noslo ...", True),
        ("%7 city 0.5", False),
        ("rome 13", False),
        ("heading\nrome 12", False),
        ("oslo 3\n...\nrome 12", False),
    ],
)
def test_output_is_compared_closely(shown, fits):
    assert shows(shown, "heading\n%4  city  0.9\nrome   12\noslo    3\n") == fits


@pytest.mark.parametrize(
    "page", [page for page in PAGES if _BLOCK.search(page.read_text())], ids=lambda page: page.name
)
def test_the_examples_print_what_the_page_shows(page, database, store_name, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    script, outputs = [], []
    for kind, code in _BLOCK.findall(page.read_text()):
        if kind == "output":
            outputs.append((code, tmp_path / f"{len(script)}.out"))
        else:
            script.append(f"exec > {len(script) + 1}.out\n{_RUN[kind].format(code)}")
    with psycopg.connect(database, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {store_name}")
    environment = {key: value for key, value in os.environ.items() if key != "SPSTORE_STORE"} | {
        "COLUMNS": "120",
        "SPSTORE_DB": database.replace("/postgres?", f"/{store_name}?"),
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), str(programs.find()), os.environ["PATH"]]),
    }
    done = subprocess.run(
        ["bash", "-euxo", "pipefail", "-c", "".join(script)],
        cwd=tmp_path,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-2000:]
    for shown, file in outputs:
        printed = file.read_text()
        assert shows(shown, printed), f"The page shows:\n{shown}\nThe example printed:\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page)):
        target = page.parent / file if file else page
        assert target.exists()
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text(), flags=re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles], file


def prose_of(page):
    return re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.DOTALL)
