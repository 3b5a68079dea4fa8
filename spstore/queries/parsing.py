"""From texts to parses, and from codes and frequencies back to texts."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from spstore.db.bulk import chunks
from spstore.errors import InputError
from spstore.grammar.grammar import Symbols
from spstore.grammar.sampling import sample
from spstore.learner.reader import Reader
from spstore.parsing import code as codes
from spstore.parsing.tree import alignment_of, words_of
from spstore.records import check_text
from spstore.results import Parsed
from spstore.symbols.value_costs import value_bits

TEXTS_AT_ONCE = 2000  # fewer calls to the parser against memory and the wait for the first answer
RESPELLED_WORDS, RESPELLED_LETTERS = 8, 40  # each such word is compared with the whole vocabulary


def parse_many(reader: Reader, texts: Iterable[str], alignment: bool, nearest: bool) -> Iterator[Parsed]:
    kind = reader.kind
    for chunk in chunks(texts, TEXTS_AT_ONCE):
        for text in chunk:
            check_text(text)
        cuts = [kind.cut(text) for text in chunk]
        readings = reader.read([sequence for sequence, _ in cuts])
        for text, (sequence, values), (parse, template) in zip(chunk, cuts, readings, strict=True):
            repaired = _nearest(reader, sequence) if nearest and not (parse.full or parse.cut_short) else None
            written = iter(kind.pieces(sequence, values))
            words = ["".join([next(written) for _ in word]) for word in words_of(parse)]
            yield Parsed(
                text=text,
                full=None if parse.cut_short else parse.full,
                cut_short=parse.cut_short,
                bits=parse.bits + value_bits(values),
                code=codes.encode(reader.grammar, reader.generation, parse, values),
                words=words if not kind.spaced else [word.removeprefix(" ") for word in words],
                template=template.text,
                template_id=template.id,
                values=reader.templates.values(text, parse.steps),
                nearest=kind.join(repaired) if repaired else None,
                alignment=alignment_of(reader.grammar, sequence, parse) if alignment else None,
            )


def _nearest(reader: Reader, sequence: Symbols) -> Symbols | None:
    """The parser knows only whether two symbols are equal, so unknown words are first taken for their likes."""
    if reader.kind.spaced:
        known = {item for (_, contents), _ in reader.grammar.members() for item in contents if isinstance(item, str)}
        unknown = [word for word in dict.fromkeys(sequence) if word not in known and len(word) <= RESPELLED_LETTERS]
        likes = {word: like for word in unknown[:RESPELLED_WORDS] for like in get_close_matches(word, known, 1)}
        sequence = tuple(likes.get(word, word) for word in sequence)
    return reader.parser.nearest(sequence)


def produce(reader: Reader, code: str) -> str:
    return reader.kind.join(*codes.decode(reader.grammar, reader.generation, code))


def sample_texts(reader: Reader, count: int, seed: int | None) -> list[str]:
    if count < 0:
        raise InputError("The number of texts cannot be negative.")
    return [reader.kind.join(sequence) for sequence in sample(reader.grammar, count, seed)]
