"""The inner loops of `clusters`: moving words between classes, and merging classes.

Both shorten one description: each class given the one before it, each word given its class, and which words share a
class. Class 0 holds only the edge of a sequence.
"""

from math import lgamma, log
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.jit import kernel

Array = NDArray[Any]

NEW_LINK = 0.02
"""The count that a link between two classes has before it is seen. Less makes links dearer, and so classes fewer."""

_LN2 = log(2)


class Company(NamedTuple):
    """Word `w` stands beside `others[starts[w]:starts[w + 1]]`: so many times `before` it, and so many `after` it."""

    counts: Array
    starts: Array
    others: Array
    before: Array
    after: Array


@kernel
def link_saving(count: int) -> float:
    """The bits that a link saves by being taken so often."""
    return (lgamma(count + NEW_LINK) - lgamma(NEW_LINK)) / _LN2


@kernel
def _saving(count: int, savings: Array) -> float:
    return float(savings[count]) if count < len(savings) else link_saving(count)


@kernel
def _class_bits(uses: int, words: int) -> float:
    """What a class costs, links aside: a choice of word and of successor at each use, less the pull of its size."""
    return (2 * lgamma(uses + 1) - lgamma(words)) / _LN2 if words else 0.0


@kernel
def _tables(company: Company, classes: Array, size: int) -> tuple[Array, Array, Array]:
    """How often each class is followed by each, how often each is used, and how many words it has."""
    links = np.zeros((size, size), np.int64)
    uses, words = np.zeros(size, np.int64), np.zeros(size, np.int64)
    for word in range(len(classes)):
        if company.counts[word]:
            uses[classes[word]] += company.counts[word]
            words[classes[word]] += 1
        for at in range(company.starts[word], company.starts[word + 1]):
            links[classes[word], classes[company.others[at]]] += company.after[at]
    return links, uses, words


@kernel
def exchange(company: Company, order: Array, classes: Array, size: int, savings: Array, noise: Array) -> float:
    """Move each word of `order` in turn to the class below `size` that suits it best. Returns the bits saved.

    `savings` tabulates `link_saving`. `noise` is read round and round, and added to what each choice would save.
    """
    links, uses, words = _tables(company, classes, size)
    before, after, gains = np.zeros(size, np.int64), np.zeros(size, np.int64), np.zeros(size)
    entry = np.zeros(size)  # what it costs each class to take a word with the count `priced`
    saved, draws, priced, best = 0.0, 0, 0, 0
    for word in order:
        count, home, itself = company.counts[word], classes[word], 0
        before[:] = after[:] = 0
        for at in range(company.starts[word], company.starts[word + 1]):
            if company.others[at] == word:
                itself = company.after[at]
            else:
                before[classes[company.others[at]]] += company.before[at]
                after[classes[company.others[at]]] += company.after[at]
        _link(links, home, before, after, itself, -1)
        uses[home] -= count
        words[home] -= 1
        for cls in range(size):
            if count != priced or cls in (home, best):
                entry[cls] = _class_bits(uses[cls] + count, words[cls] + 1) - _class_bits(uses[cls], words[cls])
            gains[cls] = -entry[cls]
            # A class's link to itself takes the word's company on both sides at once.
            own, left, right = links[cls, cls], before[cls], after[cls]
            if itself or (left and right):
                gains[cls] += _saving(own + left + right + itself, savings) + _saving(own, savings)
                gains[cls] -= _saving(own + left, savings) + _saving(own + right, savings)
        priced = count
        for other in range(size):
            if before[other]:
                _add_gains(gains, links[other], before[other], savings)
            if after[other]:
                _add_gains(gains, links[:, other], after[other], savings)
        best, most = home, gains[home] + noise[draws % len(noise)] + 1e-6
        for cls in range(1, size):
            gain = gains[cls] + noise[(draws + cls) % len(noise)]
            if cls != home and gain > most:
                best, most = cls, gain
        draws += size
        saved += gains[best] - gains[home]
        classes[word] = best
        _link(links, best, before, after, itself, 1)
        uses[best] += count
        words[best] += 1
    return saved


@kernel
def _add_gains(gains: Array, links: Array, more: int, savings: Array) -> None:
    for cls in range(len(gains)):
        gains[cls] += _saving(links[cls] + more, savings) - _saving(links[cls], savings)


@kernel
def _link(links: Array, cls: int, before: Array, after: Array, itself: int, sign: int) -> None:
    for other in range(len(links)):
        links[other, cls] += sign * before[other]
        links[cls, other] += sign * after[other]
    links[cls, cls] += sign * itself


@kernel
def merge(company: Company, classes: Array, size: int, savings: Array, slack: float) -> float:
    """Merge classes, the best pair first, while that saves bits, with `slack` more for each use of the rarer one."""
    links, uses, words = _tables(company, classes, size)

    def gain(a: int, b: int) -> float:
        return float(_merge_gain(links, uses, words, a, b, savings) + slack * min(uses[a], uses[b]))

    gains = np.full((size, size), -np.inf)
    names = np.arange(size)
    for one in range(1, size):
        for other in range(one + 1, size):
            gains[one, other] = gain(one, other)
    saved = 0.0
    while True:
        kept, gone = divmod(int(gains.argmax()), size)
        if gains[kept, gone] <= 0:
            break
        # Merging other classes has changed this pair's company since it was priced.
        gains[kept, gone] = gain(kept, gone)
        if gains[kept, gone] <= 0:
            continue
        saved += gains[kept, gone]
        for other in range(size):
            links[kept, other] += links[gone, other]
            links[gone, other] = 0
        for other in range(size):
            links[other, kept] += links[other, gone]
            links[other, gone] = 0
        uses[kept] += uses[gone]
        words[kept] += words[gone]
        words[gone] = 0
        for other in range(1, size):
            gains[gone, other] = gains[other, gone] = -np.inf
            if names[other] == gone:
                names[other] = kept
            if other != kept:
                gains[min(kept, other), max(kept, other)] = gain(kept, other)
    for word in range(len(classes)):
        classes[word] = names[classes[word]]
    return saved


@kernel
def _merge_gain(links: Array, uses: Array, words: Array, a: int, b: int, savings: Array) -> float:
    def pooled(one: int, other: int) -> float:
        return _saving(one + other, savings) - _saving(one, savings) - _saving(other, savings)

    if not (words[a] and words[b]):
        return -np.inf
    gain = _class_bits(uses[a], words[a]) + _class_bits(uses[b], words[b])
    gain -= _class_bits(uses[a] + uses[b], words[a] + words[b])
    gain += pooled(links[a, a], links[a, b]) + pooled(links[b, a], links[b, b])
    gain += pooled(links[a, a] + links[a, b], links[b, a] + links[b, b])
    for c in range(len(links)):
        if c != a and c != b:
            gain += pooled(links[a, c], links[b, c]) + pooled(links[c, a], links[c, b])
    return gain
