"""The known word that an unknown one is most like."""

from collections import Counter
from difflib import get_close_matches

import numpy as np

from spstore.grammar.grammar import Grammar

LONGEST = 40  # letters of a word that is looked up
COMPARED = 200  # of the words that share most letters with it: never missing the best against time


class Vocabulary:
    def __init__(self, grammar: Grammar) -> None:
        patterns = (contents for members in grammar.classes.values() for contents in members)
        self.known = {item for contents in patterns for item in contents if isinstance(item, str)}
        self._words = sorted(word for word in self.known if len(word) <= 2 * LONGEST)
        self._lengths = np.fromiter(map(len, self._words), np.int64, len(self._words))
        self._letters = np.frombuffer("".join(self._words).encode("utf-32-le"), np.uint32)
        self._word_of_letter = np.repeat(np.arange(len(self._words)), self._lengths)

    def likest(self, word: str) -> str:
        """The word itself, if none is much like it."""
        if len(word) > LONGEST:
            return word
        shared = np.zeros(len(self._words))
        for letter, count in Counter(word).items():
            held = np.bincount(self._word_of_letter[self._letters == ord(letter)], minlength=len(self._words))
            shared += np.minimum(held, count)
        likeliest = np.argsort(-shared / (self._lengths + len(word)), kind="stable")[:COMPARED]
        return next(iter(get_close_matches(word, [self._words[at] for at in likeliest], 1)), word)
