import random
from collections import Counter

import numpy as np
import pytest

from spstore.learning.clusters import EDGE, sorted_into, word_classes

KINDS = [range(1, 4), range(4, 104), range(104, 164), range(164, 194)]
FRAMES = [(0, 1, 2), (0, 3, 1, 2), (0, 1, 2, 0, 1), (2,), (0, 3, 3, 1)]


def ring(sequences):
    corpus = Counter(sequences)
    text = [word for sequence in corpus for word in (*sequence, EDGE)]
    return np.array(text), np.repeat(list(corpus.values()), [len(sequence) + 1 for sequence in corpus])


def sentences(count):
    rng = random.Random(0)

    def word(kind):
        return rng.choices(KINDS[kind], [1 / rank for rank in range(1, len(KINDS[kind]) + 1)])[0]

    return [tuple(map(word, rng.choice(FRAMES))) for _ in range(count)]


@pytest.mark.parametrize("cluster", [word_classes, lambda *text: sorted_into(*text, len(KINDS), seed=0)])
def test_words_fall_into_their_classes_however_often_their_sentences_repeat(cluster):
    classes = cluster(*ring(sentences(5000)))
    assert classes[EDGE] == 0
    assert sorted(sorted(set(classes[kind])) for kind in KINDS) == [[1], [2], [3], [4]]


def test_words_in_no_order_share_one_class():
    rng = random.Random(0)
    noise = [tuple(rng.choices(range(1, 200), k=rng.randrange(1, 9))) for _ in range(2000)]
    assert word_classes(*ring(noise)).max() == 1
