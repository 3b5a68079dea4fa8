"""Phase 2: score alternative grammars and keep the best (SP70 4.6, SP71 5)."""

from collections.abc import Callable, Iterable
from itertools import chain, islice

from spstore.grammar.costs import Costs, raw_bits, score
from spstore.grammar.grammar import Corpus, Grammar
from spstore.learning.compile import MOST_SYMBOLS, compile_alternative_grammars
from spstore.learning.frames import event_grammar, frames
from spstore.learning.marks import Marked
from spstore.learning.naming import named
from spstore.learning.old import BEST, ROOT, Old, Ranked, Sifted, best_of
from spstore.learning.phrases import open_sequences
from spstore.learning.prior import informed, score_given
from spstore.learning.proposer import Proposer, Task
from spstore.learning.prose.repeats import is_spelled
from spstore.learning.refine.classed import NOVELTY
from spstore.learning.refine.refining import refining
from spstore.parsing.chart import Parser

UNRELATED = 0.75
"""The share of a corpus's symbols that are the first of their kind, above which it is not searched for patterns."""

TIE = 0.97
"""A long list of the records is no grammar to read or to parse with. It must get below this share of another's T."""


def _framing(task: Task) -> Iterable[Grammar]:
    """Frames are made of words, which a long row of letters does not show."""
    if _is_settled(task) or (is_spelled(task.corpus) and not _is_small(task.corpus)):
        return []
    return frames(task.corpus)


def _compiling(task: Task) -> Iterable[Grammar]:
    """The papers' own steps. In real bits, a grammar for only a part of the corpus never wins."""
    is_wanted = task.costs.papers or (task.effort == 1 and _is_small(task.corpus))
    if not is_wanted or _is_unrelated(task):
        return []
    return compile_alternative_grammars(task.corpus, task.old, task.costs)


def _refining(task: Task) -> Iterable[Grammar]:
    return [] if _is_unrelated(task) else refining(task)


def _prose(task: Task) -> Iterable[Grammar]:
    """An open sequence is for records that keep bringing something new."""
    return [] if _is_settled(task) else open_sequences(task.corpus, task.seed, task.effort)


PROPOSERS: dict[str, Proposer] = {"compiling": _compiling, "refining": _refining, "frames": _framing, "prose": _prose}
"""In order: each is shown what those before it have found."""


def sift(
    corpus: Corpus,
    old: Old,
    costs: Costs,
    *,
    seed: int = 0,
    effort: float = 1.0,
    events: bool = False,
    progress: Callable[[str], None] = lambda stage: None,
) -> Sifted:
    """The best grammars for the corpus, sought afresh. The order of the corpus makes no difference.

    `effort` is the share of the whole budget to spend. Below 1, no runners-up are sought.
    Records of `events` are only framed: T would put different events in one class, and a template would hide them.
    """
    if not corpus:
        return Sifted((), 0.0, 0.0, old.next_class)
    corpus = dict(sorted(corpus.items()))
    listing = Grammar.naive(corpus, ROOT)
    naive = score(listing, costs)
    listed = Ranked(listing, score_given(listing, old, costs) if old.kept else naive, ("list",))
    task = Task(corpus, old, costs, seed, (listed,), effort)
    found = _judged("frames", [event_grammar(corpus)], task) if events else _proposed(task, progress)
    best = best_of(found)
    grammars, next_class = named([ranked.grammar for ranked in best], old)
    ranked = (each._replace(grammar=grammar) for each, grammar in zip(best, grammars, strict=True))
    return Sifted(tuple(ranked), naive.T, raw_bits(corpus, costs), next_class)


def _proposed(task: Task, progress: Callable[[str], None]) -> list[Ranked]:
    (listed,), old = task.found, task.old
    # A name's letters may stand in any word, so only words are marked.
    marked = Marked.of(task.corpus, () if is_spelled(task.corpus) else old.kept)
    found = _judged("old", filter(marked.is_honoured_by, old.grammars[:1]), task)
    found += _judged("kept", informed(task.corpus, old.kept), task)
    for name, propose in PROPOSERS.items():
        progress(f"trying {name}")
        shown = task._replace(corpus=marked.corpus, found=tuple(best_of([listed, *found])))
        found += _judged(name, map(marked.restored, propose(shown)), task)
    if _is_small(task.corpus) or all(listed.score.T < TIE * other.score.T for other in found):
        return [listed, *found]
    return found


def _judged(proposer: str, grammars: Iterable[Grammar], task: Task) -> list[Ranked]:
    """The patterns that the best alignments use, with their frequencies (SP70 Figure 8, SP71 P2.1 to P2.3)."""
    counted = (Parser(grammar).recount(task.corpus) for grammar in islice(grammars, BEST if task.effort == 1 else 1))
    return [Ranked(grammar, score_given(grammar, task.old, task.costs), (proposer,)) for grammar in counted]


def _is_small(corpus: Corpus) -> bool:
    return sum(map(len, corpus)) <= MOST_SYMBOLS


def _is_unrelated(task: Task) -> bool:
    """Whether the sequences share so few symbols that, in real bits, no pattern of their parts could pay."""
    kinds = len(set(chain.from_iterable(task.corpus)))
    return not task.costs.papers and kinds > UNRELATED * sum(map(len, task.corpus))


def _is_settled(task: Task) -> bool:
    """Whether a closed grammar leaves little to explain. Patterns that are used once foretell those still unseen."""
    symbols = sum(count * len(sequence) for sequence, count in task.corpus.items())

    def used_once(grammar: Grammar) -> int:
        return sum(len(contents) for (_, contents), count in grammar.members() if count == 1 and len(contents) > 1)

    closed = (found.grammar for found in task.found if found.proposers == ("refining",))
    return any(used_once(grammar) <= NOVELTY * symbols for grammar in closed)
