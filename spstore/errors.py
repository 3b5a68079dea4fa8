"""The errors that spstore raises on purpose. Each message is one line that says what to do."""


class SpstoreError(Exception):
    """The base of them all."""


class InputError(SpstoreError):
    """A file, record, query, pattern or code cannot be used as given. Nothing was changed."""


class StoreError(SpstoreError):
    """The store is missing, empty, or not in a state to do what was asked."""


class NoStoreError(StoreError):
    """There is no store of that name."""


class DatabaseError(SpstoreError):
    """PostgreSQL cannot be started or reached, or refuses the request.

    `passing` is true if the same request may succeed later: the server is away, read-only, busy or short of something.
    `sqlstate` is PostgreSQL's code for the error, if it gave one.
    """

    def __init__(self, message: str, *, passing: bool = False, sqlstate: str = "") -> None:
        super().__init__(message)
        self.passing = passing
        self.sqlstate = sqlstate


def described(error: Exception) -> str:
    """Ours say enough by themselves. Any other needs its name."""
    return str(error) if isinstance(error, SpstoreError) else f"{type(error).__name__}: {error}"
