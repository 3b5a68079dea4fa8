"""`python -m spstore_cli`."""

from spstore_cli.main import run

run()
