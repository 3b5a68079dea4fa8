"""Endless logs, and a throw-away database to feed them to."""

import itertools
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from spstore.db import embedded

PROGRAM = Path(sys.executable).with_name("spstore")

_LONG_NUMBER = re.compile(r"(?<!\d)(?!20\d\d\b)\d{3,}")  # but not a year
_SIXTIETHS = re.compile(r"(?<=\d:)[0-5]\d\b")


def log_lines(system: int, events: int = 300) -> Iterator[str]:
    """An endless log. Each system has words and events of its own; a few events are common and most are rare."""
    rng = random.Random(system)
    syllables = ["".join(pair) for pair in itertools.product("bdfgklmnprstvz", "aeiou")]
    words = ["".join(rng.choices(syllables, k=rng.randint(2, 4))) for _ in range(500)]
    values: list[Callable[[], str]] = [
        lambda: str(rng.randrange(10 ** rng.randint(1, 7))),
        lambda: f"10.{rng.randrange(4)}.{rng.randrange(256)}.{rng.randrange(256)}:{rng.randrange(1024, 65536)}",
        lambda: f"/var/{rng.choice(words[:5])}/part-{rng.randrange(10_000)}",
        lambda: f"0x{rng.randrange(2**16):04x}",
        lambda: f"user={rng.choice(words[:8])}",
    ]
    shapes = []
    for _ in range(events):
        parts = [*rng.choices(words, k=rng.randint(3, 7)), *["{}"] * rng.randint(0, 3)]
        rng.shuffle(parts)
        shapes.append((f"{rng.choice(words).title()} {' '.join(parts)}", rng.choices(values, k=parts.count("{}"))))
    weights = list(itertools.accumulate(1 / rank for rank in range(1, events + 1)))
    while True:
        for shape, fillers in rng.choices(shapes, cum_weights=weights, k=1000):
            yield shape.format(*(fill() for fill in fillers))


def replayed(data: Path) -> Iterator[str]:
    """The public logs of whole lines, again and again, each time with other long numbers, minutes and seconds."""
    files = sorted(data.glob("rawlogs/*.tsv"))
    if not files:
        raise SystemExit(f"{data} has no rawlogs/NAME.tsv.")
    text = "\n".join(line.split("\t", 1)[1] for path in files for line in path.read_text().split("\n") if line)
    rng = random.Random(1)
    while True:
        yield from _renumbered(text, rng).split("\n")


def _renumbered(text: str, rng: random.Random) -> str:
    digits, later = str.maketrans("123456789", "".join(rng.sample("123456789", 9))), rng.randrange(60)
    text = _LONG_NUMBER.sub(lambda found: found[0].translate(digits), text)
    return _SIXTIETHS.sub(lambda found: f"{(int(found[0]) + later) % 60:02}", text)


@contextmanager
def scratch() -> Iterator[tuple[str, Path]]:
    """A server's URL, and a folder."""
    with tempfile.TemporaryDirectory() as name:
        try:
            yield embedded.start(Path(name, "db")), Path(name)
        finally:
            embedded.stop(Path(name, "db"))


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def learn(url: str, store: str, lines: list[str], folder: Path) -> float:
    """The seconds that the command takes, start-up and sift included."""
    file = folder / f"{store}.log"
    file.write_text("\n".join(lines))
    command = [PROGRAM, "learn", file, "--symbols", "log", "--db", url, "--store", store]
    return seconds(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL))
