"""Real text with its spaces taken out: its words beside Morfessor, and its bits beside PPMd."""

import itertools
import random
from functools import partial
from pathlib import Path

import morfessor
import pyppmd
from cases import Results, Stores, lines_of
from logsource import seconds

PEER_LETTERS = 20  # in a line, on average. On longer lines Morfessor trains for many minutes
PPMD_ORDERS = (3, 4, 5, 6, 8, 12, 16, 32)


def words(data: Path, stores: Stores, _: random.Random) -> Results:
    morfessor.utils.show_progress_bar = False
    for path, store in zip(sorted(data.glob("words/*.txt")), stores, strict=False):
        truth = [line.split() for line in lines_of(path)]
        texts = ["".join(sentence) for sentence in truth]
        taken = seconds(partial(store.learn, texts, symbols="letters"))
        figures = {"spstore": _f1(truth, [parsed.words for parsed in store.parse_many(texts)]), "seconds": taken}
        if sum(map(len, texts)) <= PEER_LETTERS * len(texts):
            random.seed(1)
            peer = morfessor.BaselineModel()
            peer.load_data([(1, text) for text in texts])
            taken = seconds(peer.train_batch)
            figures |= {"Morfessor": _f1(truth, list(map(peer.segment, texts))), "its seconds": taken}
        yield path.stem, figures


def bits(data: Path, stores: Stores, rng: random.Random) -> Results:
    for path, store in zip(sorted(data.glob("words/*.txt")), stores, strict=False):
        texts = [line.replace(" ", "") for line in lines_of(path)]
        rng.shuffle(texts)
        fed, unseen = texts[len(texts) // 10 :], texts[: len(texts) // 10]
        store.learn(fed, symbols="letters")
        peer = min(_packed(fed + unseen, order) - _packed(fed, order) for order in PPMD_ORDERS)
        yield path.stem, {"share of PPMd's": sum(parsed.bits for parsed in store.parse_many(unseen)) / peer}


def _packed(lines: list[str], order: int) -> int:
    return 8 * len(pyppmd.compress("".join(f"{line}\n" for line in lines).encode(), max_order=order, mem_size=2**26))


def _f1(truth: list[list[str]], found: list[list[str]]) -> float:
    wanted, got = _places(truth), _places(found)
    return 2 * len(wanted & got) / (len(wanted) + len(got))


def _places(sentences: list[list[str]]) -> set[tuple[int, int, int]]:
    places = set()
    for number, sentence in enumerate(sentences):
        edges = itertools.accumulate(map(len, sentence), initial=0)
        places.update((number, start, end) for start, end in itertools.pairwise(edges))
    return places
