"""From texts to parses, and from codes and frequencies back to texts."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from spstore.chunks import chunks
from spstore.db import sequences
from spstore.db.connection import Database
from spstore.errors import InputError
from spstore.grammar.grammar import Symbols
from spstore.grammar.parse import Parse
from spstore.grammar.sampling import sample
from spstore.parsing import code as codes
from spstore.parsing.readable import with_names
from spstore.parsing.tree import alignment_of, words_of
from spstore.queries.pricing import value_bits
from spstore.queries.reader import Reader
from spstore.records import check_text
from spstore.results import Parsed
from spstore.symbols.kind import Kind
from spstore.symbols.shapes import SEPARATOR, filled
from spstore.templates.templates import Template

TEXTS_AT_ONCE = 2000  # fewer calls to the parser against memory and the wait for the first answer
RESPELLED_WORDS = 8  # each such word is compared with the whole vocabulary


def parse_many(db: Database, reader: Reader, texts: Iterable[str], alignment: bool, nearest: bool) -> Iterator[Parsed]:
    kind = reader.kind
    for chunk in chunks(texts, TEXTS_AT_ONCE):
        for text in chunk:
            check_text(text)
        cuts = [kind.cut(text) for text in chunk]
        parses = reader.parse([sequence for sequence, _ in cuts])
        templates = _templates(db, reader, chunk, parses)
        for text, (sequence, values), parse, (template, slots, bits) in zip(
            chunk, cuts, parses, templates, strict=True
        ):
            repaired = _nearest(reader, sequence) if nearest and not (parse.full or parse.cut_short) else None
            aligned = with_names(alignment_of(reader.grammar, sequence, parse), reader.names) if alignment else None
            yield Parsed(
                text=text,
                full=None if parse.cut_short else parse.full,
                cut_short=parse.cut_short,
                bits=parse.bits + bits,
                code=codes.encode(reader.grammar, reader.store.generation, parse, values),
                words=kind.words(words_of(parse), values),
                template=template.text,
                template_id=template.id,
                values=slots,
                nearest=_with_values(kind, repaired, values) if repaired else None,
                alignment=aligned,
            )


def _templates(
    db: Database, reader: Reader, texts: Sequence[str], parses: Sequence[Parse]
) -> Iterator[tuple[Template, list[str], float]]:
    """Each text's template, its values, and their bits. One with a stored record's shape has that record's template."""
    shaped = reader.kind.shaped(texts)
    parse_of = dict(zip(shaped.numbers, parses, strict=True))
    with db.connection() as conn:
        stored = sequences.templates_of(conn, reader.store.id, shaped.shapes)
        templates = [
            stored.get(shape) or reader.templates.of(shape, parse_of[number].steps)
            for number, shape in enumerate(shaped.shapes)
        ]
        bits = value_bits(conn, reader.store.id, shaped, templates)
    for place, number in enumerate(shaped.numbers):
        values = shaped.values[place].split(SEPARATOR) if shaped.values else ()
        yield templates[number], [filled(slot, values) for slot in templates[number].slots], bits[place]


def _nearest(reader: Reader, sequence: Symbols) -> Symbols | None:
    """The parser knows only whether two symbols are equal, so unknown words are first taken for their likes."""
    if reader.kind.spaced:
        unknown = [word for word in dict.fromkeys(sequence) if word not in reader.vocabulary.known]
        likes = {word: reader.vocabulary.likest(word) for word in unknown[:RESPELLED_WORDS]}
        sequence = tuple(likes.get(word, word) for word in sequence)
    return reader.parser.nearest(sequence)


def _with_values(kind: Kind, sequence: Symbols, values: Sequence[str]) -> str:
    """A repaired text keeps its values, unless it has gained or lost a place for one."""
    return kind.join(sequence, values if sum(map(kind.is_value, sequence)) == len(values) else ())


def is_of_a_parse(code: str) -> bool:
    return codes.generation_of(code) is not None


def produce(reader: Reader, code: str) -> str:
    return reader.kind.join(*codes.decode(reader.grammar, reader.store.generation, code))


def sample_texts(reader: Reader, count: int, seed: int | None) -> list[str]:
    if count < 0:
        raise InputError("The number of texts cannot be negative.")
    random = Random(seed)
    return [reader.kind.drawn(sequence, random) for sequence in sample(reader.grammar, count, seed)]
