"""A New pattern as a grammar explains it."""

from typing import NamedTuple

from spstore.grammar.grammar import Steps


class Parse(NamedTuple):
    """A step that the grammar lacks is one that was spelled out: its contents are all data, and `full` is false.

    `bits` is a real code length for the sequence. If the search was `cut_short`, `full` is false only because no full
    alignment was found: the grammar may still produce the sequence.
    """

    steps: Steps
    full: bool
    bits: float
    cut_short: bool = False
