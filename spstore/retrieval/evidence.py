"""What an alignment shows about a query and a text, word by word and from both sides.

The kernels fill in a row of measures for each text. `probabilities` weighs them.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.jit import kernel, step
from spstore.retrieval.characters import FOLDED, MASK, Codes
from spstore.retrieval.classes import NO_CLASS
from spstore.retrieval.plain import Places
from spstore.retrieval.pricing import NO_FIELD, Priced, Prices
from spstore.retrieval.scorer import Sources
from spstore.retrieval.words import DIGITS, END, KEY, START

Measures = NDArray[np.float64]

MEASURES = (
    "closeness",  # how little the text falls short of saving what a copy of the query would
    "votes",  # as a share of the most that any text got in the index
    "opens",  # the text starts with the query
    "verbatim",  # the text has the whole query, unbroken; less, as far as that starts inside a word
    "inside",  # the share of the query that is found only in the middle of a word
    "shared",  # the cost of the query's words that the text has, on a scale of logarithms
    "explained",  # the same, as a share of the query's cost
    "covered",  # the share of the text's cost that the query has
    "same_words",  # neither has a word that the other lacks
    "missing",  # the cost of the query's dearest word that the text lacks
    "code",  # the cost of the dearest long number, or word with digits, that both have
    "numbers",  # each has a number that the other lacks: the cost of the cheaper
    "replaced",  # each has a word that the other lacks, in the same place
    "other_choice",  # each has a word that the other lacks, from the same class of Old
    "acronym",  # a word of one is the initials of words of the other
    "crowd",  # how many texts have all that this one shares with the query, on a scale of logarithms
    "generic",  # the greatest share of this text that another one has
    "other_word",  # the share of all that differs which is one word in place of another
    "other_number",  # the same, for a number
)
CLOSENESS, VOTES, OPENS, VERBATIM, INSIDE, SHARED, EXPLAINED, COVERED, SAME_WORDS, MISSING = range(10)
CODE, NUMBERS, REPLACED, OTHER_CHOICE, ACRONYM, CROWD, GENERIC, OTHER_WORD, OTHER_NUMBER = range(10, 19)

_ELSEWHERE = 0.6  # what a word counts for when it is found in another field than its own
_UNASKED = 0.3  # the share of its price that a word keeps when the other side has no such field
_FEW_BITS = 7  # of shortfall: the first few count most, since slips come in clusters
_CODE = 4  # the fewest characters of a code, or of a word that can be told with a slip in it
_ALIKE, _LONG_WORD = 0.7, 5  # a misspelling keeps this share of a word's letters; and the first, if it is shorter
_ESTABLISHED = 8  # times that a word is stored, to be no slip for another. Fewer doubts more spellings of one name
_ACRONYM, _LINK = 6, 3  # the most letters in one, and in a word that it passes over
_FIRST_WORDS = 62  # of a long text, stand for all of it in the measures that compare texts with each other
_SLOTS = 1024  # that those words are hashed to
_MISTYPED, _MISTYPED_NUMBER = 0.9, 0.75  # what a word counts for when it is found with one slip
_ABBREVIATED = 0.75  # and when one side has it cut short
# Several numbers, or the parts of one, are doubted by their share of what differs, to this power. Less doubts more
# descriptions, which all have some numbers of their own.
_TOGETHER = 3
_TINY = 1e-9
_A, _Z, _MASK = ord("A"), ord("Z"), ord(MASK)


class Side(NamedTuple):
    """One of the two texts: its characters, and an item for each of its words."""

    codes: Codes
    folded: Codes
    words: NDArray[np.int64]
    prices: Prices
    counts: Places
    fields: Places
    classes: Places
    partners: Places  # the word of the other side that it stands against, or -1
    letters: Prices  # the share of its characters that the other side has
    mistyped: NDArray[np.bool_]  # the other side has it, but for one slip
    found: Prices  # how far the other side has it, from 0 to 1


class _Room(NamedTuple):
    """For the work on one pair, since making arrays for each would take most of the time."""

    owners: Places  # for each character of the text, its word
    copied: NDArray[np.bool_]  # and whether the query has it
    recurring: Places  # open addressing, by key: a word of one side
    fields_with: Places  # and the set of that side's fields that have it


def by_name(**weights: float) -> NDArray[np.float64]:
    """A weight for each measure, which is 0 if it is not named."""
    return np.array([weights.get(name, 0.0) for name in MEASURES])


def measures(query: Priced, texts: Priced, sources: Sources, shortfalls: Prices, votes: Places) -> Measures:
    """`shortfalls` are the bits by which each text saves less than a copy of the query would."""
    rows = np.zeros((len(sources), len(MEASURES)))
    _measure(query, texts, FOLDED, sources, shortfalls, votes, rows)
    return rows


@kernel
def _measure(
    query: Priced, texts: Priced, folded: Codes, sources: Sources, shortfalls: Prices, votes: Places, rows: Measures
) -> None:
    longest, wordiest, most_votes = 0, len(query.words), 1
    for number in range(len(rows)):
        longest = max(longest, texts.starts[number + 1] - texts.starts[number])
        wordiest = max(wordiest, texts.word_starts[number + 1] - texts.word_starts[number])
        most_votes = max(most_votes, votes[number])
    slots = 4 * wordiest + 1
    room = _Room(
        np.empty(longest, np.int64), np.empty(longest, np.bool_), np.empty(slots, np.int64), np.empty(slots, np.int64)
    )
    asked, stored, shared = _blank(query, folded), _blank(texts, folded), np.zeros(len(rows), np.int64)
    _each_pair(query, texts, asked, stored, sources, room, shared, rows)
    for number in range(len(rows)):
        rows[number, CLOSENESS] = -math.log(1 + max(shortfalls[number], 0) / _FEW_BITS)
        rows[number, VOTES] = votes[number] / most_votes
    if len(query.words) > 1:
        _among_rivals(texts, shared, rows)


@kernel
def _blank(texts: Priced, folded: Codes) -> Side:
    """All the texts as one side, with nothing filled in."""
    characters, count = np.empty(len(texts.codes), np.uint32), len(texts.words)
    for at, code in enumerate(texts.codes):
        characters[at] = folded[code]
    prices, partners = np.empty(count), np.empty(count, np.int64)
    return Side(
        texts.codes,
        characters,
        texts.words,
        prices,
        texts.counts,
        texts.fields,
        texts.classes,
        partners,
        np.empty(count),
        np.empty(count, np.bool_),
        np.empty(count),
    )


@step
def _side(whole: Side, texts: Priced, number: int) -> Side:
    """The part that is one text's, made ready."""
    first, last = texts.word_starts[number], texts.word_starts[number + 1]
    start, end = texts.starts[number], texts.starts[number + 1]
    for word in range(first, last):
        whole.prices[word], whole.partners[word], whole.letters[word] = texts.prices[word], -1, 0
    return Side(
        whole.codes[start:end],
        whole.folded[start:end],
        whole.words[first:last],
        whole.prices[first:last],
        whole.counts[first:last],
        whole.fields[first:last],
        whole.classes[first:last],
        whole.partners[first:last],
        whole.letters[first:last],
        whole.mistyped[first:last],
        whole.found[first:last],
    )


