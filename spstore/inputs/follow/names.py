"""The logs that some names and patterns stand for."""

import glob
import logging
import os
import stat
from collections.abc import Sequence
from pathlib import Path

from spstore.errors import InputError
from spstore.files import STDIN, named_errors
from spstore.inputs.files import full_path
from spstore.inputs.follow.rotation import is_rotated
from spstore.inputs.layout import Layout, uncompressed

log = logging.getLogger(__name__)


class Names:
    """A file with a rotated one's name is left out until it is taken, for its lines are most likely another log's."""

    def __init__(self, names: Sequence[str], layout: Layout) -> None:
        if layout.skip or not "a\n".encode(layout.encoding).endswith(b"a\n"):
            raise InputError("--follow takes neither --skip nor an encoding such as UTF-16.")
        self._patterns = [name for name in names if glob.escape(name) != name and not os.path.lexists(name)]
        self._given = [name for name in names if name not in self._patterns]
        self._logs: set[Path] = set()
        self._judged: set[Path] = set()
        for name in names:
            with named_errors(name):
                if name == STDIN or (name in self._given and not stat.S_ISREG(Path(name).stat().st_mode)):
                    raise InputError("--follow reads files; a pipe is read as it comes without it")
                if layout.format_of(name) not in ("text", "jsonl"):
                    raise InputError("--follow reads text or JSON Lines; for other lines, use --format text")
        if not self.logs():
            if self._given:
                raise InputError(f"{self._given[0]}: a compressed file does not grow; feed it without --follow")
            log.warning("No file matches %s yet.", " or ".join(self._patterns))

    def logs(self) -> list[Path]:
        """Those that are there now."""
        matches = (name for pattern in self._patterns for name in glob.iglob(pattern, recursive=True))  # noqa: PTH207
        found = {full_path(name) for name in (*self._given, *matches) if os.path.isfile(name)}  # noqa: PTH113
        for path in sorted(found - self._judged):
            if uncompressed(path.name) == path.name and not any(came_from(path, one) for one in found | self._logs):
                self._logs.add(path)
        self._judged = found
        return sorted(found & self._logs)

    def left_out(self) -> list[Path]:
        """Those that `logs` last left out, and that could grow."""
        return sorted(path for path in self._judged - self._logs if uncompressed(path.name) == path.name)

    def take(self, path: Path) -> None:
        self._logs.add(path)


def came_from(path: Path, log: Path) -> bool:
    if not (path.name.startswith(log.stem) and is_rotated(path.name, log)):
        return False
    return path.parent == log.parent or (path.parent.parent == log.parent and not path.with_name(log.name).exists())
