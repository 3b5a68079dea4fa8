"""What other logs have of a file. A file that is renamed may pass from one log to another, and is read by just one."""

import os
from collections.abc import Callable, Iterable

from spstore.inputs.follow.parts import HEAD_BYTES, File, Part, Place


class Claims:
    """`parts` gives all that those logs have now, open or not."""

    def __init__(self, parts: Callable[[], Iterable[Part]] = list) -> None:
        self._parts = parts

    def reading(self, file: File) -> File | None:
        """The same file, as one of them has it open."""
        held = (part.file for part in self._parts() if part.file and part.file.inode == file.inode)
        return next((other for other in held if os.path.samestat(other.stat(), file.stat())), None)

    def original(self, file: File) -> File | None:
        """One that they have open, if the file is so far a copy of it, and lies beside it under a like name."""
        held = (part.file for part in self._parts() if part.file and not part.file.is_compressed)
        beside = (other for other in held if other.path.parent == file.path.parent)
        named = (other for other in beside if file.path.name.startswith(other.path.stem))
        return next((other for other in named if file.stat().st_size > HEAD_BYTES and file.is_copy_of(other)), None)

    def furthest(self, file: File) -> Place | None:
        """Where to go on in a file that they have had."""
        places = [part.place for part in self._parts() if file.is_of(part.place)]
        return max(places, key=lambda place: place.offset, default=None)

    def have_taken_over(self, place: Place) -> bool:
        """Whether one of them reads the file of this place, or has read further in it."""
        for part in self._parts():
            if part.place.inode == place.inode and not place.is_blind:
                if part.file and not part.file.is_compressed and part.file.is_of(place):
                    return True
                if part.place.head == place.head and part.place.offset > place.offset:
                    return True
        return False

    def cover(self, file: File) -> bool:
        """Whether one of them reads the file, or what it is a copy of."""
        for part in self._parts():
            if part.file and not part.file.is_compressed and file.is_copy_of(part.file):
                return True
            place = part.place
            if file.inode != place.inode and not place.is_blind and (file.fits(place) or file.falls_short_of(place)):
                return True
        return False