@step
def _each_pair(
    query: Priced, texts: Priced, own: Side, theirs: Side, sources: Sources, room: _Room, shared: Places, rows: Measures
) -> None:
    """`shared` gets a bit for each word of the query that a text has."""
    for number in range(len(rows)):
        asked, stored, row = _side(own, query, 0), _side(theirs, texts, number), rows[number]
        verbatim = _verbatim(asked.folded, stored.folded, sources[number])
        _pair_up(asked, stored, sources[number], room)
        for side, other in ((asked, stored), (stored, asked)):
            _settle(side, other, room)
        for side, other in ((asked, stored), (stored, asked)):
            _abbreviations(side, other)
        row[OPENS] = _opens(asked.folded, stored.folded)
        row[INSIDE] = _inside(asked, stored, sources[number])
        if verbatim:
            row[VERBATIM] = max(1 - 2 * row[INSIDE], 0)
        _shares(asked, stored, row)
        _conflicts(asked, stored, row)
        if len(query.words) > 1:
            for side, other in ((asked, stored), (stored, asked)):
                row[ACRONYM] = max(row[ACRONYM], _acronym(side, other))
            for word in range(min(len(asked.words), _FIRST_WORDS)):
                if asked.found[word] > 1 / 2:
                    shared[number] |= 1 << word


