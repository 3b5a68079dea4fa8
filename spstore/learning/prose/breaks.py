"""Where words end in unspaced text, by the vote of several short runs of a sampler.

The sampler reads a sequence as long phrases, those as short phrases, and those as words. Each such unit is either a
copy of one in use, or new and so made of the level below; a new word is spelled. Glued pairs go to the phrases, which
leaves the words clean. One run soon sticks in errors of its own, and the vote cancels those.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from spstore.jit import kernel
from spstore.learning.prose.repeats import Array, Repeats
from spstore.threads import side_by_side

LEVELS = 3
"""Words, and the levels of phrases above them. With fewer, words are glued; with more, they fall to syllables."""

VOTERS, SWEEPS, VOTING_SWEEPS = 16, 12, 4
"""Runs of the sampler, the passes of each, and the last passes that vote. More of each buys accuracy with time."""

DISCOUNT, NOVELTY = 0.7, 300.0
"""A Pitman-Yor process: what each unit in use gives up to new ones, and their count before any. More means more new."""

WORD_BITS, LONE_BITS = 21.0, 9.0
"""What a word is expected to hold, and what a symbol must hold to stand freely as a word. More gives longer words.
They are in bits, so that they suit a small alphabet and a large one alike."""

ENDING_TRUST = 4.0
"""The uses of a symbol after which its own habit of ending words counts for half. Less learns sooner, and errs more."""

_SUREST = 0.95  # no reading is ever ruled out


class _Sampler(NamedTuple):
    """Level 0 is words. A unit in use is cut into the level below once, however often it is used.

    `cuts[level]` marks where the units of that level end: first over the text, for the sequences and for units that
    are no repeat, then from `homes[run]` on for each repeat.
    """

    homes: Array
    cuts: Array
    counts: Array  # [run, level]
    uses: Array  # [level]: units, and last the symbols in the different words
    kinds: Array  # [level]: different units, and above the top level the sequences
    spelled: Array  # [_ANYWHERE | _FIRST | _LAST, symbol], over the different words
    pairs: Array  # [run of two symbols], likewise
    votes: Array  # [position]
    ending: float  # the chance that a word ends after a symbol of which nothing is known
    lone: float  # the weight of a new word of one symbol


_ANYWHERE, _FIRST, _LAST = range(3)


class _Sheet(NamedTuple):
    """The weights of all the ways to read one stretch from each position on. Row `i` is in units of `scale[i:]`."""

    starting: Array  # [i, 1 + level]: given that a unit of the level starts at i; [i, 0]: that a new word does
    finished: Array  # [i, level]: given that one has just ended
    ended: Array  # given that a new word is spelled as far as symbol i, and ends there
    continued: Array  # or goes on
    scale: Array
    each: Array  # [level]: the probability of one count
    new: Array  # [level]: that a unit is new
    last: Array  # [level]: that it is the last in the unit above
    depths: Array  # the highest level at which the chosen reading has a unit end with symbol i
    stack: Array  # of the units that `_count` has yet to enter: level, start, stop and home


def break_votes(repeats: Repeats, seed: int, voters: int = VOTERS) -> Array:
    """For each symbol, the share of the votes for a word's ending there."""
    votes = sum(side_by_side(partial(_sample, repeats), np.random.default_rng(abs(seed)).spawn(voters)))
    return np.asarray(votes / (voters * VOTING_SWEEPS))


