"""Class numbers that last from one generation to the next (SP71 6)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import count

from spstore.grammar.grammar import Contents, Grammar, Member
from spstore.learning.old import ROOT, Old


def named(grammars: Sequence[Grammar], old: Old) -> tuple[list[Grammar], int]:
    """The grammars with each class numbered as the one in Old that is most like it, and the next unused number."""
    known = [*old.kept, *(member for grammar in old.grammars for member, _ in grammar.members())]
    unused = count(old.next_class)
    result = []
    for grammar in grammars:
        tidy = grammar.tidied()
        names = _recognised(tidy, known)
        result.append(tidy.renamed({cls: names[cls] if cls in names else next(unused) for cls in tidy.classes}))
        known += (member for member, _ in result[-1].members())
    return result, next(unused)


def _recognised(grammar: Grammar, known: Iterable[Member]) -> dict[int, int]:
    """Classes that share most of their members with a known one: words first, then what is built from them."""
    homes: defaultdict[Contents, dict[int, None]] = defaultdict(dict)
    for cls, contents in known:
        homes[contents][cls] = None
    sizes = Counter(cls for classes in homes.values() for cls in classes)
    names, taken = {grammar.root: ROOT}, {ROOT}
    settled = 0
    while settled < len(names):
        settled = len(names)
        for cls, members in reversed(list(grammar.classes.items())):
            if cls in names:
                continue
            common = Counter(
                home
                for contents in members
                for home in homes.get(tuple(names.get(x, -1) if isinstance(x, int) else x for x in contents), ())
                if home not in taken
            )
            for home, shared in sorted(common.items(), key=lambda found: (-found[1], sizes[found[0]]))[:1]:
                if 2 * shared >= len(members) and 4 * shared > sizes[home]:
                    names[cls] = home
                    taken.add(home)
    return names