@step
def _pair_up(asked: Side, stored: Side, sources: Sources, room: _Room) -> None:
    """Give words their partners, and count the letters that the alignment copies."""
    for word in range(len(stored.words)):
        for at in range(stored.words[word, START], stored.words[word, END]):
            room.owners[at], room.copied[at] = word, False
    for word in range(len(asked.words)):
        for at in range(asked.words[word, START], asked.words[word, END]):
            source = sources[at]
            if source < 0 or stored.folded[source] != asked.folded[at]:
                continue
            partner = room.owners[source]
            asked.letters[word] += 1
            asked.partners[word], stored.partners[partner] = partner, word
            if not room.copied[source]:
                room.copied[source] = True
                stored.letters[partner] += 1


@step
def _settle(own: Side, other: Side, room: _Room) -> None:
    """Say how far each word is found: by its share of letters copied, or wholly if it recurs anywhere."""
    recurring, fields_with, their_fields = room.recurring[: 4 * len(other.words) + 1], room.fields_with, 0
    for slot in range(len(recurring)):
        recurring[slot], fields_with[slot] = -1, 0
    for word in range(len(other.words)):
        slot = _slot(recurring, other.words, other.words[word, KEY])
        recurring[slot] = word
        fields_with[slot] |= 1 << other.fields[word]
        their_fields |= 1 << other.fields[word]
    for word in range(len(own.words)):
        size, key, digits = _length(own, word), own.words[word, KEY], own.words[word, DIGITS]
        slot, partner, field = _slot(recurring, other.words, key), own.partners[word], own.fields[word]
        if recurring[slot] >= 0 and (partner < 0 or other.words[partner, KEY] != key):
            own.partners[word], own.letters[word], partner = recurring[slot], size, recurring[slot]
        if digits and recurring[slot] >= 0:  # even if it has leading zeros that the other lacks
            own.letters[word] = size
        share = own.letters[word] = own.letters[word] / size
        # Half of a word's letters may be chance, and a number with one digit changed is another number.
        own.found[word] = 0 if digits == size and share < 1 else max(2 * share - 1, 0)
        own.mistyped[word] = share < 1 and _mistyped(own, word, other)
        if own.mistyped[word]:
            own.found[word] = max(own.found[word], _MISTYPED_NUMBER if digits else _MISTYPED)
        if field == NO_FIELD or their_fields <= 1 << NO_FIELD:
            continue
        if not their_fields >> field & 1:
            own.prices[word] *= max(own.found[word], _UNASKED)
        elif partner >= 0 and other.fields[partner] != field and not fields_with[slot] >> field & 1:
            own.found[word] *= _ELSEWHERE


@step
def _mistyped(own: Side, word: int, other: Side) -> bool:
    """Whether the other side has it but for one slip. In a number, or between stored words, only a swap is a slip."""
    mine = own.folded[own.words[word, START] : own.words[word, END]]
    for rival in range(min(len(other.words), _FIRST_WORDS)):
        theirs = other.folded[other.words[rival, START] : other.words[rival, END]]
        shorter, longer = min(len(mine), len(theirs)), max(len(mine), len(theirs))
        if longer < _CODE or longer > shorter + 1:
            continue
        head = tail = 0
        while head < shorter and mine[head] == theirs[head]:
            head += 1
        while head + tail < shorter and mine[len(mine) - 1 - tail] == theirs[len(theirs) - 1 - tail]:
            tail += 1
        two_differ = head + tail == longer - 2 == shorter - 2
        if two_differ and mine[head] == theirs[head + 1] and mine[head + 1] == theirs[head]:
            return True
        if own.words[word, DIGITS] or other.words[rival, DIGITS] or (own.counts[word] and other.counts[rival]):
            continue
        if head + tail == longer - 1 and (head or longer > _LONG_WORD):
            return True
    return False


