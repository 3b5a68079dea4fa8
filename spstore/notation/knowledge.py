"""Between authored patterns and learned grammars: each seen as the other."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from spstore.grammar.grammar import Grammar, Member, bracketed
from spstore.grammar.pattern import CLOSE, OPEN, Pattern, unescape
from spstore.notation.notation import Authored, Knowledge, ids_of


class Reference(NamedTuple):
    name: str


Body = tuple[str | Reference, ...]
"""The contents of a bracketed pattern, where classes go by their names."""


class Placed(NamedTuple):
    """A member that an author wrote. `at` is the place of its pattern among theirs, and `name` is its class's."""

    member: Member
    uses: int
    at: int
    name: str


def merged(patterns: Iterable[Authored]) -> list[Authored]:
    """One of each pattern, with the frequencies of its lines added up."""
    found: dict[object, Authored] = {}
    for pattern, counts in patterns:
        written = (pattern.symbols, pattern.is_id)
        if earlier := found.get(written):
            before, now = dict(earlier.counts), dict(counts)
            counts = tuple(
                (name, before.get(name, earlier.pattern.frequency) + now.get(name, pattern.frequency))
                for name in before | now
            )
            pattern = pattern._replace(frequency=earlier.pattern.frequency + pattern.frequency)
        found[written] = Authored(pattern, counts)
    return list(found.values())


def body_of(pattern: Pattern) -> Body | None:
    """None unless the pattern is a rule of a grammar: `<`, ID symbols, data and references such as `< N >`, `>`."""
    symbols, is_id, _ = pattern
    at = is_id[:-1].count(True)
    if (symbols[0], symbols[-1]) != (OPEN, CLOSE) or at < 2 or not all(is_id[:at]) or OPEN in symbols[1:at]:
        return None
    body: list[str | Reference] = []
    while at < len(symbols) - 1:
        if symbols[at] != OPEN:
            body.append(unescape(symbols[at]))
            at += 1
        elif symbols[at + 1] in (OPEN, CLOSE) or symbols[at + 2] != CLOSE:
            return None
        else:
            body.append(Reference(symbols[at + 1]))
            at += 3
    return tuple(body)


class Rules:
    """The bracketed patterns, as members of named classes.

    A pattern's classes are those of its ID symbols that name the root or that a rule refers to; failing those, its
    first. A rule that refers to a class which can produce nothing is left out.
    """

    def __init__(self, knowledge: Knowledge) -> None:
        patterns, root = knowledge.patterns, knowledge.root
        bodies = {at: body for at, (pattern, _) in enumerate(patterns) if (body := body_of(pattern)) is not None}
        needs = {at: {item.name for item in body if isinstance(item, Reference)} for at, body in bodies.items()}
        named = {root}.union(*needs.values())
        homes = {}
        for at in bodies:
            ids = ids_of(patterns[at].pattern)
            homes[at] = [name for name in ids if name in named] or ids[:1]
        self._patterns = patterns
        self._rules = {at: (homes[at], bodies[at]) for at in sorted(_productive(homes, needs))}
        self.names = list(dict.fromkeys(name for names, _ in self._rules.values() for name in names))

    def members(self, numbers: Mapping[str, int]) -> list[Placed]:
        """Each member under these class numbers."""
        found = []
        for at, (names, body) in self._rules.items():
            pattern, counts = self._patterns[at]
            contents = tuple([item if isinstance(item, str) else numbers[item.name] for item in body])
            for name in names:
                uses = dict(counts).get(name, pattern.frequency)
                found.append(Placed(Member(numbers[name], contents), uses, at, name))
        return found


def _productive(homes: Mapping[int, list[str]], needs: Mapping[int, set[str]]) -> list[int]:
    missing = {at: len(names) for at, names in needs.items()}
    users: dict[str, list[int]] = {}
    for at, names in needs.items():
        for name in names:
            users.setdefault(name, []).append(at)
    ready = [at for at, count in missing.items() if not count]
    for at in ready:
        for user in (user for name in homes[at] for user in users.pop(name, ())):
            missing[user] -= 1
            if not missing[user]:
                ready.append(user)
    return ready


def grammar_of(members: Iterable[Placed], root: int) -> Grammar:
    """The grammar that the root class reaches."""
    return Grammar.counted(root, ((each.member, each.uses) for each in members if each.uses)).ordered()


def together(authored: Knowledge, numbers: Mapping[str, int], grammar: Grammar, *, tidy: bool) -> Knowledge:
    """Authored patterns and an ordered grammar as one body, which reads back as that grammar.

    Learned symbols have the grammar's own numbers, or if `tidy` are numbered from 1; with a prime where an author has
    taken the name. A class that an author has named keeps that name, and an authored member is not written again.
    """
    if tidy:
        grammar = Grammar(grammar.root, grammar.classes)  # without its patterns' ids
    taken = {symbol for pattern, _ in authored.patterns for symbol in pattern.symbols}

    def free(name: str) -> str:
        return free(name + "'") if name in taken else name

    given = {number: name for name, number in numbers.items()}
    names = {f"%{cls}": given.get(cls) or free(f"%{at if tidy else cls}") for at, cls in enumerate(grammar.classes, 1)}
    left = grammar.counts()
    shares: dict[int, dict[str, int]] = {}
    for (cls, contents), _, at, name in Rules(authored).members(numbers):
        if cls in left:
            shares.setdefault(at, {})[name] = left[cls].pop(contents, 0)
    patterns = [
        _counted(pattern, dict(own) | shares.get(at, {})) for at, (pattern, own) in enumerate(authored.patterns)
    ]
    for contents, counts in Grammar(grammar.root, left).homes().items():
        number = grammar.numbers[contents]
        names[f"#{number}"] = free(f"#{number}")
        symbols, is_id, frequency = bracketed(counts, number, contents, sum(counts.values()))
        pattern = Pattern(tuple(map(names.get, symbols, symbols)), is_id, frequency)
        patterns.append(_counted(pattern, {names[f"%{cls}"]: count for cls, count in counts.items()}))
    return Knowledge(tuple(patterns), names[f"%{grammar.root}"])


def by_class(patterns: Iterable[Authored]) -> Iterator[Pattern]:
    """A pattern whose frequency is shared out among classes becomes one for each, as in the rows of a parse.

    Whole, it would put the symbols of all its other classes into every code.
    """
    for pattern, counts in patterns:
        shares = dict(counts)
        if sum(shares.values()) != pattern.frequency:
            yield pattern
            continue
        cells = list(zip(pattern.symbols, pattern.is_id, strict=True))
        for name in filter(shares.get, shares):
            kept = [(symbol, is_id) for symbol, is_id in cells if not is_id or symbol == name or symbol not in shares]
            yield Pattern(tuple(symbol for symbol, _ in kept), tuple(is_id for _, is_id in kept), shares[name])


def _counted(pattern: Pattern, counts: Mapping[str, int]) -> Authored:
    return Authored(pattern, tuple((name, count) for name, count in counts.items() if count != pattern.frequency))
