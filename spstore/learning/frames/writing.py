"""Writing frames as patterns and classes, in the shape that `templates.slots` reads."""

from collections.abc import Hashable, Iterator
from itertools import chain, count

from spstore.grammar.grammar import Contents, Member, Steps, Symbols
from spstore.learning.frames.forms import Form, Frame, Line
from spstore.learning.old import ROOT
from spstore.symbols.log_tokens import is_glued, is_value, is_word
from spstore.templates.slots import Role, role_of


class Writer:
    """Slots share a class if the same words lead up to them, or if they hold the same few values."""

    def __init__(self, next_class: int) -> None:
        self._unused = count(next_class)
        self._vouched: set[int] = set()  # slots whose few words would be taken for ones that were spelled out
        self._classes: dict[Hashable, int] = {}

    def next_class(self) -> int:
        return next(self._unused)

    def codes(self, frame: Frame, head: int | None) -> Iterator[tuple[Line, Steps]]:
        """Each line's code. With a `head`, so many items are the root's pattern, and the rest a message under it."""
        contents = tuple(self._item(frame, item) for item in range(len(frame.form)))
        slots = [(item, cls) for item, cls in enumerate(contents) if isinstance(cls, int)]
        root = Member(ROOT, contents)
        message: Steps = ()
        if head is not None:
            messages = self._class(("messages", contents[:head]))
            root, message = Member(ROOT, (*contents[:head], messages)), (Member(messages, contents[head:]),)
        split = sum(item < (head or 0) for item, _ in slots)
        for line in frame.lines:
            fillers = [self._filler(cls, line.cell(item)) for item, cls in slots]
            yield line, (root, *chain(*fillers[:split], message, *fillers[split:]))

    def _item(self, frame: Frame, item: int) -> str | int:
        if not is_value(frame.form[item]):
            return frame.form[item]
        cells = frozenset(line.cell(item) for line in frame.lines)
        if any(is_word(symbol) for cell in cells for symbol in cell):
            spacings = frozenset(is_glued(cell[0]) if cell else None for cell in cells)
            is_plain = len(cells) == 1 or Role.OPEN in role_of(cells, events=True)
            cls = self._class(("words", _lead(frame.form, item), spacings, is_plain))
            if not is_plain:
                self._vouched.add(cls)
            return cls
        if len(cells) > 1 or len(frame.lines[0].cell(item)) != 1:
            return self._class(("values", cells))
        return frame.lines[0].cell(item)[0]

    def _filler(self, cls: int, cell: Symbols) -> Steps:
        """A value that could be taken for spelled wording is in a class of its own, within the slot's."""
        if (len(cell) == 1 and cls not in self._vouched) or not any(map(is_word, cell)):
            return (Member(cls, cell),)
        phrases = self._class(("phrases", cls))
        return Member(cls, (phrases,)), Member(phrases, cell)

    def _class(self, name: Hashable) -> int:
        if name not in self._classes:
            self._classes[name] = next(self._unused)
        return self._classes[name]


def _lead(form: Form, item: int) -> Contents:
    """The items from the last word before this one."""
    start = max((at for at in range(item) if is_word(form[at])), default=0)
    return form[start:item]
