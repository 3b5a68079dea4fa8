"""Sequences on flat arrays, with every run of symbols that occurs twice."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from spstore.grammar.grammar import Corpus, Symbols
from spstore.learning.cluster_kernels import Array as Array

Segmentation = dict[tuple[Symbols, ...], int]
"""A corpus with each sequence cut into words."""


class Repeats(NamedTuple):
    """Runs are numbered from 0. A single symbol counts even if it occurs once.

    The runs that begin at `text[i]` are `runs[offsets[i]:offsets[i + 1]]`, each one symbol longer than the last.
    """

    text: Array  # each symbol's number
    edges: Array  # sequence `s` is `text[edges[s]:edges[s + 1]]`
    offsets: Array
    runs: Array
    places: Array  # where each run first occurs
    lengths: Array


def find_repeats(sequences: Sequence[Symbols], longest: int) -> Repeats:
    """The digits of numbers all count as one symbol, so that what stands around a number repeats."""
    numbers: dict[str, int] = {}
    symbols = list(chain.from_iterable(sequences))
    for digit in np.flatnonzero(_in_numbers(symbols)).tolist():
        symbols[digit] = "0"
    text = np.array([numbers.setdefault(symbol, len(numbers)) for symbol in symbols], np.int64)
    edges = np.cumsum([0, *map(len, sequences)])
    at = np.arange(len(text))
    room = np.repeat(edges[1:], np.diff(edges)) - at
    run, reach = text, np.ones(len(text), np.int64)
    layers, places = [(at, run)], [np.unique(text, return_index=True)[1]]
    for length in range(1, longest):
        fits = room[at] > length
        at = at[fits]
        keys = run[fits] * len(numbers) + text[at + length]
        _, first, kind, times = np.unique(keys, return_index=True, return_inverse=True, return_counts=True)
        repeated = times > 1
        kept = repeated[kind]
        run = (sum(map(len, places)) + np.cumsum(repeated) - 1)[kind[kept]]
        places.append(at[first[repeated]])
        at = at[kept]
        reach[at] += 1
        layers.append((at.astype(np.int32), run.astype(np.int32)))
    offsets = np.concatenate([[0], np.cumsum(reach)])
    lengths = np.repeat(np.arange(1, longest + 1), [len(found) for found in places])
    # Runs that begin together get neighbouring numbers, so that the kernels find their counts in the cache.
    order = np.argsort(np.concatenate(places), kind="stable")
    renumbered, runs = np.argsort(order), np.empty(offsets[-1], np.int32)
    for layer, (at, run) in enumerate(layers):
        runs[offsets[at] + layer] = renumbered[run]
    return Repeats(text, edges, offsets, runs, np.concatenate(places)[order], lengths[order])


def is_spelled(corpus: Iterable[Symbols]) -> bool:
    """Whether the symbols are characters. Longer ones are words already."""
    return all(len(symbol) == 1 for sequence in corpus for symbol in sequence)


def uncut(corpus: Corpus) -> Segmentation:
    """Each symbol as a word of its own."""
    return {tuple(zip(sequence)): count for sequence, count in corpus.items()}


def cut_at(corpus: Corpus, breaks: Array) -> Segmentation:
    """`breaks` says of each symbol of the corpus whether a word ends with it. It holds for each sequence's last.

    Each digit of a number is a word, whatever `breaks` says.
    """
    symbols = tuple(chain.from_iterable(corpus))
    digits = _in_numbers(symbols)
    stops = np.flatnonzero(breaks | digits | np.roll(digits, -1)) + 1
    words = [symbols[start:stop] for start, stop in pairwise([0, *stops.tolist()])]
    edges = np.searchsorted(stops, np.cumsum([0, *map(len, corpus)]), "right").tolist()
    return dict(zip((tuple(words[start:stop]) for start, stop in pairwise(edges)), corpus.values(), strict=True))


def _in_numbers(symbols: Sequence[str]) -> Array:
    """Which symbols are digits of numbers. None are if digits keep apart, as where they stand for sounds."""
    digits = np.fromiter(map(str.isdecimal, symbols), bool, len(symbols))
    together = np.count_nonzero(digits[1:] & digits[:-1])
    by_chance = np.count_nonzero(digits) ** 2 / max(len(digits), 1)
    return digits if together > by_chance else np.zeros_like(digits)
