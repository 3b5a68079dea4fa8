"""Commands that show and use the learned grammar."""

from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spstore.inputs import Layout
from spstore_cli.options import File, Json, command, questions
from spstore_cli.output import clipped, counted, emit, say, say_exactly, width
from spstore_cli.running import progress

if TYPE_CHECKING:
    from spstore.results import Parsed, RankedGrammar
    from spstore.store import Store

DRAWN_ROWS = 200  # an alignment with more would fill screens and show nothing


@command
def grammar(
    store: "Store",
    rank: Annotated[int, typer.Option(min=1, metavar="K", help="Show the K-th best grammar.")] = 1,
    classes: Annotated[int, typer.Option(min=1, metavar="N", help="Show the N most used classes.")] = 30,
    members: Annotated[int, typer.Option(min=1, metavar="N", help="Show each class's N commonest members.")] = 10,
    patterns: Annotated[bool, typer.Option("--patterns", help="List every pattern in the papers' notation.")] = False,
    as_json: Json = False,
) -> None:
    """Show a grammar: each class with its commonest members.

    \b
    Example:
      spstore grammar --rank 2 --members 20
    """
    ranked = store.grammar(rank, members=members)
    if as_json:
        emit(_without(ranked, "grammar"))
    elif patterns:
        say("\n".join(ranked.patterns))
    else:
        show_grammar(store, ranked, classes)


def show_grammar(store: "Store", ranked: "RankedGrammar", classes: int) -> None:
    from spstore.report.outline import outline

    say(
        f"Grammar {ranked.rank}: {counted(len(ranked.patterns), 'pattern')}, "
        f"T {ranked.T:,.0f} bits = G {ranked.G:,.0f} + E {ranked.E:,.0f}  "
        f"(as a plain list {ranked.naive_T:,.0f}, raw {ranked.raw_bits:,.0f})"
    )
    shown = outline(ranked, store.status().symbols, classes)
    for found in shown:
        root = " (root)" if found.name == ranked.grammar.root else ""
        say(f"\n%{found.name}{root}: {counted(found.size, 'member')}, {counted(found.uses, 'use')}")
        texts = [clipped(member.text, width() - 30) or "(nothing)" for member in found.members]
        column = min(max(map(len, texts), default=0), width() // 2)
        for member, text in zip(found.members, texts, strict=True):
            example = f"  e.g. {member.example}" if member.example else ""
            line = f"{member.frequency:>9,}  {text:<{column}}  id {member.pattern_id:<5}{example}"
            say(clipped(line.rstrip(), width()))
        if found.size > len(found.members):
            say(f"{'':9}  ... and {found.size - len(found.members):,} more")
    if len(shown) < len(ranked.classes):
        say(f"\nThese are {len(shown)} of {len(ranked.classes):,} classes. For more: spstore grammar --classes N")


@command
def parse(
    store: "Store",
    layout: Layout,
    text: Annotated[str | None, typer.Argument(metavar="[TEXT]")] = None,
    file: File = None,
    nearest: Annotated[
        bool | None,
        typer.Option(help="Offer the nearest text that the grammar produces.  [default: on, but off with --file]"),
    ] = None,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the alignment as a picture.")] = None,
    as_json: Json = False,
) -> None:
    """Align a text with the best grammar. It changes nothing.

    \b
    Example:
      spstore parse "book a room for two in oslo" --svg parse.svg
      spstore parse --file new.log --json
    """
    if svg and file:
        raise typer.BadParameter("--svg draws one text, not a --file.")
    texts = [asked for asked, _ in questions(text, file, layout)]
    nearest = file is None if nearest is None else nearest
    for at, parsed in enumerate(store.parse_many(texts, alignment=bool(svg) or not as_json, nearest=nearest)):
        if svg and parsed.alignment:
            from spstore.alignment.svg import svg as picture

            svg.write_text(picture(parsed.alignment), encoding="utf-8")
        if as_json:
            emit(_without(parsed, "alignment"))
        else:
            say("\n" * bool(at) + _described(parsed))


def _described(parsed: "Parsed") -> str:
    from spstore.alignment.draw import draw

    drawn = parsed.alignment and len(parsed.alignment.rows) <= DRAWN_ROWS and draw(parsed.alignment, width=width())
    facts = {
        "bits": f"{parsed.bits:.1f} ({'the grammar produces this text' if parsed.full else 'partly spelled out'})",
        "nearest": parsed.nearest,
        "words": " | ".join(parsed.words),
        "template": parsed.values and f"{parsed.template}  ({parsed.template_id})",
        "values": " | ".join(parsed.values),
        "code": parsed.code,
    }
    lines = [f"{name:<9} {value}" for name, value in facts.items() if value]
    return "\n".join([drawn or "(The alignment is too large to draw.)", "", *lines])


@command
def produce(
    store: "Store",
    code: Annotated[str | None, typer.Option("--code", metavar="CODE", help="From `parse` or `infer`.")] = None,
    sample: Annotated[int | None, typer.Option(min=0, metavar="N", help="Draw N texts from the best grammar.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="Make the sample repeatable.")] = None,
    as_json: Json = False,
) -> None:
    """Print the text that a code stands for, or a sample.

    \b
    Example:
      spstore produce --sample 10 --seed 1
    """
    if code is not None and sample is None:
        texts = [store.produce(code)]
    elif sample is not None and code is None:
        texts = store.sample(sample, seed=seed)
    else:
        raise typer.BadParameter("give either --code or --sample.")
    for text in texts:
        if as_json:
            emit({"text": text})
        else:
            say_exactly(text)


@command
def pin(
    store: "Store",
    pattern_id: Annotated[int, typer.Argument(metavar="ID", help="As `grammar` and the view `patterns` show it.")],
    undo: Annotated[bool, typer.Option("--undo", help="Let it be purged again.")] = False,
) -> None:
    """Keep a pattern through purges.

    \b
    Example:
      spstore pin 412
    """
    (store.unpin if undo else store.pin)(pattern_id)
    say(f"{'Unpinned' if undo else 'Pinned'} pattern {pattern_id}.")


@command
def report(
    store: "Store",
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The page.")] = Path("report.html"),
) -> None:
    """Write one self-contained HTML page on the store.

    \b
    Example:
      spstore report --output requests.html
    """
    with progress("drawing"):
        from spstore.report.page import page

        html = page(store)
    output.write_text(html, encoding="utf-8")
    say(f"Wrote {output}.")


def _without(result: "Parsed | RankedGrammar", name: str) -> dict[str, object]:
    return {field.name: getattr(result, field.name) for field in fields(result) if field.name != name}
