"""`export`: Old as text."""

from spstore.db import authored, corrections, old, stores
from spstore.db.connection import Connection, Database
from spstore.errors import InputError, StoreError
from spstore.learner.collecting import seldom_collecting
from spstore.notation import notation, pcfg
from spstore.notation.knowledge import together
from spstore.notation.notation import Knowledge


def whole_old(conn: Connection, store: stores.StoreRow, *, tidy: bool = False) -> Knowledge:
    """The authored patterns and the best grammar; if `tidy`, numbered afresh and with the user's names for classes.

    Stored numbers never change their meaning, so neither does a code that is made of them. Nor are they ever words.
    """
    knowledge, numbers = authored.read(conn, store.id)
    if tidy:
        names = corrections.class_names(conn, store.id)
        numbers = {name: cls for cls, name in names.items() if cls not in numbers.values()} | numbers
    if grammar := old.grammar(conn, store.id):
        knowledge = together(knowledge, numbers, grammar, tidy=tidy)
    if not knowledge.patterns:
        raise StoreError(f"The store {store.name!r} has no patterns yet. Run `spstore load FILE` or `spstore learn`.")
    return knowledge


@seldom_collecting()
def export(db: Database, name: str, form: str) -> str:
    if form not in ("notation", "pcfg"):
        raise InputError(f"The formats are notation and pcfg; not {form!r}.")
    with db.snapshot() as conn:
        store = stores.find(conn, name)
        if form == "notation":
            lines = notation.lines_of(whole_old(conn, store, tidy=True)._replace(symbols=store.symbols))
        elif grammar := old.grammar(conn, store.id):
            lines = pcfg.productions(grammar.tidied())
        else:
            raise StoreError(f"The store {name!r} has no grammar. Run `spstore learn`, or load a file with @root.")
    return "".join(line + "\n" for line in lines)
