"""The modules that bring NumPy and Numba with them, each imported when it is first used.

A light command, such as `status` or `feed`, starts in half the time without them.
"""

from typing import TYPE_CHECKING

from spstore.lazy import lazily

if TYPE_CHECKING:
    from spstore.learner import absorb as absorb
    from spstore.learner import correct as correct
    from spstore.learner import forget as forget
    from spstore.learner import held as held
    from spstore.learner import learn as learn
    from spstore.learner import load as load
    from spstore.learner import pin as pin
    from spstore.learner import sift as sift
    from spstore.queries import changes as changes
    from spstore.queries import deduping as deduping
    from spstore.queries import diffing as diffing
    from spstore.queries import export as export
    from spstore.queries import matching as matching
    from spstore.queries import parsing as parsing
    from spstore.queries import reader as reader
    from spstore.queries import reasoning as reasoning
    from spstore.queries import showing as showing
    from spstore.symbols import times as times

__getattr__ = lazily(
    {
        "spstore.learner": "absorb correct forget held learn load pin sift",
        "spstore.queries": "changes deduping diffing export matching parsing reader reasoning showing",
        "spstore.symbols": "times",
    }
)
