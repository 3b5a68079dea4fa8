"""The modules that `--help` must do without, each imported when it is first used."""

from typing import TYPE_CHECKING

from spstore.lazy import lazily

if TYPE_CHECKING:
    from importlib import metadata as metadata

    from rich import cells as cells
    from rich import console as console
    from rich import progress as progress

    from spstore import store as store
    from spstore.db import address as address
    from spstore.db import connection as connection
    from spstore.db import embedded as embedded
    from spstore.grammar import costs as costs
    from spstore.inputs import feeding as feeding
    from spstore.parsing import draw as draw
    from spstore.parsing import readable as readable
    from spstore.parsing import svg as svg
    from spstore.report import outline as outline
    from spstore.report import page as page
    from spstore.server import service as service

__getattr__ = lazily(
    {
        "importlib": "metadata",
        "rich": "cells console progress",
        "spstore": "store",
        "spstore.db": "address connection embedded",
        "spstore.grammar": "costs",
        "spstore.inputs": "feeding",
        "spstore.parsing": "draw readable svg",
        "spstore.report": "outline page",
        "spstore.server": "service",
    }
)
