from collections.abc import Iterator

import pytest

from spstore import Store


@pytest.fixture
def store(database: str, store_name: str) -> Iterator[Store]:
    """A store that is still to be made."""
    with Store(database, store_name) as opened:
        yield opened
