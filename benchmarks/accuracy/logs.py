"""Whether templates gather the lines of each event, beside Drain3."""

import random
from collections import Counter
from collections.abc import Hashable, Sequence
from pathlib import Path

from cases import Results, Stores, columns_of
from ingest import drain


def messages(data: Path, stores: Stores, _: random.Random) -> Results:
    for path, events, ours, peer in _grouped(data / "logs", stores):
        yield path.stem, {"spstore": _by_lines(events, ours), "Drain3": _by_lines(events, peer)}


def whole_lines(data: Path, stores: Stores, _: random.Random) -> Results:
    for path, events, ours, peer in _grouped(data / "rawlogs", stores):
        both = [(_by_lines(events, found) + _by_templates(events, found)) / 2 for found in (ours, peer)]
        yield path.stem, dict(zip(("spstore", "Drain3"), both, strict=True))


def _grouped(folder: Path, stores: Stores):
    for path, store in zip(sorted(folder.glob("*.tsv")), stores, strict=False):
        events, lines = columns_of(path)
        store.learn(lines, symbols="log")
        yield path, events, [parsed.template_id for parsed in store.parse_many(lines)], drain(lines)


def _exact_groups(truth: Sequence[Hashable], found: Sequence[Hashable]) -> list[int]:
    """The size of each group that has just the lines of one event."""
    events, groups = Counter(truth), Counter(found)
    shared = Counter(zip(truth, found, strict=True))
    return [size for (event, group), size in shared.items() if events[event] == size == groups[group]]


def _by_lines(truth: Sequence[Hashable], found: Sequence[Hashable]) -> float:
    return sum(_exact_groups(truth, found)) / len(truth)


def _by_templates(truth: Sequence[Hashable], found: Sequence[Hashable]) -> float:
    return 2 * len(_exact_groups(truth, found)) / (len(set(truth)) + len(set(found)))
