"""Reading records from text, CSV, TSV and JSON: whole files, pipes, and files that grow."""

from spstore.inputs.files import read
from spstore.inputs.layout import Layout

__all__ = ["Layout", "read"]
