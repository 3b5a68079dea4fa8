"""A pattern as a person reads it, without the classes that only name a word or a phrase."""

from collections.abc import Iterator
from itertools import chain, groupby
from typing import cast

from spstore.grammar.grammar import Contents, Grammar, Symbols, is_data

WRITTEN_OUT = 100  # references written out in one member: nested classes can double its text at each level


def written_out(grammar: Grammar, contents: Contents) -> Iterator[Symbols | int]:
    """Words, and references to classes that offer a choice. A class of one member only names it, and gives way."""
    room = WRITTEN_OUT
    stack = words_and_references(contents)[::-1]
    while stack:
        item = stack.pop()
        if isinstance(item, int) and room and len(members := grammar.classes.get(item, {})) == 1:
            room -= 1
            stack += words_and_references(*members)[::-1]
        else:
            yield item


def flattened(grammar: Grammar, contents: Contents) -> Contents:
    """The same, symbol by symbol."""
    parts = ((item,) if isinstance(item, int) else item for item in written_out(grammar, contents))
    return tuple(chain.from_iterable(parts))


def fixed_phrases(grammar: Grammar, contents: Contents) -> Iterator[tuple[Symbols, ...]]:
    """The stretches of a pattern that offer no choice, as words."""
    for are_words, items in groupby(written_out(grammar, contents), lambda item: isinstance(item, tuple)):
        if are_words:
            yield tuple(cast(Iterator[Symbols], items))


def words_and_references(contents: Contents) -> list[Symbols | int]:
    if contents and is_data(contents):
        return [cast(Symbols, contents)]
    items: list[Symbols | int] = []
    for item_type, group in groupby(contents, type):
        run = tuple(group)
        items += [tuple(map(str, run))] if item_type is str else map(int, run)
    return items