@step
def _abbreviations(short: Side, full: Side) -> None:
    """Pair off the words that neither side has found, where one is short for the other: N for North, or Rd for Road."""
    for word in range(min(len(short.words), _FIRST_WORDS)):
        if _length(short, word) > _LINK or short.words[word, DIGITS] or _has_own_word(short, word, full):
            continue
        for other in range(min(len(full.words), _FIRST_WORDS)):
            if full.found[other] > 1 / 2 or not _is_short_for(short, word, full, other):
                continue
            if _share_a_neighbour(short, word, other):
                short.partners[word], full.partners[other] = other, word
                short.found[word] = full.found[other] = _ABBREVIATED
                short.mistyped[word] = full.mistyped[other] = True
                break


@step
def _share_a_neighbour(own: Side, word: int, theirs: int) -> bool:
    """Whether a word next to this one is found next to that one, on either side of it."""
    for beside in (word - 1, word + 1):
        if 0 <= beside < len(own.words) and own.found[beside] > 1 / 2 and abs(own.partners[beside] - theirs) == 1:
            return True
    return False


@step
def _has_own_word(own: Side, word: int, other: Side) -> bool:
    partner = own.partners[word]
    return bool(partner >= 0 and other.words[partner, KEY] == own.words[word, KEY])


@step
def _is_short_for(short: Side, word: int, full: Side, other: int) -> bool:
    """Whether it is the start of the other, or its first and last letters; and not in another field."""
    mine = short.folded[short.words[word, START] : short.words[word, END]]
    theirs = full.folded[full.words[other, START] : full.words[other, END]]
    if full.words[other, DIGITS] or len(theirs) < max(_CODE, len(mine) + 2):
        return False
    field, their_field = short.fields[word], full.fields[other]
    if field != their_field and field != NO_FIELD and their_field != NO_FIELD:
        return False
    return _opens(mine, theirs) or bool(len(mine) == 2 and mine[0] == theirs[0] and mine[1] == theirs[-1])


@step
def _slot(table: Places, words: NDArray[np.int64], key: int) -> int:
    slot = key * len(table) >> 32
    while table[slot] >= 0 and words[table[slot], KEY] != key:
        slot = slot + 1 if slot + 1 < len(table) else 0
    return slot


@step
def _opens(query: Codes, text: Codes) -> bool:
    if len(text) <= len(query):
        return False
    at = 0
    while at < len(query) and query[at] == text[at]:
        at += 1
    return at == len(query)


