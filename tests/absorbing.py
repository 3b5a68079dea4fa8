"""A store in memory, which absorbs as the real one does, and a language to fill it with."""

from collections import Counter

from spstore.grammar.costs import Costs
from spstore.grammar.grammar import Grammar
from spstore.grammar.steps import symbols_of
from spstore.learning.live import Coded, Live
from spstore.learning.old import ROOT
from spstore.learning.recoding import changes_of
from spstore.parsing.chart import Parser


def cut(text):
    return tuple(text.split())


def words(names):
    return {(name,): 1 for name in names}


CITIES, PEOPLE = ([f"{name}{n}" for n in range(60)] for name in ("city", "person"))
DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday"]
TRIPS = Grammar(
    ROOT,
    {
        ROOT: {("fly", "to", 1, "on", 2): 3, ("drive", "from", 1, "to", 1): 2, ("meet", 3, "in", 1, "on", 2): 2},
        1: words(CITIES),
        2: words(DAYS),
        3: words(PEOPLE),
    },
)


class Memory:
    def __init__(self, codes, **options):
        self.codes = codes
        self.live = Live(self.summed(), Costs(), (), 100, **options)
        self.open = {}

    @classmethod
    def of(cls, grammar, sequences, **options):
        corpus = Counter(sequences)
        parses = Parser(grammar).parse(list(corpus), tight=False)
        return cls({each: Coded(corpus[each], p.steps) for each, p in zip(corpus, parses, strict=True)}, **options)

    def summed(self):
        return Grammar.counted(ROOT, ((member, count) for count, steps in self.codes.values() for member in steps))

    def absorb(self, sequences):
        batch, uses = Counter(sequences), Counter()
        new = [sequence for sequence in batch if sequence not in self.codes]
        self.codes |= {each: Coded(0, parse.steps) for each, parse in zip(new, self.live.parse(new), strict=True)}
        for sequence, more in batch.items():
            count, steps = self.codes[sequence]
            self.codes[sequence] = Coded(count + more, steps)
            uses.update(steps * more)
        self.live.count(uses)
        self.open |= dict.fromkeys(each for each in new if self.live.is_open(each, self.codes[each].steps))
        derived = self.live.derive({each: self.codes[each] for each in self.open})
        self.live.count(changes_of(self.codes, derived))
        for sequence, steps in derived.items():
            self.codes[sequence] = Coded(self.codes[sequence].count, steps)
            if not self.live.is_open(sequence, steps):
                del self.open[sequence]

    def produces(self, sequences):
        """The share of these that are full."""
        return sum(steps is not None for steps in Parser(self.live.grammar).full(sequences)) / len(sequences)

    def check(self):
        assert self.live.grammar == self.summed()
        assert all(symbols_of(steps) == sequence for sequence, (_, steps) in self.codes.items())
