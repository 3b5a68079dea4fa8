"""Questions from SQL, their answers, and who is there to answer them."""

from collections.abc import Collection, Sequence
from datetime import timedelta
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import func, null, select
from sqlalchemy.dialects.postgresql import insert

from spstore import jsontext
from spstore.db.connection import Connection, driver
from spstore.db.schema import answerers, questions

CHANNEL = "spstore_questions"
EXPIRED_A_STEP = 5000  # a short transaction against how soon a large join is cleared away


class Question(NamedTuple):
    """`awaited`: it comes from `spstore.ask`, which wants a `reply` and no rows."""

    id: int
    store: str
    text: str
    top: int
    records: int
    filter: Any
    awaited: bool


class Found(NamedTuple):
    question_id: int
    record_id: int
    rank: int
    probability: float
    bits_saved: float


class Answered(NamedTuple):
    id: int
    reply: object = None
    error: str | None = None


# These go straight to the driver, for `spstore.ask` waits for both.
_CLAIM = f"SELECT {', '.join(Question._fields)} FROM spstore.claim_questions(%s, %s, %s, %s)"
# An answer that a crash loses is made again, for its question then still waits.
_SAVE = "SELECT spstore.save_answers(%s, %s), set_config('synchronous_commit', 'off', true)"


def claim(conn: Connection, stores: Collection[str], limit: int, *, awaited: bool, after: str = "") -> list[Question]:
    """Waiting questions of the stores whose names come after that one. Others pass over them until the commit."""
    return [Question(*row) for row in driver(conn).execute(_CLAIM, (list(stores), awaited, after, limit))]


def save(conn: Connection, answered: Sequence[Answered], found: Sequence[Found]) -> None:
    driver(conn).execute(_SAVE, (jsontext.dumps(answered), jsontext.dumps(found)))


def withdraw_replies(conn: Connection, store: str) -> None:
    """A reply that has not been collected may hold a record that is being forgotten, so it is made again."""
    held = questions.update().where(questions.c.store == store, questions.c.reply.is_not(None))
    conn.execute(held.values(reply=null(), answered_at=None))


def expire(conn: Connection) -> None:
    old = select(questions.c.id).where(questions.c.expires_at < func.now()).order_by(questions.c.expires_at)
    ids = func.array(old.limit(EXPIRED_A_STEP).with_for_update(skip_locked=True).scalar_subquery())
    conn.execute(questions.delete().where(questions.c.id == func.any(ids)))
    conn.execute(answerers.delete().where(answerers.c.present_until < func.now()))


def announce(conn: Connection, answerer: UUID, stores: Collection[str], time: timedelta) -> None:
    """Say that questions to these stores will be answered for that long."""
    until = func.now() + time
    new = insert(answerers).values(id=answerer, stores=list(stores), present_until=until)
    conn.execute(new.on_conflict_do_update(constraint=answerers.primary_key, set_={"present_until": until}))
