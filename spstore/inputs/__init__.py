"""Reading records from text, gzip, CSV, TSV and JSON Lines: whole files, pipes, and files that grow."""

from spstore.inputs.files import read
from spstore.inputs.layout import Layout

__all__ = ["Layout", "read"]
