import random
from collections import Counter
from itertools import accumulate, chain, pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from languages import AGREEMENT, FRAME, PHRASES, noise, prose
from spstore.grammar.costs import Costs, score
from spstore.learning.budget import MOST_WORK, Budget
from spstore.learning.prose.breaks import break_votes
from spstore.learning.prose.chunks import Chunked, chunked
from spstore.learning.prose.proposing import SYMBOL_WORK, open_sequences
from spstore.learning.prose.repeats import cut_at, find_repeats, uncut
from spstore.learning.prose.succession import linked_sequence, plain_sequence
from spstore.learning.refine.lexicon import segmentations
from spstore.parsing.chart import Parser
from spstore.parsing.tree import words_of

corpora = st.dictionaries(st.text("abc", min_size=1, max_size=20).map(tuple), st.integers(1, 99), min_size=1)


def proposed(corpus, seed, work=MOST_WORK):
    return open_sequences(corpus, seed, Budget(work))


def unspaced(sentences):
    return [tuple("".join(words)) for words in sentences]


def spans(sentences):
    return {(row, span) for row, words in enumerate(sentences) for span in pairwise([0, *accumulate(map(len, words))])}


def produces(grammar, sequences):
    return None not in Parser(grammar).full(list(sequences))


@pytest.fixture(scope="module")
def learned():
    return proposed(Counter(unspaced(prose(1000))), 0)


def test_words_are_found_in_unspaced_prose(learned):
    truth = prose(1000)
    parses = Parser(learned[0]).parse(unspaced(truth))
    assert all(parse.full for parse in parses)
    want, got = spans(truth), spans(map(words_of, parses))
    assert 2 * len(want & got) / (len(want) + len(got)) > 0.9


def test_classes_in_succession_shorten_both_the_corpus_and_unseen_text(learned):
    linked, plain = learned
    assert score(linked, Costs()).T < score(plain, Costs()).T
    unseen = unspaced(prose(200, seed=1))
    with_classes, without = (sum(parse.bits for parse in Parser(grammar).parse(unseen)) for grammar in learned)
    assert with_classes < without


def test_the_same_seed_gives_the_same_grammars():
    corpus = Counter(unspaced(prose(150)))
    assert proposed(corpus, 3) == proposed(corpus, 3) != []


def test_places_fill_one_slot_in_the_phrases_around_them():
    rng = random.Random(0)
    places = ["oslo", "lima", "cairo", "delhi", "quito", "accra", "perth", "hanoi"]
    trips = ["from {} to {}", "back to {} from {}", "leaving {} for {} today", "between {} and {}", "near {} not {}"]
    chatter = [word for words in prose(2000) for word in words]
    corpus = Counter(
        (*rng.sample(chatter, 2), *rng.choice(trips).format(*rng.choices(places, k=2)).split()) for _ in range(1500)
    )
    best = proposed(corpus, 0)[0]
    (slot,) = (cls for cls, members in best.classes.items() if set(members) == set(zip(places)))
    assert any(contents.count(slot) == 2 for (_, contents), _ in best.members())
    assert produces(best, corpus)


def test_the_words_around_numbers_are_found_as_if_there_were_none():
    rng = random.Random(0)
    truth = [(*words[:2], *str(rng.randrange(10, 5000)), *words[2:]) for words in prose(1000)]
    parses = Parser(proposed(Counter(unspaced(truth)), 0)[0]).parse(unspaced(truth), tight=False)
    want, got = spans(truth), spans(map(words_of, parses))
    assert 2 * len(want & got) / (len(want) + len(got)) > 0.95


def test_digits_that_keep_apart_are_letters_like_any_other():
    corpus = {tuple("d6g"): 1, tuple("k9t"): 1}
    assert cut_at(corpus, np.array([False, False, True] * 2)) == {(sequence,): 1 for sequence in corpus}


