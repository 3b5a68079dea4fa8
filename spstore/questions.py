"""Answering what SQL clients ask through `spstore.ask` and the table `questions`. `serve` does this for you."""

import uuid
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager
from datetime import timedelta
from itertools import groupby

from spstore.db import questions
from spstore.db.connection import Database
from spstore.db.questions import Answered, Found, Question
from spstore.errors import DatabaseError, described
from spstore.results import Answer
from spstore.store import Store

BATCH = 50  # shared trips to the database, against how long `spstore.ask` may wait behind a join


class Answerer:
    """Answers for the stores named, or for all. `opened` gives a store by name, and should keep it open."""

    def __init__(self, db: Database, opened: Callable[[str], Store], stores: Collection[str] = ()) -> None:
        self._db, self._opened, self._stores = db, opened, stores
        self._id = uuid.uuid4()
        self._last_store = ""

    def listening(self) -> AbstractContextManager[Callable[[float], bool]]:
        """A function that waits up to so many seconds for a question. It is only a wake-up: poll as well."""
        return self._db.listening(questions.CHANNEL)

    def announce(self, time: timedelta) -> None:
        """Let `spstore.ask` count on this answerer for that long, and clear away some of what has expired."""
        with self._db.connection() as conn:
            questions.announce(conn, self._id, self._stores, time)
            questions.expire(conn)

    def answer(self) -> int:
        """Answer one batch, and say how many. Calls of `spstore.ask` go first, and then each store has its turn."""
        with self._db.transaction() as conn:
            batch = questions.claim(conn, self._stores, BATCH, awaited=True)
            if not batch:
                batch = questions.claim(conn, self._stores, BATCH, awaited=False, after=self._last_store)
                if not batch and self._last_store:
                    batch = questions.claim(conn, self._stores, BATCH, awaited=False)
                self._last_store = batch[-1].store if batch else ""
            answered: list[Answered] = []
            found: list[Found] = []
            # Filters are compared as written, for 1 is equal to True.
            for _, alike in groupby(batch, lambda one: (one.store, one.top, one.records, repr(one.filter))):
                for question, answer in self._answers(list(alike)):
                    if isinstance(answer, str):
                        answered.append(Answered(question.id, error=answer))
                    elif question.awaited:
                        answered.append(Answered(question.id, reply=answer))
                    else:
                        answered.append(Answered(question.id))
                        found += _rows(question, answer)
            if batch:
                questions.save(conn, answered, found)
        return len(batch)

    def _answers(self, alike: list[Question]) -> list[tuple[Question, Answer | str]]:
        """Each question with its answer, or with why it has none. One that fails takes no other with it."""
        first = alike[0]
        try:
            store, texts = self._opened(first.store), [one.text for one in alike]
            found = store.match_many(texts, top=first.top, records=first.records, where=first.filter or {})
            return [(one, Answer(one.text, None, matches)) for one, matches in zip(alike, found, strict=True)]
        except Exception as error:
            if isinstance(error, DatabaseError) and error.passing:
                raise
            if len(alike) > 1:
                return [pair for one in alike for pair in self._answers([one])]
            return [(first, described(error))]


def _rows(question: Question, answer: Answer) -> Iterator[Found]:
    for rank, match in enumerate(answer.matches, 1):
        for record in match.records:
            yield Found(question.id, record.id, rank, match.probability, match.bits_saved)
