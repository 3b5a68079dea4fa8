"""Commands that show the learned grammar, and pin its patterns."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spstore_cli import heavy
from spstore_cli.options import Json
from spstore_cli.output import clipped, counted, emit, padded, room, say, tell, width
from spstore_cli.running import progress

if TYPE_CHECKING:
    from spstore.report.outline import Followers
    from spstore.results import PatternClass, RankedGrammar
    from spstore.store import Store


def grammar(
    store: "Store",
    rank: Annotated[int, typer.Option(min=1, metavar="K", help="Show the K-th best grammar.")] = 1,
    classes: Annotated[int, typer.Option(min=1, metavar="N", help="Show the N most telling classes.")] = 30,
    members: Annotated[int, typer.Option(min=1, metavar="N", help="Show each class's N commonest members.")] = 10,
    patterns: Annotated[bool, typer.Option("--patterns", help="List every pattern in the papers' notation.")] = False,
    tidy: Annotated[bool, typer.Option("--tidy", help="List them numbered from 1, as the papers do.")] = False,
    as_json: Json = False,
) -> None:
    """Show a grammar: each class with its commonest members.

    \b
    Example:
      spstore grammar --rank 2 --members 20
    """
    ranked = store.grammar(rank, members=members, tidy=tidy, patterns=as_json or patterns or tidy)
    if as_json:
        emit(ranked)
    elif patterns or tidy:
        say("\n".join(ranked.patterns))
    else:
        show_grammar(ranked, classes)


def show_grammar(ranked: "RankedGrammar", classes: int) -> None:
    rivals = f"  (as a plain list {ranked.naive_T:,.0f}, raw {ranked.raw_bits:,.0f})" if ranked.raw_bits else ""
    say(
        f"Grammar {ranked.rank}: {counted(ranked.size, 'pattern')}, "
        f"T {ranked.T:,.0f} bits = G {ranked.G:,.0f} + E {ranked.E:,.0f}{rivals}"
    )
    if ranked.value_bits:
        say(f"The values take {ranked.value_bits:,.0f} bits more, under their slots' models.")
    outline = heavy.outline.Outline(ranked)
    if followers := outline.followers(classes):
        _show_followers(followers)
    shown = outline.telling(classes)
    for number, found in shown.items():
        _show_class(found, is_root=number == ranked.grammar.root)
    if len(shown) < (choices := len(outline.choices)):
        say(f"\nThese are the {len(shown)} most telling of {choices:,} classes. For more: spstore grammar --classes N")


def _show_followers(rows: "list[Followers]") -> None:
    say("\nA record is a run of words and phrases. What comes after the commonest classes:")
    column = max(room(row.earlier) for row in rows)
    for earlier, uses, later in rows:
        line = f"{uses:>9,}  {padded(earlier, column)}  →"
        for at, (shown, share) in enumerate(later):
            longer = f"{line}  {shown} {share:.0%}"
            if at and room(longer) > width():
                break
            line = longer
        say(line)


def _show_class(found: "PatternClass", is_root: bool) -> None:
    name = f"{found.name} (root)" if is_root else found.name
    say(f"\n<{found.label}> {name}: {counted(found.size, 'member')}, {counted(found.frequency, 'use')}")
    texts = [clipped(member.labelled, 3 * width()) or "(nothing)" for member in found.members]
    column = min(max(map(room, texts), default=0), width() // 2)
    for member, text in zip(found.members, texts, strict=True):
        line = f"{member.frequency:>9,}  {padded(text, column)}  id {member.pattern_id:<5}"
        example = f"e.g. {clipped(member.example, width() - 20)}" if member.example else ""
        if room(f"{line}  {example}") > width():
            line = f"{line.rstrip()}\n{'':11}"
        say(f"{line}  {example}".rstrip())
    if found.size > len(found.members):
        say(f"{'':9}  ... and {found.size - len(found.members):,} more")


def pin(
    store: "Store",
    pattern_id: Annotated[int, typer.Argument(metavar="ID", help="As `grammar` and the view `patterns` show it.")],
    undo: Annotated[bool, typer.Option("--undo", help="Let it be purged again.")] = False,
    as_json: Json = False,
) -> None:
    """Keep a pattern through purges.

    \b
    Example:
      spstore pin 412
    """
    (store.unpin if undo else store.pin)(pattern_id)
    tell({"id": pattern_id, "pinned": not undo}, f"{'Unpinned' if undo else 'Pinned'} pattern {pattern_id}.", as_json)


def report(
    store: "Store",
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The page.")] = Path("report.html"),
    as_json: Json = False,
) -> None:
    """Write one self-contained HTML page on the store.

    \b
    Example:
      spstore report --output requests.html
    """
    with progress("drawing"):
        html = heavy.page.page(store)
    output.write_text(html, encoding="utf-8")
    tell({"output": output}, f"Wrote {output}.", as_json)
