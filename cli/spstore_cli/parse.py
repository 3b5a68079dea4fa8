"""Commands that use the learned grammar: from a text to its code, and back."""

from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Annotated

import typer

from spstore.inputs import Layout
from spstore_cli.drawing import Svg, check_svg, drawn, drawn_to_fit, save_svg
from spstore_cli.options import File, Json, questions
from spstore_cli.output import clipped, emit, say, say_exactly

if TYPE_CHECKING:
    from spstore.results import Parsed
    from spstore.store import Store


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
            if at:
                say()
            say(_described(parsed, whole))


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
