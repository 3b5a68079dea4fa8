"""Commands for authored knowledge: load, export and infer."""

import shlex
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from spstore.inputs import Layout
from spstore_cli.drawing import Svg, check_svg, drawn_if_short, save_svg
from spstore_cli.options import File, Json, Kind, questions
from spstore_cli.output import emit, note, say, say_exactly, table, tell

if TYPE_CHECKING:
    from spstore.queries.reasoning import Inference
    from spstore.store import Store

_SHOWN = 20  # inferred symbols, and patterns, in output for people


def load(
    store: "Store",
    file: Annotated[str, typer.Argument(metavar="FILE", help="Patterns, or an input file of Wolff's program.")],
    symbols: Kind = None,
    encoding: Annotated[str, typer.Option(metavar="NAME", help="The file's encoding.")] = "utf-8",
    as_json: Json = False,
) -> None:
    """Add authored patterns to Old. No sift purges them.

    \b
    Example:
      spstore load examples/diagnosis.sp
    """
    loaded = store.load(file, symbols=symbols, encoding=encoding)
    queued = f" Queued {loaded.queued:,} from New." if loaded.queued else ""
    tell(loaded, f"Patterns: {loaded.patterns:,} in the file, {loaded.added:,} new to Old.{queued}", as_json)
    for remark in loaded.notes:
        note(remark)


def export(
    store: "Store",
    form: Annotated[
        Literal["notation", "pcfg"], typer.Option("--format", help="What `load` reads, or a PCFG for NLTK.")
    ] = "notation",
    as_json: Json = False,
) -> None:
    """Print the best grammar and the authored patterns.

    \b
    Example:
      spstore export > grammar.sp
    """
    say_exactly([store.export(form).removesuffix("\n")], as_json)


def infer(
    store: "Store",
    layout: Layout,
    fragments: Annotated[
        list[str] | None, typer.Argument(metavar="TEXT...", help="New: one text, or fragments in any order.")
    ] = None,
    file: File = None,
    top: Annotated[int, typer.Option(min=1, metavar="K", help="How many alignments to give.")] = 5,
    depth: Annotated[int | None, typer.Option(min=1, metavar="N", help="How hard to search.  [default: 10]")] = None,
    svg: Svg = None,
    as_json: Json = False,
) -> None:
    """Align with Old, and show what follows from it.

    \b
    Example:
      spstore infer "fever aches"
    """
    check_svg(svg, file)

    def texts(given: str | None) -> Iterator[str]:
        return (query.text for asked in questions(given, file, layout) for query in asked.queries)

    together = [[text for part in fragments for text in texts(part)]] if fragments else None
    for new in together or ([text] for text in texts(None)):
        found = store.infer(*new, depth=depth, top=top)
        if as_json:
            emit(found)
        else:
            _show(found)
        save_svg(svg, found.alignments[0].alignment if found.alignments else None)


def _show(found: "Inference") -> None:
    for number, each in enumerate(found.alignments, 1):
        say(
            f"Alignment {number}: probability {each.probability:.3g} (absolute {each.absolute_probability:.3g}), "
            f"{each.bits_saved:z.1f} bits saved\nCode: {each.code}\n\n{drawn_if_short(each.alignment)}\n"
        )
    for heading, chances in (("inferred", found.inferences), ("pattern", found.patterns)):
        if chances:
            table(["probability", heading], [(chance, name) for name, chance in chances.items()][:_SHOWN])
            say(f"and {len(chances) - _SHOWN:,} more, which --json gives\n" if len(chances) > _SHOWN else "")
    if not found.alignments:
        say("Nothing in Old aligns with that.")
    elif found.unmatched:
        say(f"Left unexplained, and so not taken into account: {' '.join(found.unmatched)}")
    if found.better_fragments:
        # Always in quotes, or the advice would look just like the text that was given.
        quoted = " ".join(
            f"'{each}'" if shlex.quote(each) == each else shlex.quote(each) for each in found.better_fragments
        )
        say(f"More is explained if it is given as separate fragments: {quoted}")
    if found.cut_short:
        say("The search was cut short. A greater --depth may find more.")
