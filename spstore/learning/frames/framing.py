"""The steps from sequences to frames, and the three uses of them."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain
from string import digits

from spstore.grammar.grammar import Corpus, Grammar, Member, Steps, Symbols
from spstore.grammar.steps import symbols_of
from spstore.learning.frames.columns import with_optional_parts
from spstore.learning.frames.forms import Frame, Line, frames_of
from spstore.learning.frames.headers import messages_of, with_headers
from spstore.learning.frames.keys import with_keyed_slots
from spstore.learning.frames.places import with_slots
from spstore.learning.frames.writing import Writer
from spstore.learning.old import ROOT
from spstore.symbols.log_tokens import TIME
from spstore.templates.slots import message_step

LOG_GAIN, OTHER_GAIN = 0.001, 0.3
"""The share of the frames that a round must remove to earn another: in a log, and where there are other proposers."""

RECORDS_PER_KIND, SPARE_KINDS = 3, 66
"""A corpus is taken for prose if it has more kinds than one for so many records, and so many besides: the first records
of any log are all of new kinds. Fewer kinds declines sooner, and on more logs."""

_DIGITS = str.maketrans("", "", digits)


def event_grammar(corpus: Corpus) -> Grammar:
    """The grammar of a log: a root pattern for each header, a class of messages under it, and slots in both."""
    writer = Writer(ROOT + 1)
    return _counted(chain.from_iterable(writer.codes(frame, head) for frame, head in _framed(corpus, events=True)))


def frames(corpus: Corpus) -> list[Grammar]:
    """A proposal for any store, with a root pattern for each kind of record; or none if they do not come in kinds."""
    if _is_prose(corpus):
        return []
    found = [frame for frame, _ in _framed(corpus, events=False)]
    if len(found) == len(corpus) or _are_too_many(len(found), corpus):
        return []
    writer = Writer(ROOT + 1)
    return [_counted(chain.from_iterable(writer.codes(frame, None) for frame in found))]


def reframed(corpus: Corpus, codes: Mapping[Symbols, Steps], next_class: int) -> tuple[dict[Symbols, Steps], int]:
    """New codes for those lines of a log that show more slots together than their codes have; and the next class.

    A line keeps the header that its code has, and only its message is framed.
    """
    writer = Writer(next_class)
    headers: dict[Symbols, Steps] = {}
    messages: defaultdict[int, dict[Symbols, list[Symbols]]] = defaultdict(dict)
    for sequence in corpus:
        steps = codes[sequence]
        at = message_step(steps)
        headers[sequence] = steps[:at]
        # A time stands in for the header, so that a tag after it is still taken for one.
        message = (TIME, *symbols_of(steps[at:])) if at else sequence
        messages[steps[at].cls].setdefault(message, []).append(sequence)

    found = {}
    for cls, sequences in messages.items():
        counts = {message: sum(map(corpus.__getitem__, alike)) for message, alike in sequences.items()}
        for frame, head in _framed(counts, events=True):
            for line, steps in writer.codes(frame, head if cls == ROOT else None):
                if cls != ROOT:
                    if steps[0].contents[:1] != (TIME,):
                        continue
                    steps = (Member(cls, steps[0].contents[1:]), *steps[1:])
                for sequence in sequences[line.symbols]:
                    code = headers[sequence] + steps
                    if _in_slots(code) > _in_slots(codes[sequence]):
                        found[sequence] = code
    return found, writer.next_class()


def _framed(corpus: Corpus, *, events: bool) -> Iterator[tuple[Frame, int]]:
    """Each frame, with the number of its first items that belong to no one message."""
    found, keys = with_keyed_slots(frames_of(corpus, events=events))
    messages, headers = messages_of(found)
    messages = with_optional_parts(with_slots(messages, keys, LOG_GAIN if events else OTHER_GAIN))
    found, shared = with_headers(messages, headers)
    for frame in with_optional_parts(found):
        yield frame, min(bisect_right(line.bounds, shared[line.symbols]) - 1 for line in frame.lines)


def _is_prose(corpus: Corpus) -> bool:
    """Whether neither the records' first halves nor their second halves recur, even apart from their digits."""
    firsts = {" ".join(sequence[: len(sequence) // 2 + 1]).translate(_DIGITS) for sequence in corpus}
    seconds = {" ".join(sequence[(len(sequence) - 1) // 2 :]).translate(_DIGITS) for sequence in corpus}
    return _are_too_many(min(len(firsts), len(seconds)), corpus)


def _are_too_many(kinds: int, corpus: Corpus) -> bool:
    return kinds > len(corpus) / RECORDS_PER_KIND + SPARE_KINDS


def _counted(codes: Iterator[tuple[Line, Steps]]) -> Grammar:
    return Grammar.counted(ROOT, ((member, line.records) for line, steps in codes for member in steps))


def _in_slots(steps: Steps) -> int:
    """The symbols that a code has in slots, where an empty slot counts as one."""
    message = message_step(steps)
    return sum(len(step.contents) or 1 for at, step in enumerate(steps) if at not in (0, message))