def test_symbols_that_are_words_are_left_as_words():
    corpus = Counter(prose(500))
    for grammar in proposed(corpus, 0):
        assert produces(grammar, corpus)
        assert {item for (_, contents), _ in grammar.members() for item in contents if isinstance(item, str)} == set(
            chain.from_iterable(corpus)
        )


@pytest.mark.parametrize("sequences", [[(f"item{n}",) for n in range(500)], [()], []])
def test_a_list_of_single_symbols_is_no_sequence(sequences):
    assert proposed(Counter(sequences), 0) == []


@pytest.mark.parametrize("sequences", [noise(2000), [("a",) * 100_000]], ids=["noise", "one letter"])
def test_letters_in_no_order_make_no_words(sequences):
    (grammar,) = proposed(Counter(sequences), 0)
    assert grammar.classes.keys() == {0, 1}
    assert set(grammar.classes[1]) == set(zip(chain.from_iterable(sequences)))


def test_a_sample_of_a_large_corpus_still_holds_its_rare_words():
    corpus = Counter([*prose(6000), ("solitary", "words")])
    grammar = proposed(corpus, 0, 8000 * SYMBOL_WORK)[0]
    assert produces(grammar, [("solitary", "words")])
    assert sum(grammar.classes[grammar.root].values()) < corpus.total() / 2


def test_a_long_record_does_not_crowd_the_others_out_of_the_sample():
    rng = random.Random(0)
    corpus = Counter({tuple(f"w{rng.randrange(30)}" for _ in range(20_000)): 1})
    corpus.update((f"w{n}", "good", "morning", f"w{m}") for n in range(30) for m in range(30))
    for seed in range(3):
        grammar = proposed(corpus, seed, 8000 * SYMBOL_WORK)[-1]
        assert any(contents == ("good", "morning") for (_, contents), _ in grammar.members())


@pytest.mark.parametrize("language", [FRAME, AGREEMENT, PHRASES])
def test_some_cut_of_a_small_language_is_nearly_its_words(language):
    def true_share(cut):
        words = list(map("".join, chain.from_iterable(cut)))
        return sum(word in language.words for word in words) / len(words)

    assert max(map(true_share, segmentations(Counter(language.sentences(500))))) > 0.85


@given(corpora)
def test_repeats_are_the_runs_that_occur_twice(corpus):
    repeats, text = find_repeats(list(corpus), 4), tuple(chain.from_iterable(corpus))
    runs = Counter(s[at : at + size] for s in corpus for size in (1, 2, 3, 4) for at in range(len(s) - size + 1))
    found = [text[at : at + size] for at, size in zip(repeats.places, repeats.lengths, strict=True)]
    assert sorted(found) == sorted(run for run, count in runs.items() if count > 1 or len(run) == 1)
    for at, (start, stop) in enumerate(pairwise(repeats.offsets)):
        assert [found[run] for run in repeats.runs[start:stop]] == [text[at : at + n + 1] for n in range(stop - start)]


@settings(max_examples=25)
@given(corpora)
def test_every_cut_spells_its_corpus(corpus):
    votes = break_votes(find_repeats(list(corpus), 8), 0)
    for cut in [cut_at(corpus, votes >= 0.5), cut_at(corpus, votes == 1), *segmentations(corpus)]:
        assert {tuple(chain.from_iterable(words)): count for words, count in cut.items()} == corpus


@settings(max_examples=40)
@given(corpora, st.integers(2, 5))
def test_an_open_grammar_produces_its_corpus_and_its_counts_agree(corpus, size):
    units = chunked(Chunked.of(uncut(corpus)))
    for ledger in (plain_sequence(units), linked_sequence(units, size, 0)):
        grammar = ledger.grammar(0)
        assert produces(grammar, corpus)
        calls = Counter({grammar.root: sum(corpus.values())})
        for (_, contents), count in grammar.members():
            for item in contents:
                calls[item] += count
        assert all(calls[cls] == sum(members.values()) for cls, members in grammar.classes.items())
