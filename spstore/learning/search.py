"""Phase 2: score alternative grammars and keep the best (SP70 4.6, SP71 5)."""

from collections.abc import Callable, Iterable
from itertools import islice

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
    return compile_alternative_grammars(task.corpus, task.old, task.costs) if is_wanted else []


def _prose(task: Task) -> Iterable[Grammar]:
    """An open sequence is for records that keep bringing something new."""
    return [] if _is_settled(task) else open_sequences(task.corpus, task.seed)


PROPOSERS: dict[str, Proposer] = {"compiling": _compiling, "refining": refining, "frames": _framing, "prose": _prose}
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

    def judged(name: str, grammars: Iterable[Grammar]) -> list[Ranked]:
        """The patterns that the best alignments use, with their frequencies (SP70 Figure 8, SP71 P2.1 to P2.3)."""
        counted = (Parser(grammar).recount(corpus) for grammar in islice(grammars, BEST if effort == 1 else 1))
        return [Ranked(grammar, score_given(grammar, old, costs), (name,)) for grammar in counted]

    listing = Grammar.naive(corpus, ROOT)
    naive, raw = score(listing, costs), raw_bits(corpus, costs)
    if events:
        progress("trying frames")
        found = judged("frames", [event_grammar(corpus)])
    else:
        # A name's letters may stand in any word, so only words are marked.
        marked = Marked.of(corpus, () if is_spelled(corpus) else old.kept)
        found = [Ranked(listing, score_given(listing, old, costs) if old.kept else naive, ("list",))]
        found += judged("old", filter(marked.is_honoured_by, old.grammars[:1]))
        found += judged("kept", informed(corpus, old.kept))
        for name, propose in PROPOSERS.items():
            progress(f"trying {name}")
            task = Task(marked.corpus, old, costs, seed, raw, tuple(best_of(found)), effort)
            found += judged(name, map(marked.restored, propose(task)))
        if not _is_small(corpus) and any(TIE * other.score.T < found[0].score.T for other in found[1:]):
            del found[0]
    best = best_of(found)
    grammars, next_class = named([ranked.grammar for ranked in best], old)
    ranked = (each._replace(grammar=grammar) for each, grammar in zip(best, grammars, strict=True))
    return Sifted(tuple(ranked), naive.T, raw, next_class)


def _is_small(corpus: Corpus) -> bool:
    return sum(map(len, corpus)) <= MOST_SYMBOLS


def _is_settled(task: Task) -> bool:
    """Whether a closed grammar has been found that leaves little to explain."""
    return any(found.proposers == ("refining",) and _is_complete(found.grammar) for found in task.found)


def _is_complete(grammar: Grammar) -> bool:
    """Phrases that were used once foretell those that are still unseen (Good and Turing)."""
    phrases = (count for (_, contents), count in grammar.members() if len(contents) > 1 and int in map(type, contents))
    records = sum(grammar.classes[ROOT].values())
    return sum(count == 1 for count in phrases) <= NOVELTY * records
