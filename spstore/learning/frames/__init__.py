"""Frames: for records that come in kinds, as log lines do, one pattern for each kind, with a class for each slot."""

from spstore.learning.frames.framing import event_grammar, frames, reframed

__all__ = ["event_grammar", "frames", "reframed"]
