"""Commands that take records in and learn from them."""

import sys
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from spstore.files import STDIN
from spstore.inputs import Layout
from spstore.symbols import KINDS
from spstore_cli import heavy
from spstore_cli.grammar import show_grammar
from spstore_cli.options import Json, Kind, Scheduler
from spstore_cli.output import counted, emit, listing, note, say, tell
from spstore_cli.running import progress, stop_on_signal

if TYPE_CHECKING:
    from spstore.grammar.costs import Costs
    from spstore.inputs.intake import Count
    from spstore.results import Generation
    from spstore.store import Store

Files = Annotated[
    list[str] | None, typer.Argument(metavar="[FILE]...", help="Text, CSV, TSV or JSON; may be compressed.")
]
Coding = Annotated[
    Literal["real", "papers"] | None,
    typer.Option("--costs", help="A new store's costs: real bits, or the papers' own.  [default: real]"),
]
Factor = Annotated[
    float | None,
    typer.Option(
        "--cost-factor", metavar="X", help="The papers' costs, with this weight on data symbols.  [default: 1]"
    ),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The seed of the search.  [default: the store's, or 0]")]

GLIMPSE, MEMBERS = 12, 4  # the classes or templates that `learn` shows, and the members of each class


def learn(
    store: "Store",
    layout: Layout,
    for_records: Callable[[Layout], Layout],
    files: Files = None,
    symbols: Kind = None,
    costs: Coding = None,
    cost_factor: Factor = None,
    seed: Seed = None,
    sift: Annotated[bool, typer.Option(help="Whether to sift once the queue is empty.")] = True,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Feed files, empty the queue, sift, and show the result.

    Calling it again adds to the store. With no file it reads standard input, unless that is a terminal.

    \b
    Example:
      spstore learn requests.txt
      spstore learn products.csv --column name --store products
    """
    names = files or ([] if sys.stdin.isatty() else [STDIN])
    chosen = _costs(costs, cost_factor)
    with progress("feeding") as reached:
        with store.warming_up():
            count = heavy.feeding.feed(store, names, for_records(layout), symbols=symbols, costs=chosen, packed=True)
        try:
            learned = store.learn(seed=seed, sift=sift, scheduler=scheduler, progress=reached)
        except BaseException:
            if count.fed:
                note(f"The store has been fed {counted(count.fed, 'record')}. To go on, run `learn` with no file.")
            raise
    learned = replace(learned, fed=count.fed, rejected=learned.rejected + count.rejected)
    _note_left_out(count._replace(rejected=learned.rejected))
    if as_json:
        emit(learned)
        return
    say(f"Absorbed {counted(learned.absorbed, 'record')}.")
    if (taken := count.fed + count.rejected - learned.absorbed - learned.passed - learned.rejected) > 0:
        say(f"Another learner, such as `serve`, took in {taken:,} of the {count.fed:,} that were fed.")
    if learned.passed:
        say(f"Passed over {counted(learned.passed, 'record')} whose key had that record already, or a later one.")
    if not learned.generation:
        return
    _show(learned.generation)
    if not learned.generation.records:
        return
    if KINDS[store.status().symbols].has_events:
        say("\nThe commonest templates:")
        listing(store.templates(limit=GLIMPSE), ["count", "text"], as_json=False)
    else:
        show_grammar(store.grammar(members=MEMBERS, patterns=False), GLIMPSE)


def feed(
    store: "Store",
    layout: Layout,
    for_records: Callable[[Layout], Layout],
    files: Files = None,
    symbols: Kind = None,
    costs: Coding = None,
    cost_factor: Factor = None,
    follow: Annotated[bool, typer.Option("--follow", help="Keep reading files as they grow and rotate.")] = False,
    rotated: Annotated[
        list[str] | None, typer.Option(metavar="FOLDER", help="With --follow: also look here for rotated files.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Put records on the queue, for `serve` or `learn`.

    Files are fed all or nothing. Standard input (`-`, or no file) is fed as it comes, and its bad lines are set aside.

    \b
    Example:
      spstore feed old.log.gz --symbols log
      spstore feed --follow '/var/log/app/*.log' --multiline --symbols log
    """
    chosen, layout = _costs(costs, cost_factor), for_records(layout)
    if follow:
        if not files:
            raise typer.BadParameter("--follow takes files, or a pattern.")
        stopped = stop_on_signal().is_set
        count = heavy.feeding.follow(
            store, files, layout, symbols=symbols, costs=chosen, stopped=stopped, rotated=rotated or ()
        )
    elif rotated:
        raise typer.BadParameter("--rotated goes with --follow.")
    else:
        with progress("feeding") if files else nullcontext():  # standard input may be someone typing
            count = heavy.feeding.feed(store, files or [STDIN], layout, symbols=symbols, costs=chosen)
    _note_left_out(count)
    tell(count, f"Queued {counted(count.fed, 'record')}.", as_json)


def sift(
    store: "Store",
    seed: Seed = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Start the search afresh, even if that is not due.")] = False,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Find the best grammars now, and purge Old of the rest.

    \b
    Example:
      spstore sift --seed 2
    """
    with progress("sifting") as reached:
        generation = store.sift(seed=seed, fresh=fresh, scheduler=scheduler, progress=reached)
    (emit if as_json else _show)(generation)


def _costs(coding: str | None, factor: float | None) -> "Costs | None":
    if coding is None and factor is None:
        return None
    return heavy.costs.Costs(coding != "real", 1.0 if factor is None else factor)


def _note_left_out(count: "Count") -> None:
    why = "To see why: spstore sql 'SELECT * FROM spstore.rejected'"
    if count.empty:
        note(f"Skipped {counted(count.empty, 'row')} with an empty text.")
    if count.rejected:
        note(f"Set {counted(count.rejected, 'line')} aside. {why}")
    if count.gaps:
        note(f"WARNING: lines may have been lost in {counted(count.gaps, 'place')}. {why}")


def _show(made: "Generation") -> None:
    say(
        f"Generation {made.generation}: {counted(made.records, 'record')} sifted in {made.seconds:.1f} s; "
        f"{counted(made.kept, 'pattern')} kept in all the ranked grammars, {made.purged:,} purged."
    )
