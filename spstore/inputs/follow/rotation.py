"""Where a log's parts have gone, after a rotation or while nobody was following it."""

import os
import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from spstore.inputs.follow.claims import Claims
from spstore.inputs.follow.parts import HEAD_BYTES, File, Part, Place
from spstore.inputs.layout import uncompressed

COPYING_NS = 10 * 10**9  # how long before a file's truncation its copy may have been made

_DATE = r"(?:\d{4}[-_.]?\d\d[-_.]?\d\d|\d\d[-_.]\d\d[-_.]\d{4})[-_.T\d]*"


def is_rotated(name: str, log: Path) -> bool:
    """Whether a name is one that rotation gives: app.log.1, app.log-20260131, app.1.log, app-20260131.log."""
    stem, suffix = re.escape(log.stem), re.escape(log.suffix)
    after = rf"{stem}{suffix}[-_.](?:\d[-_.T\d]*|old)(?:{suffix})?"
    inside = rf"{stem}(?:\.\d+|[-_.]{_DATE}){suffix}"
    return bool(re.fullmatch(f"{after}|{inside}", uncompressed(name)))


class Listed(NamedTuple):
    modified: int
    path: Path
    inode: int

    @property
    def style(self) -> str:
        """The same for all the files of one log's rotation."""
        return str(self.path.parent / re.sub(r"\d+", "0", uncompressed(self.path.name)))


def relatives(log: Path, folders: Sequence[Path], inodes: Collection[int]) -> list[Listed]:
    """Files named like the log or with one of the inodes, oldest first: beside it, one folder down, or in `folders`."""
    below = [entry for entry in _entries(log.parent) if entry.is_dir(follow_symlinks=False)]
    # A folder with a log of that name holds the rotations of that one.
    places = [log.parent, *folders, *(Path(one) for one in below if not os.path.lexists(Path(one, log.name)))]
    found = {}
    for entry in (entry for place in places for entry in _entries(place)):
        with suppress(FileNotFoundError):
            is_related = entry.name.startswith(log.stem) or entry.inode() in inodes
            if is_related and entry.is_file() and entry.path != str(log):
                found[entry.path] = Listed(entry.stat().st_mtime_ns, Path(entry), entry.stat().st_ino)
    # While a file is being compressed, both are there.
    return sorted(one for name, one in found.items() if uncompressed(name) == name or uncompressed(name) not in found)


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    with suppress(PermissionError, FileNotFoundError), os.scandir(folder) as entries:
        return list(entries)
    return []


class Traced(NamedTuple):
    """The parts, oldest first; the one under the log's own name; and the places after which lines may be lost.

    `past` has the places of the files that were let go, and are still there. `foreign` is the file under the log's
    name if another log is reading it, or that log's file if it is a copy of one.
    """

    parts: list[Part]
    live: Part | None
    since: int
    lost: list[Place]
    past: list[Place]
    foreign: File | None


def trace(
    log: Path, folders: Sequence[Path], known: list[Part], past: list[Place], since: int | None, others: Claims
) -> Traced | None:
    """Find each known part again, and add those that came after. None means that files moved meanwhile.

    Rotated files that were last changed up to `since` are old, and with None all of them are.
    """
    if (target := log.resolve()).parent != log.parent:
        log = target  # a link to a log that is rotated where it lies
    inodes = {place.inode for place in (*past, *(part.place for part in known)) if not place.is_blind}
    search = _Search(log, relatives(log, folders, inodes), since, others)
    traced = None
    try:
        found = search.traced(known, past)
        unmoved = _whereabouts(relatives(log, folders, inodes)) == _whereabouts(search.listed)
        if unmoved and (not found.live or found.live.look()):
            traced = found
        return traced
    except FileNotFoundError:
        return None
    finally:
        search.close_all_but(part.file for part in (traced.parts if traced else []))


def _whereabouts(files: list[Listed]) -> set[tuple[Path, int]]:
    return {(one.path, one.inode) for one in files}


