"""The process that answers questions from SQL."""

import threading
import time
from contextlib import closing, suppress
from datetime import timedelta
from functools import partial
from multiprocessing.connection import Connection

from spstore import Database, SpstoreError, Store
from spstore.questions import BATCH, Answerer
from spstore.server.health import Complaints
from spstore.server.open_stores import OpenStores
from spstore.server.settings import Settings

ANNOUNCE_S = 1.0
PRESENT = timedelta(seconds=6)  # how long `spstore.ask` trusts a server that has gone, against one that is only slow
POLL_S, BUSY_POLL_S = 0.5, 0.02  # behind a pooler there is no wake-up, so it looks more often while questions come
BUSY_S = 2.0
RETRY_S = 1.0


def announce_start(settings: Settings) -> None:
    """On a busy machine, the process takes longer to start than `spstore.ask` waits for a sign of it."""
    with closing(Database(settings.db)) as db:
        Answerer(db, partial(Store, db), settings.stores).announce(PRESENT)


def answer_for_ever(settings: Settings, _parent: Connection) -> None:
    db = Database(settings.db, connections=3)  # for the questions in hand, their matches, and the announcements
    stores = OpenStores(db)
    answerer = Answerer(db, stores.__getitem__, settings.stores)
    threading.Thread(target=_keep_announcing, args=[answerer, stores], daemon=True).start()
    complaints = Complaints()
    while True:
        try:
            _answer_connected(answerer)
        except SpstoreError as error:
            complaints.tell(f"Questions from SQL must wait: {error}")
            time.sleep(RETRY_S)


def _answer_connected(answerer: Answerer) -> None:
    with answerer.listening() as wait:
        busy_until = 0.0
        while True:
            answered = answerer.answer()
            if answered:
                busy_until = time.monotonic() + BUSY_S
            if answered == BATCH:
                wait(0)
            else:
                wait(BUSY_POLL_S if time.monotonic() < busy_until else POLL_S)


def _keep_announcing(answerer: Answerer, stores: OpenStores) -> None:
    """In a thread of its own, so that a long first match is not taken for an absent server."""
    while True:
        with suppress(SpstoreError):  # the other thread tells of it
            answerer.announce(PRESENT)
        stores.let_go()
        time.sleep(ANNOUNCE_S)
