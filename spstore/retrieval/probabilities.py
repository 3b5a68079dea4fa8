"""How likely each match is to be the text that was meant, when that text may not be stored at all."""

from collections.abc import Sequence

_PER_DOUBLING = 1 / 20
_NONE = 0.6


def probabilities(bits_saved: Sequence[float], most: float) -> list[float]:
    scale = max(1, most * _PER_DOUBLING)
    rivals = [*bits_saved, most * (1 - _NONE)]
    best = max(rivals)
    weights = [2 ** ((bits - best) / scale) for bits in rivals]
    total = sum(weights)
    return [weight / total for weight in weights[:-1]]
