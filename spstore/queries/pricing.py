"""What the values of texts cost under a store's slot models."""

from collections.abc import Sequence

from spstore.db import slots
from spstore.db.connection import Connection
from spstore.symbols.shapes import Shaped
from spstore.templates.templates import Template
from spstore.templates.values import counting, tallies


def value_bits(conn: Connection, store_id: int, shaped: Shaped, templates: Sequence[Template]) -> list[float]:
    """For each text. `templates` has one for each shape."""
    if shaped.values is None:
        return shaped.value_bits
    numbers: dict[str, int] = {}
    homes = [numbers.setdefault(template.id, len(numbers)) for template in templates]
    pools = slots.of_templates(conn, store_id, numbers)
    plans = [
        tallies.plans(" ".join(shape.symbols or ()), template.slots).pooled
        for shape, template in zip(shaped.shapes, templates, strict=True)
    ]
    lines, known = counting.Lines.of(shaped.values, shaped.numbers), [pools.get(id_, "") for id_ in numbers]
    priced = counting.count(lines, plans, homes, known, counting.PRICE)
    return [bits - saved for bits, saved in zip(shaped.value_bits, priced.found.saved.tolist(), strict=True)]
