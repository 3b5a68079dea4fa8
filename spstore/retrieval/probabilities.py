"""How likely each match is to be the text that was meant, when that text may not be stored at all."""

from collections.abc import Sequence

# "None of these" competes as a text that saves this share of the most that could be saved. More is more cautious.
_NONE_SAVES = 0.55

# A bit saved doubles the odds when the best match is perfect. Differences come in clusters and are not independent
# evidence, so for each so many bits that it falls short, one more bit is needed. Fewer is more cautious.
_SHORTFALL_PER_BIT = 7


def probabilities(bits_saved: Sequence[float], most: float, shortfall: float) -> list[float]:
    """They sum to under 1. `most` is what an exact copy would save, and the best match saves `shortfall` less."""
    scale = 1 + max(shortfall, 0) / _SHORTFALL_PER_BIT
    rivals = [*bits_saved, _NONE_SAVES * most]
    best = max(rivals)
    weights = [2 ** ((bits - best) / scale) for bits in rivals]
    total = sum(weights)
    return [weight / total for weight in weights[:-1]]
