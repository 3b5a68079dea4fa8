"""Commands that show and use the learned grammar."""

from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spstore.inputs import Layout
from spstore_cli import heavy
from spstore_cli.drawing import Svg, check_svg, drawn, drawn_to_fit, save_svg
from spstore_cli.options import File, Json, questions
from spstore_cli.output import clipped, counted, emit, room, say, say_exactly, tell, width
from spstore_cli.running import progress

if TYPE_CHECKING:
    from spstore.report.outline import Followers
    from spstore.results import Parsed, PatternClass, RankedGrammar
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
    ranked = store.grammar(rank, members=members, tidy=tidy)
    if as_json:
        emit(ranked)
    elif patterns or tidy:
        say("\n".join(ranked.patterns))
    else:
        show_grammar(ranked, classes)


def show_grammar(ranked: "RankedGrammar", classes: int) -> None:
    rivals = f"  (as a plain list {ranked.naive_T:,.0f}, raw {ranked.raw_bits:,.0f})" if ranked.raw_bits else ""
    say(
        f"Grammar {ranked.rank}: {counted(len(ranked.patterns), 'pattern')}, "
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
        line = f"{uses:>9,}  {_padded(earlier, column)}  →"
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
        line = f"{member.frequency:>9,}  {_padded(text, column)}  id {member.pattern_id:<5}"
        example = f"e.g. {clipped(member.example, width() - 20)}" if member.example else ""
        if room(f"{line}  {example}") > width():
            line = f"{line.rstrip()}\n{'':11}"
        say(f"{line}  {example}".rstrip())
    if found.size > len(found.members):
        say(f"{'':9}  ... and {found.size - len(found.members):,} more")


def _padded(text: str, column: int) -> str:
    return text + " " * (column - room(text))


def parse(
    store: "Store",
    layout: Layout,
    text: Annotated[str | None, typer.Argument(metavar="[TEXT]")] = None,
    file: File = None,
    nearest: Annotated[
        bool | None,
        typer.Option(help="Offer the nearest text that the grammar produces.  [default: on, but off with --file]"),
    ] = None,
    whole: Annotated[bool, typer.Option("--whole", help="Abridge nothing to fit the screen.")] = False,
    svg: Svg = None,
    as_json: Json = False,
) -> None:
    """Align a text with the best grammar. It changes nothing.

    \b
    Example:
      spstore parse "book a room for two in oslo" --svg parse.svg
      spstore parse --file new.log --json
    """
    check_svg(svg, file)
    nearest = file is None if nearest is None else nearest
    parse_many = partial(store.parse_many, alignment=bool(svg) or not as_json, nearest=nearest)
    batches = (parse_many(query.text for query in asked.queries) for asked in questions(text, file, layout))
    for at, parsed in enumerate(chain.from_iterable(batches)):
        save_svg(svg, parsed.alignment)
        if as_json:
            emit(parsed)
        else:
            say("\n" * bool(at) + _described(parsed, whole))


def _described(parsed: "Parsed", whole: bool) -> str:
    verdict = "the grammar produces this text" if parsed.full else "partly spelled out"
    if parsed.cut_short:
        verdict = "at most: the search was cut short, so the grammar may yet produce this text"
    facts = {
        "bits": f"{parsed.bits:.1f} ({verdict})",
        "nearest": parsed.nearest,
        "words": " | ".join(parsed.words),
        "template": parsed.values and f"{parsed.template}  ({parsed.template_id})",
        "values": " | ".join(parsed.values),
        "code": parsed.code,
    }
    lines = [f"{name:<9} {value if whole else clipped(value)}" for name, value in facts.items() if value]
    assert parsed.alignment
    return "\n".join([(drawn if whole else drawn_to_fit)(parsed.alignment), "", *lines])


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
    say_exactly(texts, as_json)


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