@step
def _verbatim(query: Codes, text: Codes, sources: Sources) -> bool:
    """If it is, `sources` are made to say so: an alignment may pass over a part of a word at either end."""
    start = 0 if _opens(query, text) else sources[len(query) // 2] - len(query) // 2
    if start < 0 or start + len(query) > len(text):
        return False
    for at in range(len(query)):
        if query[at] != text[start + at]:
            return False
    for at in range(len(query)):
        sources[at] = start + at
    return True


@step
def _inside(asked: Side, stored: Side, sources: Sources) -> float:
    inside = total = 0.0
    for word in range(len(asked.words)):
        start, partner = asked.words[word, START], asked.partners[word]
        total += asked.prices[word]
        if partner < 0 or sources[start] < 0 or stored.words[partner, KEY] == asked.words[word, KEY]:
            continue
        source = sources[start]
        if source <= stored.words[partner, START] or stored.folded[source] != asked.folded[start]:
            continue
        if not _A <= stored.codes[source] <= _Z < stored.codes[source - 1]:  # a capital starts a word in aNameLikeThis
            inside += asked.prices[word]
    return inside / (total + _TINY)


@step
def _costs(side: Side) -> tuple[float, float, float]:
    """Of what the other side has, of what it lacks, and of the dearest number that it lacks."""
    found = lacking = number = 0.0
    for word, price in enumerate(side.prices):
        found += price * side.found[word]
        lacking += price * (1 - side.found[word])
        if side.words[word, DIGITS] and not _nearly_whole(side, word):
            number = max(number, price)
    return found, lacking, number


@step
def _classes_unshared(own: Side, other: Side) -> int:
    classes = 0
    for word, cls in enumerate(own.classes):
        if cls != NO_CLASS and not _has_own_word(own, word, other):
            classes |= 1 << cls
    return classes


@step
def _shares(asked: Side, stored: Side, row: Measures) -> None:
    shared, missing, own_number = _costs(asked)
    covered, extra, stored_number = _costs(stored)
    row[SHARED] = math.log(1 + 3 * shared)
    row[EXPLAINED] = shared / (shared + missing + _TINY)
    row[COVERED] = covered / (covered + extra + _TINY)
    row[SAME_WORDS] = shared > 0 and missing + extra == 0
    row[OTHER_CHOICE] = _classes_unshared(asked, stored) & _classes_unshared(stored, asked) != 0
    row[NUMBERS] = min(own_number, stored_number)
    for word, price in enumerate(asked.prices):
        row[MISSING] = max(row[MISSING], price * (1 - asked.found[word]))
        if asked.words[word, DIGITS] and _length(asked, word) >= _CODE and _nearly_whole(asked, word):
            row[CODE] = max(row[CODE], price * asked.found[word])


@step
def _conflicts(asked: Side, stored: Side, row: Measures) -> None:
    """Find the words that stand in each other's place: next to a word that both have, or at the same end."""
    (own, own_numbers), (theirs, their_numbers) = _unshared(asked), _unshared(stored)
    differing = own + theirs + _TINY
    for word in range(len(asked.words)):
        for way, own_end, stored_end in ((1, 0, 0), (-1, len(asked.words) - 1, len(stored.words) - 1)):
            if word == own_end:
                rival = stored_end
            elif asked.found[word - way] > 1 / 2:
                rival = asked.partners[word - way] + way
            else:
                continue
            if 0 <= rival < len(stored.words) and _replaces(asked, word, stored, rival):
                kind = OTHER_NUMBER if asked.words[word, DIGITS] and stored.words[rival, DIGITS] else OTHER_WORD
                if kind == OTHER_WORD and len(asked.words) == 1:
                    continue  # alone, it is only worse spelt
                row[kind] = max(row[kind], min((asked.prices[word] + stored.prices[rival]) / differing, 1))
                row[REPLACED] = 1
    if own_numbers + their_numbers and (row[OTHER_NUMBER] or _is_masked(stored)):
        row[OTHER_NUMBER] = max(row[OTHER_NUMBER], ((own_numbers + their_numbers) / differing) ** _TOGETHER)


@step
def _is_masked(side: Side) -> bool:
    """Whether `numerals` has found another number in it."""
    at = 0
    while at < len(side.codes) and side.codes[at] != _MASK:
        at += 1
    return at < len(side.codes)


@step
def _whole(side: Side, word: int) -> bool:
    return bool(side.letters[word] == 1)


@step
def _nearly_whole(side: Side, word: int) -> bool:
    return _whole(side, word) or bool(side.mistyped[word])


@step
def _unshared(side: Side) -> tuple[float, float]:
    """The cost of the words that the other side lacks, and of those of them that have digits."""
    total = numbers = 0.0
    for word, price in enumerate(side.prices):
        if not _whole(side, word):
            total += price
            if side.words[word, DIGITS]:
                numbers += price
    return total, numbers


@step
def _length(side: Side, word: int) -> int:
    return int(side.words[word, END] - side.words[word, START])


@step
def _replaces(asked: Side, word: int, stored: Side, rival: int) -> bool:
    """Whether they are two words, and not two spellings of one."""
    if _are_both_established(asked, word, stored, rival):
        return True
    if _accounted_for(asked, word, stored, rival) or _accounted_for(stored, rival, asked, word):
        return False
    if asked.words[word, DIGITS] and stored.words[rival, DIGITS]:
        return True
    if asked.mistyped[word] and stored.mistyped[rival]:
        return False
    if min(asked.letters[word], stored.letters[rival]) < _ALIKE:
        return True
    if min(_length(asked, word), _length(stored, rival)) >= _LONG_WORD:
        return False
    return bool(
        asked.counts[word] > 0 or asked.folded[asked.words[word, START]] != stored.folded[stored.words[rival, START]]
    )


@step
def _are_both_established(asked: Side, word: int, stored: Side, rival: int) -> bool:
    """Whether they are aligned as if by a slip, though the store often has each: Daniel and Daniela."""
    if asked.partners[word] != rival or stored.partners[rival] != word or _has_own_word(asked, word, stored):
        return False
    if asked.words[word, DIGITS] or abs(_length(asked, word) - _length(stored, rival)) > 1:
        return False
    return bool(min(asked.counts[word], stored.counts[rival]) >= _ESTABLISHED)


@step
def _accounted_for(own: Side, word: int, other: Side, facing: int) -> bool:
    """Whether it has only moved, or is short for the word that faces it: X25 for X25B, but not 25 for 250."""
    if not _whole(own, word):
        return False
    if own.partners[word] != facing or _whole(other, facing):
        return True
    if own.words[word, DIGITS]:
        return bool(own.words[word, DIGITS] == other.words[facing, DIGITS])
    return _length(other, facing) > _LINK


@step
def _acronym(short: Side, full: Side) -> float:
    best = 0.0
    for word in range(min(len(short.words), _FIRST_WORDS)):
        start, end, digits = short.words[word, START], short.words[word, END], short.words[word, DIGITS]
        if _whole(short, word) or digits or not 2 <= end - start <= _ACRONYM:
            continue
        for first in range(min(len(full.words), _FIRST_WORDS)):
            at = start
            for other in range(first, min(len(full.words), first + 2 * _ACRONYM)):
                if full.folded[full.words[other, START]] == short.folded[at]:
                    at += 1
                elif at == start or _length(full, other) > _LINK:
                    break
                if at == end:
                    best = max(best, 1 if end - start > 2 else 1 / 2)  # two letters often agree by chance
                    break
    return best


@kernel
def _among_rivals(texts: Priced, shared: Places, rows: Measures) -> None:
    """`shared` has a bit for each word of the query that a text has."""
    holds, overlaps = np.zeros((_SLOTS, len(rows)), np.uint8), np.empty(len(rows), np.float32)
    for number in range(len(rows)):
        first, end = texts.word_starts[number], texts.word_starts[number + 1]
        for word in range(first, min(end, first + _FIRST_WORDS)):
            holds[texts.words[word, KEY] % _SLOTS, number] = 1
    for number in range(len(rows)):
        first, end, crowd = texts.word_starts[number], texts.word_starts[number + 1], 0
        overlaps[:] = 0
        for word in range(first, min(end, first + _FIRST_WORDS)):
            price, holders = np.float32(texts.prices[word]), holds[texts.words[word, KEY] % _SLOTS]
            for other in range(len(rows)):
                overlaps[other] += price * np.float32(holders[other])
        whole, overlaps[number] = overlaps[number], 0
        highest = np.float32(0)
        for other in range(len(rows)):
            highest = max(highest, overlaps[other])
            if shared[other] & shared[number] == shared[number]:
                crowd += 1
        rows[number, CROWD], rows[number, GENERIC] = math.log(crowd), highest / (whole + _TINY)
