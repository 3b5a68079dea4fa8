"""Gathering like sequences by aligning their outlines: their words, without punctuation or values."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from spstore.grammar.grammar import Symbols
from spstore.symbols.log_tokens import is_word
from spstore.symbols.log_tokens import GLUE

Outline = tuple[str, ...]
"""The words that some sequences share, with a GAP for each place where they differ."""

GAP = ""

LONGEST = 300
"""Symbols. A longer sequence is not aligned: the time goes with the square of the length."""

RECENT = 12  # groups looked at for each word of a newcomer, and
TRIED = 3  # groups that it is aligned with: time against likenesses missed
PATIENCE = 1000  # alignments that may fail, beyond those that successes earn: how soon to give up on prose
_CELLS = 500  # pairs of words compared, for a long alignment to count as one more
SETTLED = 3  # sequences that make a kind of their own, whose words are not to be taken for part of a value


def outline_of(sequence: Symbols) -> Outline:
    return tuple(filter(is_word, sequence))


def by_outline(sequences: Iterable[Symbols]) -> dict[Outline, list[Symbols]]:
    found: dict[Outline, list[Symbols]] = {}
    for sequence in sequences:
        found.setdefault(outline_of(sequence), []).append(sequence)
    return found


def gather(outlines: Sequence[tuple[Outline, int]], width: int) -> list[tuple[Outline, list[int]]]:
    """Groups of outlines that share half their words, and differ by no more than `width` words in a row.

    Each outline comes with the number of its sequences. Each group is its own outline and its members' positions.
    """
    groups: list[tuple[Outline, list[int]]] = []
    having: defaultdict[str, list[int]] = defaultdict(list)
    patience = PATIENCE
    for number in sorted(range(len(outlines)), key=lambda number: (-outlines[number][1], outlines[number][0])):
        outline, size = outlines[number]
        words = dict.fromkeys(filter(None, outline)) if patience > 0 else {}
        offers = []
        for group, _ in Counter(group for word in words for group in having[word][-RECENT:]).most_common(TRIED):
            known = groups[group][0]
            if 2 * sum(word in words for word in known) >= max(len(known), len(outline)):
                patience -= 1 + len(known) * len(outline) // _CELLS
                if merged := _merged(known, outline, width, size >= SETTLED):
                    offers.append((_words(known) - _words(merged), -_words(merged), group, merged))
                    if not offers[-1][0]:
                        break
        if offers:
            *_, group, merged = min(offers)
            groups[group][1].append(number)
            groups[group] = merged, groups[group][1]
            patience += 2 * TRIED
        else:
            for word in words:
                having[word].append(len(groups))
            groups.append((outline, [number]))
    return groups


def hits(one: Sequence[str], other: Sequence[str | None]) -> list[tuple[int, int]]:
    return [
        (i + k, j + k)
        for i, j, n in SequenceMatcher(None, one, other, autojunk=False).get_matching_blocks()
        for k in range(n)
    ]


def _merged(known: Outline, new: Outline, width: int, settled: bool) -> Outline | None:
    pairs = [(i, j) for i, j in hits(known, [word or None for word in new])]
    if 2 * len(pairs) < max(len(known), len(new)):
        return None
    merged: list[str] = []
    for (i, j), (next_i, next_j) in pairwise([(-1, -1), *pairs, (len(known), len(new))]):
        one, other = known[i + 1 : next_i], new[j + 1 : next_j]
        if max(len(one), len(other)) > width:
            return None
        if len(one) != len(other) and (_is_clause(one) or (settled and _is_clause(other))):
            return None
        merged += [GAP] * (len(one) if len(one) == len(other) else 1)
        merged += known[next_i : next_i + 1]
    return tuple(merged)


def _is_clause(part: Outline) -> bool:
    """A word with a slot of its own beside it, as in `user=<*>`. As a value it would lose that slot."""
    return GAP in part and any(word and not word.startswith(GLUE) for word in part)


def _words(outline: Outline) -> int:
    return len(outline) - outline.count(GAP)
