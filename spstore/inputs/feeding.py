"""Putting inputs on a store's queue: files all or nothing, and streams as they come."""

import os
import uuid
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from spstore.errors import InputError
from spstore.files import is_pipe, named_errors, opened
from spstore.grammar.costs import Costs
from spstore.inputs.clashes import Clashes
from spstore.inputs.files import batches, refuse
from spstore.inputs.follow.follower import Follower
from spstore.inputs.follow.names import Names
from spstore.inputs.intake import Count, Intake
from spstore.inputs.layout import Layout
from spstore.inputs.pipes import Pipe
from spstore.inputs.streams import Stream
from spstore.records import Fed, Record, Rejected, Texts
from spstore.store import Store

# A log with more bad lines than this is being misread, unless they are few and most lines are good.
BAD_SHARE, FEW_LINES = 0.1, 5
PATIENCE_LINES = 10_000  # bad ones, after which the share is judged without waiting for the end

Name = str | os.PathLike[str]


class _BadLine(NamedTuple):
    number: int
    line: str
    reason: str


def feed(
    store: Store,
    paths: Iterable[Name],
    layout: Layout | None = None,
    *,
    symbols: str | None = None,
    costs: Costs | None = None,
    packed: bool = False,
) -> Count:
    """Feed the files in one transaction, and then each pipe (`-` is standard input) until it ends.

    `packed` is as in `Store.feed`.
    """
    names = [os.fspath(path) for path in paths]
    pipes = [name for name in names if is_pipe(name)]
    layout = layout or Layout()
    intake = Intake(store, layout, symbols)
    rejected: list[Rejected] = []  # filled as the records are read
    clashes = Clashes()
    found = (batch for name in names if name not in pipes for batch in _of_file(intake, name, rejected, clashes))
    fed = store.feed(
        chain.from_iterable(found), symbols=symbols, costs=costs, rejected=rejected, packed=packed, zone=intake.zone
    )
    intake.add(Count(fed, len(rejected)))
    clashes.tell()
    for name in pipes:
        with named_errors(name), opened(name) as file:
            stream = Stream(intake, name, f"pipe {uuid.uuid4().hex}")
            for number, batch in enumerate(stream.reader.batches(Pipe(file))):
                stream.commit(batch, str(number))
            stream.finish()
    return intake.count


def follow(
    store: Store,
    paths: Name | Iterable[Name],
    layout: Layout | None = None,
    *,
    symbols: str | None = None,
    costs: Costs | None = None,
    stopped: Callable[[], bool] = lambda: False,
    rotated: Iterable[Name] = (),
) -> Count:
    """Feed files as they grow, from where this store last got to, until `stopped()`.

    A name may be a pattern. `rotated` has more folders in which to look for rotated files.
    """
    layout = layout or Layout()
    names = Names([os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)], layout)
    folders = [Path(folder).resolve() for folder in rotated]
    if missing := [folder for folder in folders if not folder.is_dir()]:
        raise InputError(f"--rotated {missing[0]} is not a folder.")
    intake = Intake(store, layout, symbols)
    store.feed(symbols=symbols, costs=costs, zone=intake.zone)
    Follower(intake, names, folders, stopped).run()
    return intake.count


def _of_file(intake: Intake, name: str, rejected: list[Rejected], clashes: Clashes) -> Iterator[Sequence[Fed]]:
    """A log's bad lines are added to `rejected`. Any other file is refused for one."""
    bad: list[_BadLine] = []
    good = 0

    def set_aside(number: int, line: str, reason: str) -> None:
        bad.append(_BadLine(number, line, reason))

    for batch in batches(name, intake.layout, set_aside if intake.is_log else refuse, intake.source(name)):
        records = intake.records(name, batch)
        good += len(records)
        if intake.layout.key is not None:
            clashes.look_at(records)
        if len(bad) > PATIENCE_LINES:
            _check_share(name, bad, good)
        if records and intake.layout.format_of(name) == "text" and not isinstance(records[0], Record):
            yield [Texts([record[0] for record in records], records[0][1])]  # lines share their meta
        else:
            yield records
    _check_share(name, bad, good)
    rejected += [intake.rejected(line, f"{name}: line {number}: {reason}") for number, line, reason in bad]


def _check_share(name: str, bad: list[_BadLine], good: int) -> None:
    if len(bad) > good or len(bad) > max(FEW_LINES, BAD_SHARE * (good + len(bad))):
        number, line, reason = bad[0]
        with named_errors(name):
            refuse(number, line, f"{reason} ({len(bad):,} of {good + len(bad):,} lines are bad)")
