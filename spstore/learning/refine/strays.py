"""Words in the wrong class, moved to the one that their records' alignments prefer.

A rare word's neighbours may suit two classes. In the wrong one, it leaves the grammar an odd pattern just for its sake.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial
from math import inf, log2

from spstore.grammar.grammar import Grammar, Member, Symbols
from spstore.learning.refine.classed import Classed, Sentence, Word
from spstore.parsing.chart import Parser

ODD = 0.02
"""A pattern that takes less than this share of its class may be there for a stray."""

SUSPECTS, WITNESSES = 100, 30
"""The words that are tried in every class, and the sentences that each is judged by. Time goes with the product."""


def with_strays_moved(classed: Classed, grammar: Grammar) -> Classed:
    """`grammar` is that of the strings of classes."""
    parser = Parser(grammar)
    suspects = _suspects(classed, parser)
    witnesses: defaultdict[Word, list[Sentence]] = defaultdict(list)
    for sentence in classed.sentences:
        for word in filter(suspects.__contains__, dict.fromkeys(sentence)):
            witnesses[word].append(sentence)
    uses: Counter[str] = Counter()
    for word, name in classed.classes.items():
        uses[name] += classed.counts[word]
    sizes = Counter(classed.classes.values())
    classes = dict(classed.classes)

    def string(sentence: Sentence, word: Word, name: str) -> Symbols:
        return tuple(name if other == word else classes[other] for other in sentence)

    def bits(word: Word, name: str) -> float:
        """Of the word's sentences, with it in this class. A new word is likelier in a class that has many."""
        steps = parser.full([string(sentence, word, name) for sentence in witnesses[word][:WITNESSES]])
        if None in steps:
            return inf
        chosen = sum(prices[step] for each in steps for step in each or ())
        total = uses[name] + (0 if name == classed.classes[word] else classed.counts[word])
        return chosen + len(steps) * log2(total) - log2(sizes[name])

    prices = {member: -log2(share) for member, share in _shares(grammar).items()}
    for word, (sentence, *_) in witnesses.items():
        fitting = parser.full([string(sentence, word, name) for name in sizes])
        names = [classes[word], *(name for name, steps in zip(sizes, fitting, strict=True) if steps)]
        classes[word] = min(names, key=partial(bits, word))
    return replace(classed, classes=classes)


def _suspects(classed: Classed, parser: Parser) -> set[Word]:
    """The words that have the greatest share of their uses in records that need an odd pattern."""
    odd = {member for member, share in _shares(parser.grammar).items() if share < ODD}
    aligned = zip(classed.strings, parser.full(list(classed.strings)), strict=True)
    odd_strings = {string for string, steps in aligned if not odd.isdisjoint(steps or ())}
    odd_uses: Counter[Word] = Counter()
    for sentence, count in classed.sentences.items():
        if classed.string(sentence) in odd_strings:
            odd_uses.update(dict.fromkeys(sentence, count))
    return set(sorted(odd_uses, key=lambda word: -odd_uses[word] / classed.counts[word])[:SUSPECTS])


def _shares(grammar: Grammar) -> dict[Member, float]:
    totals = {cls: sum(members.values()) for cls, members in grammar.classes.items()}
    return {member: count / totals[member.cls] for member, count in grammar.members()}
