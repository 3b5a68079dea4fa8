"""A grammar as the text that `nltk.PCFG.fromstring` reads, with no empty rules: NLTK's parsers cannot use those."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count, product
from math import prod

from spstore.grammar.grammar import Contents, Grammar, has_data
from spstore.notation.notation import CONTROL
from spstore.printable import by_number

MOST_OPTIONAL = 4
"""A rule is written with and without each optional part. With more of them than this, its tail becomes a class."""

ROUNDS, SETTLED = 10_000, 1e-15
"""The chance that a recursive class is empty is found by iteration, until no chance changes by more than this."""

Rules = dict[int, dict[Contents, float]]


def productions(grammar: Grammar) -> Iterator[str]:
    """One a line, the root's first. Class `%3` is the non-terminal `C3`."""
    rules = _without_empty_rules({cls: _shares(members) for cls, members in grammar.classes.items()})
    for name in sorted(rules, key=lambda name: name != grammar.root):
        for contents, chance in rules[name].items():
            items = (f"C{item}" if isinstance(item, int) else _terminal(item) for item in contents)
            # NLTK reads no exponents.
            yield " ".join([f"C{name}", "->", *items, f"[{chance:.15f}".rstrip("0").rstrip(".") + "]"])


def _without_empty_rules(rules: Rules) -> Rules:
    """Each class stands for what it did, given that this is not empty. So every other text keeps its probability."""
    rules = _shortened(rules, _chances_of_nothing(rules))
    nothing = _chances_of_nothing(rules)
    result: Rules = {}
    for cls, members in rules.items():
        weights: defaultdict[Contents, float] = defaultdict(float)
        for contents, chance in members.items():
            for kept, share in _variants(contents, nothing):
                if share and kept not in ((), (cls,)):
                    weights[kept] += chance * share
        if weights:
            result[cls] = _shares(weights)
    return result


def _variants(contents: Contents, nothing: Mapping[str | int, float]) -> Iterator[tuple[Contents, float]]:
    """The pattern less each choice of its optional parts, with the chance that just those are empty."""
    places = [place for place, item in enumerate(contents) if item in nothing]
    for absent in product((False, True), repeat=len(places)):
        gone = {place for place, is_absent in zip(places, absent, strict=True) if is_absent}
        share = prod(nothing[contents[place]] if place in gone else 1 - nothing[contents[place]] for place in places)
        yield tuple(item for place, item in enumerate(contents) if place not in gone), share


def _chances_of_nothing(rules: Rules) -> dict[str | int, float]:
    """For each class that can be empty, the probability that it is."""
    dataless = {
        cls: {contents: chance for contents, chance in members.items() if not has_data(contents)}
        for cls, members in rules.items()
    }
    nothing: defaultdict[str | int, float] = defaultdict(float)
    for _ in range(ROUNDS):
        change = 0.0
        for cls, members in dataless.items():
            chance = sum(share * prod(map(nothing.__getitem__, contents)) for contents, share in members.items())
            change = max(change, chance - nothing[cls])
            nothing[cls] = chance
        if change < SETTLED:
            break
    return {cls: 1.0 if chance > 1 - 1e3 * SETTLED else chance for cls, chance in nothing.items() if chance}


def _shortened(rules: Rules, optional: Mapping[str | int, float]) -> Rules:
    """The same language and probabilities, with few optional parts in any one rule."""
    unused = count(max(rules) + 1)
    result: Rules = {cls: {} for cls in rules}
    for cls, members in rules.items():
        for contents, chance in members.items():
            places = [place for place, item in enumerate(contents) if item in optional]
            short = contents
            for cut in reversed(places[MOST_OPTIONAL::MOST_OPTIONAL]):
                tail = next(unused)
                result[tail] = {short[cut:]: 1.0}
                short = (*short[:cut], tail)
            result[cls][short] = chance
    return result


def _shares(weights: Mapping[Contents, float]) -> dict[Contents, float]:
    total = sum(weights.values())
    return {contents: weight / total for contents, weight in weights.items()}


def _terminal(symbol: str) -> str:
    """NLTK's format has no escapes, so what it cannot hold is written by number, as in the notation."""
    symbol = by_number(CONTROL, symbol)
    return '"' + symbol.replace('"', "\\u0022") + '"' if "'" in symbol else f"'{symbol}'"
