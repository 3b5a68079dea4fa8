"""Small known languages, and a way to hold a learned grammar against them."""

import random
from collections import Counter

from spstore.grammar.grammar import Grammar
from spstore.grammar.sampling import sample
from spstore.parsing.chart import Parser


class Language:
    """Rules as `S="NP VP | hello"`. An alternative that is written twice is twice as likely."""

    def __init__(self, spelled=True, **rules):
        number = {name: at for at, name in enumerate(rules)}

        def contents(body):
            items = []
            for word in body.split():
                items += word if spelled and word not in number else [number.get(word, word)]
            return tuple(items)

        self.words = {word for bodies in rules.values() for word in bodies.split()} - {"|", *rules}
        self.grammar = Grammar(
            0, {number[name]: Counter(map(contents, bodies.split("|"))) for name, bodies in rules.items()}
        )

    def sentences(self, count, seed=0):
        return sample(self.grammar, count, seed)

    def agreement(self, learned, seed=99):
        """The lower of: the share of the learned grammar's sentences that are true, and of true ones that it has."""
        return min(_produced(self.grammar, learned, seed), _produced(learned, self.grammar, seed))


def _produced(judge, source, seed):
    found = Parser(judge).full(sample(source, 300, seed))
    return sum(steps is not None for steps in found) / len(found)


def noise(count, alphabet="abcdefghijklmnopqrstuvwxyz", seed=0):
    rng = random.Random(seed)
    return [tuple(rng.choices(alphabet, k=rng.randrange(5, 30))) for _ in range(count)]


FRAME = Language(
    S="WHO DOES WHAT | WHO DOES WHAT WHEN",
    WHO="bakers | pilots | children | we | nobody",
    DOES="mend | paint | hide | carry",
    WHAT="boxes | fruit | ladders | them | gold",
    WHEN="daily | tonight | again",
)
AGREEMENT = Language(
    S="ONE ADV IS STATE | MANY ADV ARE STATE",
    ONE="fox | goose | child | woman",
    MANY="cattle | people | mice | deer",
    ADV="now | still | often",
    IS="is | was",
    ARE="are | were",
    STATE="quick | lazy | hungry | lost",
)
NESTED = Language(
    S="ITEM | ITEM | ITEM JOIN S",
    ITEM="LEAF | LEAF | LEAF | begin S stop",
    LEAF="red | green | blue | pink",
    JOIN="with | minus",
)
PHRASES = Language(
    S="NP VI | NP VT NP",
    NP="DET NOUN | DET NOUN | DET ADJ NOUN | NAME | NP PREP DET NOUN",
    DET="the | my | every",
    ADJ="old | purple | tiny",
    NOUN="duck | cook | train | guard | window",
    NAME="anna | boris | chloe",
    PREP="behind | from",
    VI="slept | fell | vanished",
    VT="saw | cook | guard | found",
)


def prose(count, seed=0):
    """Sentences with no small grammar: Zipf's law within six kinds of word, and likely successors among the kinds."""
    rng = random.Random(0)
    kinds = [
        ["".join(rng.choices("abcdefghijklmnopqrst", k=rng.randint(3, 6))) for _ in range(size)]
        for size in (4, 6, 10, 40, 80, 120)
    ]
    successors = [rng.sample(range(6), 6) for _ in kinds]
    rng.seed(seed)

    def sentence():
        kind = 0
        for _ in range(rng.randint(2, 8)):
            kind = rng.choices(successors[kind], (30, 10, 1, 1, 1, 1))[0]
            yield rng.choices(kinds[kind], [1 / rank for rank in range(1, len(kinds[kind]) + 1)])[0]

    return [tuple(sentence()) for _ in range(count)]
