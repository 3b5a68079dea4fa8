"""Phase 2: score alternative grammars and keep the best (SP70 4.6, SP71 5)."""

from collections.abc import Callable, Iterable
from itertools import islice

from spstore.grammar.costs import Costs
from spstore.grammar.grammar import Corpus, Grammar
from spstore.learning.budget import Budget
from spstore.learning.compile import compile_alternative_grammars
from spstore.learning.frames import event_grammar, frames
from spstore.learning.marks import Marked
from spstore.learning.naming import named
from spstore.learning.old import BEST, ROOT, Old, Ranked, Sifted, best_of
from spstore.learning.prior import informed, score_given
from spstore.learning.proposer import Proposer, Task
from spstore.learning.prose.proposing import open_sequences
from spstore.learning.prose.repeats import is_spelled
from spstore.learning.refine.classed import NOVELTY
from spstore.learning.refine.refining import refining
from spstore.parsing.chart import LONGEST_LOOSE, Parser

TIE, TRIFLE = 0.97, 100.0
"""A long list of the records is no grammar to read or to parse with. It must get below this share of another's T,
give or take so many bits."""


def _compiling(task: Task) -> list[Grammar]:
    return compile_alternative_grammars(task.corpus, task.old, task.costs, task.budget)


def _framing(task: Task) -> list[Grammar]:
    """Frames are made of words, which a row of letters does not show."""
    return [] if _is_settled(task) or is_spelled(task.corpus) else frames(task.corpus)


def _prose(task: Task) -> list[Grammar]:
    """An open sequence is for records that keep bringing something new."""
    return [] if _is_settled(task) else open_sequences(task.corpus, task.seed, task.budget)


PROPOSERS: dict[str, tuple[Proposer, int]] = {
    "compiling": (_compiling, 3),
    "refining": (refining, 2),
    "frames": (_framing, 1),
    "prose": (_prose, 1),
}
"""In order: each is shown what those before it have found, and may spend one of so many parts of what they left."""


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

    `effort` is the share of the largest budget that may be spent. Below 1, no runners-up are sought.
    Records of `events` are only framed: T would put different events in one class, and a template would hide them.
    """
    if not corpus:
        return Sifted((), old.next_class)
    corpus = dict(sorted(corpus.items()))
    listing = Grammar.naive(corpus, ROOT)
    listed = Ranked(listing, score_given(listing, old, costs), ("list",))
    if events:
        found = _judged("frames", [event_grammar(corpus)], corpus, old, costs)
    else:
        # No proposer's sample holds all of a longer one, and what it missed could not be spelled.
        studied = {sequence: count for sequence, count in corpus.items() if len(sequence) <= LONGEST_LOOSE}
        task = Task(studied, old, costs, seed, (listed,), Budget.of(studied, costs.factor, effort))
        found = _proposed(task, corpus, BEST if effort == 1 else 1, progress)
    best = best_of(found)
    grammars, next_class = named([ranked.grammar for ranked in best], old)
    ranked = (each._replace(grammar=grammar) for each, grammar in zip(best, grammars, strict=True))
    return Sifted(tuple(ranked), next_class)


def _proposed(task: Task, corpus: Corpus, wanted: int, progress: Callable[[str], None]) -> list[Ranked]:
    """What all the proposers offer for the task, up to `wanted` from each, judged on the whole corpus."""
    studied, old, costs, _, (listed,), budget = task
    # A name's letters may stand in any word, so only words are marked.
    marked = Marked.of(studied, () if is_spelled(studied) else old.kept)
    found = _judged("old", filter(marked.is_honoured_by, old.grammars[:1]), corpus, old, costs)
    found += _judged("kept", informed(studied, old.kept), corpus, old, costs)
    for name, (propose, parts) in PROPOSERS.items() if studied else ():
        progress(f"trying {name}")
        with budget.share(parts):
            offered = propose(task._replace(corpus=marked.corpus, found=tuple(best_of([listed, *found]))))
        found += _judged(name, map(marked.restored, islice(offered, wanted)), corpus, old, costs)
    if all(listed.score.T < TIE * other.score.T + TRIFLE for other in found):
        return [listed, *found]
    return found


def _judged(proposer: str, grammars: Iterable[Grammar], corpus: Corpus, old: Old, costs: Costs) -> list[Ranked]:
    """The patterns that the best alignments use, with their frequencies (SP70 Figure 8, SP71 P2.1 to P2.3)."""
    counted = (Parser(grammar).recount(corpus) for grammar in grammars)
    return [Ranked(grammar, score_given(grammar, old, costs), (proposer,)) for grammar in counted]


def _is_settled(task: Task) -> bool:
    """Whether a closed grammar leaves little to explain. Patterns that are used once foretell those still unseen."""
    symbols = sum(count * len(sequence) for sequence, count in task.corpus.items())

    def used_once(grammar: Grammar) -> int:
        return sum(len(contents) for (_, contents), count in grammar.members() if count == 1 and len(contents) > 1)

    closed = (found.grammar for found in task.found if found.proposers == ("refining",))
    return any(used_once(grammar) <= NOVELTY * symbols for grammar in closed)