class _Search:
    """Each file is claimed by one part at most. The known parts are left as they are."""

    def __init__(self, log: Path, listed: list[Listed], since: int | None, others: Claims) -> None:
        self.listed = listed
        self._others = others
        self._since = since
        self._log = log
        self._claimed: list[Listed] = []
        self._opened: list[File] = []
        self._live: Part | None = None
        self._live_is_known = False
        self._foreign: File | None = None
        with suppress(FileNotFoundError):
            file = self._open(log)
            self._foreign = others.reading(file)
            if not self._foreign:
                self._live = Part(others.furthest(file) or Place(file.inode), file)
                self._live.look()

    def close_all_but(self, kept: Iterable[File | None]) -> None:
        for file in set(self._opened) - set(kept):
            file.close()

    def traced(self, known: list[Part], past: list[Place]) -> Traced:
        parts, lost = [], []
        for part in known:
            if not part.file and self._others.have_taken_over(part.place):
                continue
            if found := self._again(part, was_live=part is known[-1]):
                parts.append(found)
            elif not part.place.is_blind:
                parts.append(Part(part.place._replace(done=True), None))
                if not part.place.done:
                    lost.append(part.place)
        if self._live and self._live.file:
            # A copy may have the inode of a part that it replaced, and then both fit it.
            parts = [part for part in parts if part is self._live or part.file is not self._live.file]
            if not self._live.place.offset and (original := self._others.original(self._live.file)):
                parts = [part for part in parts if part is not self._live]
                self._live, self._foreign = None, original
        since = self._since
        if since is None:
            since = max((one.modified for one in self._claimed or self.listed), default=0)
        missed = [] if self._live_is_known else self._missed(since)

        # A log that was empty left no bytes to look for. Only an older file shows that none since has been deleted.
        if len(known) > 1 and known[-1].place.is_blind and not known[-1].file:
            all_there = any(one.modified <= since and is_rotated(one.path.name, self._log) for one in self.listed)
            if missed and not all_there:
                lost.append(known[-1].place)

        parts += missed
        if self._live and not self._live_is_known:
            parts.append(self._live)
        there = {one.inode for one in self.listed}
        past = [place for place in past if place.inode in there]
        since = max([since, *(one.modified for one in self._claimed)])
        return Traced(parts, self._live, since, lost, past, self._foreign)

    def _again(self, part: Part, was_live: bool) -> Part | None:
        place, live = part.place, self._live and self._live.file
        if place.replaced:  # any other file that fits it has come from the copy, which is a part of its own
            return Part(place, part.file) if part.file else None
        if live and live.inode == place.inode:
            if place.is_blind:
                return None
            if live.fits(place):
                return self._as_live(place, live)
        held = Part(place, part.file)
        if held.file and (held.file.is_compressed or held.look()):
            rotated = self._rotated(held.place)  # so that its new name, or its packed copy, is taken for no other part
            if was_live and rotated and rotated.file and rotated.file.goes_on_from(held.file):
                return rotated  # a longer copy took its place, and has been rotated already
            if was_live and live and not rotated and live.replaces(held.file, place):
                self._live, self._live_is_known = Part(held.place._replace(inode=live.inode), live), False
                held.place = held.place._replace(replaced=True)
                if held.file.is_copy_of(live):  # it is left only what a writer may yet add
                    end = held.file.stat().st_size
                    held.place = held.place._replace(offset=end, mark=held.file.mark(end), done=True)
            return held
        found = self._rotated(place)
        if not found and live and not (place.done or place.is_blind) and live.fits(place):
            return self._as_live(place, live)
        return found

    def _as_live(self, place: Place, file: File) -> Part:
        self._live, self._live_is_known = Part(place._replace(inode=file.inode), file), True
        return self._live

    def _rotated(self, place: Place) -> Part | None:
        """The file that was renamed, or else a copy of it, compressed or not."""
        shorter = None
        for one in self._likeliest(place):
            with suppress(OSError):
                file = self._open(one.path)
                if self._others.reading(file):
                    continue
                if file.fits(place):
                    self._claimed.append(one)
                    return Part(place._replace(inode=file.inode, modified=one.modified), file)
                is_recent = one.modified > place.modified - COPYING_NS
                is_likely = one.inode == place.inode or self._is_named(one)
                if not shorter and is_recent and is_likely and file.falls_short_of(place):
                    shorter = one
                file.close()
        if shorter is None:
            return None
        self._claimed.append(shorter)  # copied before the last lines that were read, so it holds nothing new
        return Part(place._replace(done=True), None)

    def _likeliest(self, place: Place) -> list[Listed]:
        def is_itself(one: Listed) -> bool:
            return one.inode == place.inode and uncompressed(one.path.name) == one.path.name

        def may_be_copy(one: Listed) -> bool:
            named = self._is_named(one) or (place.offset > HEAD_BYTES and not place.done)
            has_no_news = place.done and one.modified <= min(place.modified, self._since or 0)
            return named and not place.is_blind and not has_no_news

        found = [one for one in self.listed if one not in self._claimed and (is_itself(one) or may_be_copy(one))]
        return sorted(found, key=lambda one: (not is_itself(one), one.modified < place.modified))

    def _is_named(self, one: Listed) -> bool:
        """As a copy of the log usually is. Any other may be a log of its own, with the same banner."""
        return one.path.name.startswith(self._log.name) or is_rotated(one.path.name, self._log)

    def _missed(self, since: int) -> list[Part]:
        """Whole parts that came and went unseen."""
        styles = {one.style for one in self._claimed}
        parts = []
        for one in self.listed:
            if one.modified <= since or one in self._claimed or not is_rotated(one.path.name, self._log):
                continue
            if styles and one.style not in styles:
                continue
            file, live = self._open(one.path), self._live and self._live.file
            is_being_copied_to = live and file.is_copy_of(live)
            if not (is_being_copied_to or self._others.reading(file) or self._others.furthest(file)):
                self._claimed.append(one)
                parts.append(Part(Place(file.inode), file))
        return parts

    def _open(self, path: Path) -> File:
        self._opened.append(File(path))
        return self._opened[-1]