def _sample(repeats: Repeats, rng: np.random.Generator) -> Array:
    text, edges, _, _, places, lengths = repeats
    shares = np.bincount(text) / len(text)
    bits = float(-shares @ np.log2(shares))
    homes = len(text) + np.concatenate([[0], np.cumsum(lengths)])
    sampler = _Sampler(
        homes=homes,
        cuts=np.zeros((LEVELS, homes[-1]), np.bool_),
        counts=np.zeros((len(places), LEVELS), np.int32),
        uses=np.zeros(LEVELS + 1),
        kinds=np.array([0.0] * LEVELS + [len(edges) - 1]),
        spelled=np.zeros((3, len(shares))),
        pairs=np.zeros(len(places), np.int32),
        votes=np.zeros(len(text)),
        ending=min((bits + 0.1) / WORD_BITS, _SUREST),
        lone=min(1.0, 4 ** (bits - LONE_BITS)),
    )
    rows = int(np.diff(edges).max()) + 1
    sheet = _Sheet(
        starting=np.zeros((rows, LEVELS + 1)),
        finished=np.zeros((rows, LEVELS)),
        ended=np.zeros(rows),
        continued=np.zeros(rows),
        scale=np.zeros(rows),
        each=np.zeros(LEVELS),
        new=np.zeros(LEVELS),
        last=np.zeros(LEVELS),
        depths=np.zeros(rows, np.int64),
        stack=np.zeros((rows * LEVELS, 4), np.int64),
    )
    sequences = np.column_stack([edges[:-1], edges[1:], edges[:-1]])
    for left in range(SWEEPS, 0, -1):
        stretches = rng.permutation(sequences)
        for level in reversed(range(LEVELS)):
            voting = level == LEVELS - 1 and left <= VOTING_SWEEPS
            _resample(repeats, sampler, sheet, level, stretches, voting, int(rng.integers(2**31)))
            used = np.flatnonzero(sampler.counts[:, level])
            stretches = np.column_stack([places[used], places[used] + lengths[used], homes[used]])
    return sampler.votes


@kernel
def _resample(
    repeats: Repeats, sampler: _Sampler, sheet: _Sheet, top: int, stretches: Array, voting: bool, seed: int
) -> None:
    """Cut each stretch of the text (its start, stop and home) afresh into units of the level `top`."""
    np.random.seed(seed)
    for row in range(len(stretches)):
        start, stop, home = stretches[row, 0], stretches[row, 1], stretches[row, 2]
        for step in range(3 if voting else 2):  # one call of `_count`, so that it is compiled once
            if step == 1:
                _weigh(repeats, sampler, sheet, top, start, stop)
                _draw(repeats, sampler, sheet, top, start, stop)
            _count(repeats, sampler, sheet, top, start, stop, home, (-1, 1, 0)[step])


@kernel
def _weigh(repeats: Repeats, sampler: _Sampler, sheet: _Sheet, top: int, start: int, stop: int) -> None:
    """Fill the sheet, from the end of the stretch back."""
    text, _, offsets, runs, _, _ = repeats
    _, _, counts, uses, kinds, spelled, pairs, _, ending, lone = sampler
    starting, finished, ended, continued, scale, each, new, last, _, _ = sheet
    size, alphabet = stop - start, spelled.shape[1]
    words, letters = kinds[0], uses[LEVELS]
    for level in range(top, -1, -1):
        each[level] = 1 / (uses[level] + NOVELTY)
        new[level] = (NOVELTY + DISCOUNT * kinds[level]) * each[level]
        last[level] = min((kinds[level + 1] + 1) / (uses[level] + 2), _SUREST)
        finished[size, level] = 1.0 if level == top else last[level] * finished[size, level + 1]
    scale[size] = 1.0
    following = 0.0  # the next symbol's count within words, smoothed, times the weight of what follows it
    for i in range(size - 1, -1, -1):
        symbol, first, beyond = text[start + i], offsets[start + i], offsets[start + i + 1]
        anywhere, firsts, lasts = spelled[_ANYWHERE, symbol], spelled[_FIRST, symbol], spelled[_LAST, symbol]
        end = (lasts + ENDING_TRUST * ending) / (anywhere + ENDING_TRUST)
        ended[i], continued[i] = end * finished[i + 1, 0], 0.0
        if i + 1 < size:
            pair = pairs[runs[first + 1]] if beyond > first + 1 else 0
            rest = ended[i + 1] + continued[i + 1]
            continued[i] = (1 - end) * rest * (pair + alphabet * following) / (anywhere - lasts + alphabet)
        prior = alphabet * (anywhere + 0.5) / (letters + alphabet / 2)
        following = (anywhere - firsts + prior) / (letters - words + alphabet)

        for level in range(LEVELS):
            starting[i, level + 1] = 0.0
        factor = 1.0
        for length in range(1, min(beyond - first, size - i) + 1):
            run = runs[first + length - 1]
            for level in range(top + 1):
                if counts[run, level]:
                    starting[i, level + 1] += (counts[run, level] - DISCOUNT) * finished[i + length, level] * factor
            factor *= scale[i + length]
        starting[i, 0] = (firsts + prior) / (words + alphabet) * (lone * ended[i] + continued[i])
        for level in range(top + 1):
            starting[i, level + 1] = each[level] * starting[i, level + 1] + new[level] * starting[i, level]

        scale[i] = 1 / (starting[i, 1] + starting[i, top + 1])
        ended[i] *= scale[i]
        continued[i] *= scale[i]
        starting[i, 0] *= scale[i]
        above = 0.0
        for level in range(top, -1, -1):
            starting[i, level + 1] *= scale[i]
            above = finished[i, level] = (1 - last[level]) * starting[i, level + 1] + last[level] * above


