"""One log, read in order through all its parts."""

import json
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from spstore.inputs.follow.claims import Claims
from spstore.inputs.follow.parts import File, Part, Place
from spstore.inputs.follow.rotation import trace
from spstore.inputs.layout import Layout

KEPT_PARTS = 5  # watched for a writer that goes on with a renamed file; each holds a descriptor
LINGER_S = 300  # a deleted file is watched until it has been quiet for so long, and takes up disk until then


class Piece(NamedTuple):
    """Whole lines, the position after them, and a sentence for each gap before them."""

    data: bytes
    position: str
    gaps: list[str]


class _Position(NamedTuple):
    since: int | None
    parts: list[Place]
    past: list[Place]


class Tail:
    """Goes on from a saved position. With none, rotated files changed after `since` (in ns) are read as well."""

    def __init__(
        self,
        path: Path,
        layout: Layout,
        saved: str | None,
        folders: Sequence[Path] = (),
        since: int | None = None,
        others: Claims | None = None,
    ) -> None:
        self._path = path
        self._layout = layout
        self._folders = folders
        self._others = others or Claims()
        self._since, places, self._past = _loaded(saved) if saved else _Position(since, [], [])
        self._parts = [Part(place, None) for place in places]
        self._live: Part | None = None
        self._foreign: File | None = None
        self._stamp = 0, 0, 0  # shows whether a copy of another log's file has changed
        self._traced = False
        self._position = saved
        self._gaps: list[str] = []

    @property
    def is_gone(self) -> bool:
        return self._traced and not self._foreign and not any(part.file for part in self._parts)

    @property
    def since(self) -> int | None:
        """The rotated files that were last changed up to then have been read, or passed over as old."""
        return self._since

    @property
    def parts(self) -> list[Part]:
        """With those that were let go, so that they are known under whatever name they turn up."""
        return [*(Part(place, None) for place in self._past), *self._parts]

    def close(self) -> None:
        for part in self._parts:
            part.close()

    def watch(self) -> None:
        """Get hold of every part before it can be deleted. This reads next to nothing."""
        if self._traced and self._is_unchanged():
            self._since = max(self._since or 0, self._live.place.modified if self._live else 0)
            return
        self._traced = False
        if traced := trace(self._path, self._folders, self._parts, self._past, self._since, self._others):
            for part in self._parts:
                if not any(part.file is other.file for other in traced.parts):
                    part.close()
            self._parts, self._live, self._since, self._traced = traced.parts, traced.live, traced.since, True
            self._past, self._foreign = traced.past, traced.foreign
            for place in traced.lost:
                self._note_gap(place, "it was truncated, rotated or deleted, and no copy was found (see --rotated)")

    def pieces(self) -> Iterator[Piece]:
        """What there is to read, oldest first. The caller may stop at any piece."""
        if not self._traced:
            return
        for part in self._parts:
            while part.file:
                if data := self._read(part):
                    yield self._piece(data)
                if not part.is_behind or part.place.done:
                    break
        self._let_go()
        position = self._position
        piece = self._piece(b"")
        if piece.gaps or piece.position != position:
            yield piece

    def _is_unchanged(self) -> bool:
        try:
            found = self._path.stat()
        except FileNotFoundError:
            return self._live is None and self._all_fit()
        if self._foreign:
            stamp, self._stamp = self._stamp, (found.st_ino, found.st_size, found.st_mtime_ns)
            is_same = self._foreign.inode == found.st_ino or stamp == self._stamp
            return self._foreign.is_open and is_same and self._all_fit()
        if not self._live or self._live.place.inode != found.st_ino:
            return False
        if self._live.place.is_blind and self._live.place.modified != found.st_mtime_ns:
            return False  # it may have been filled, copied and emptied again
        return self._all_fit()

    def _all_fit(self) -> bool:
        return all(part.look() for part in self._parts if part.file and not part.file.is_compressed)

    def _read(self, part: Part) -> bytes:
        try:
            if part.place.is_blind and part is not self._live:
                part.look()
            return part.read(self._layout, rotated=part is not self._live)
        except OSError as error:
            if not (part.file and part.file.is_compressed):
                raise
            self._note_gap(part.place, f"in {part.file.path.name}, {error}")
            part.place = part.place._replace(done=True)
            return b""

    def _let_go(self) -> None:
        old = [part for part in self._parts[:-KEPT_PARTS] if part.place.done]
        for part in self._parts:
            if part.file and part.place.done:
                found = part.file.stat()
                forsaken = not found.st_nlink and time.time() - found.st_ctime > LINGER_S
                if part in old or part.file.is_compressed or forsaken:
                    self._since = max(self._since or 0, found.st_mtime_ns)
                    if found.st_nlink and not part.file.is_compressed:
                        self._past.append(part.place)
                    part.close()
        self._parts = [part for part in self._parts if part not in old]

    def _note_gap(self, place: Place, cause: str) -> None:
        self._gaps.append(f"lines of {self._path} after byte {place.offset:,} may be lost: {cause}")

    def _piece(self, data: bytes) -> Piece:
        self._position = json.dumps(_Position(self._since, [part.place for part in self._parts], self._past)._asdict())
        gaps, self._gaps = self._gaps, []
        return Piece(data, self._position, gaps)


def _loaded(saved: str) -> _Position:
    found = json.loads(saved)
    if isinstance(found, list):  # format 1 kept one place
        return _Position(None, [Place(*found)], [])
    parts, past = ([Place(*place) for place in found.get(name, [])] for name in ("parts", "past"))
    return _Position(found["since"], parts, past)