@kernel
def _draw(repeats: Repeats, sampler: _Sampler, sheet: _Sheet, top: int, start: int, stop: int) -> None:
    """Choose one reading by its weight, and leave it in the sheet's depths."""
    offsets, runs, counts = repeats.offsets, repeats.runs, sampler.counts
    starting, finished, ended, continued, scale, each, new, last, depths, _ = sheet
    size, i, level = stop - start, 0, top
    depths[:size] = -1
    while i < size:
        left = np.random.random() * starting[i, level + 1] - new[level] * starting[i, level]
        length = 1
        if left > 0:
            first, factor = offsets[start + i], scale[i] * each[level]
            for tried in range(1, min(offsets[start + i + 1] - first, size - i) + 1):
                count = counts[runs[first + tried - 1], level]
                if count:
                    length = tried
                    left -= (count - DISCOUNT) * finished[i + tried, level] * factor
                    if left < 0:
                        break
                factor *= scale[i + tried]
        elif level:
            level -= 1
            continue
        else:
            end = sampler.lone * ended[i]
            while np.random.random() * (end + continued[i + length - 1]) > end:
                end = ended[i + length]
                length += 1
        i += length
        if i == size:
            level = top
        while level < top and np.random.random() * finished[i, level] > (1 - last[level]) * starting[i, level + 1]:
            level += 1
        depths[i - 1] = level


@kernel
def _count(
    repeats: Repeats, sampler: _Sampler, sheet: _Sheet, top: int, start: int, stop: int, home: int, change: int
) -> None:
    """Put the drawn reading of a stretch in (1), take its reading out (-1), or vote for its words (0).

    A unit that comes into use, or goes out of it, takes its own parts along.
    """
    text, _, offsets, runs, _, _ = repeats
    homes, cuts, counts, uses, kinds, spelled, pairs, votes, _, _ = sampler
    stack, depths, origin, height = sheet.stack, sheet.depths, start, 1
    stack[0, 0], stack[0, 1], stack[0, 2], stack[0, 3] = top, start, stop, home
    while height:
        height -= 1
        level, start, stop, home = stack[height, 0], stack[height, 1], stack[height, 2], stack[height, 3]
        begin = start
        for at in range(start, stop):
            if change > 0:
                cuts[level, home + at - start] = depths[at - origin] >= level
            if not cuts[level, home + at - start]:
                continue
            uses[level] += change
            its_home, sole = begin, True
            if offsets[begin] + at - begin < offsets[begin + 1]:
                run = runs[offsets[begin] + at - begin]
                counts[run, level] += change
                its_home, sole = homes[run], not change or counts[run, level] == max(change, 0)
            kinds[level] += change * sole
            if level and sole:
                stack[height, 0], stack[height, 1] = level - 1, begin
                stack[height, 2], stack[height, 3] = at + 1, its_home
                height += 1
            elif not change:
                votes[at] += 1
            elif sole:
                uses[LEVELS] += change * (at + 1 - begin)
                spelled[_FIRST, text[begin]] += change
                spelled[_LAST, text[at]] += change
                for inside in range(begin, at + 1):
                    spelled[_ANYWHERE, text[inside]] += change
                    if inside < at and offsets[inside + 1] > offsets[inside] + 1:
                        pairs[runs[offsets[inside] + 1]] += change
            begin = at + 1
