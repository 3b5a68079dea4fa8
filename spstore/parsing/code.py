"""The code of a parse (SP70 3.4.1), and the way back from it.

`@7.5f0c2a91be %1 #1 #4 #0 s l e e p *42` is generation 7 and a fingerprint; the root class; a discrimination symbol for
each step, where `#0` is spelled out; then any log values. The fingerprint covers the patterns used and the values, so
another grammar's code, or one that was cut short, is refused rather than read as another text.
"""

import json
import re
from collections import deque
from collections.abc import Sequence
from hashlib import blake2b

from spstore.errors import InputError
from spstore.grammar.grammar import Grammar, Member, Symbols, references
from spstore.grammar.parse import Parse
from spstore.grammar.pattern import escape, unescape
from spstore.grammar.steps import symbols_of
from spstore.parsing.tree import SPELLED, number_of

_HEAD = re.compile(r"\s*@([0-9]{1,18})\.")
_STEP = re.compile(r"#([0-9]{1,18})")
_VALUE = "*"


def encode(grammar: Grammar, generation: int, parse: Parse, values: Sequence[str] = ()) -> str:
    code = [_head(generation, parse.steps, values), f"%{grammar.root}"]
    for member in parse.steps:
        number = number_of(grammar, member)
        code.append(f"#{number}")
        if number == SPELLED:
            code += (escape(str(symbol)) for symbol in member.contents)
    return " ".join([*code, *(_VALUE + escape(value) for value in values)])


def generation_of(code: str) -> int | None:
    """None if this is not the code of a parse."""
    found = _HEAD.match(code)
    return int(found[1]) if found else None


def decode(grammar: Grammar, generation: int, code: str) -> tuple[Symbols, tuple[str, ...]]:
    """The sequence and the values that a code stands for."""
    made_in = generation_of(code)
    if made_in is not None and made_in != generation:
        raise InputError(f"That code is from generation {made_in}, and this is {generation}. Parse the text again.")
    names = code.split()
    values = tuple(unescape(name[1:]) for name in names if name.startswith(_VALUE))
    steps = _steps(grammar, deque(name for name in names[2:] if not name.startswith(_VALUE)))
    if not steps or names[:2] != [_head(generation, steps, values), f"%{grammar.root}"]:
        raise InputError("That code is damaged, or is from another store. Give all of the code that `parse` printed.")
    return symbols_of(steps), values


def _head(generation: int, steps: Sequence[Member], values: Sequence[str]) -> str:
    return f"@{generation}.{blake2b(json.dumps([steps, values]).encode(), digest_size=5).hexdigest()}"


def _steps(grammar: Grammar, names: deque[str]) -> list[Member] | None:
    """The members that the names choose, if they make exactly one whole alignment."""
    patterns = {number: contents for contents, number in grammar.numbers.items()}
    steps: list[Member] = []
    unfilled = [grammar.root]
    while unfilled:
        found = _STEP.fullmatch(names.popleft()) if names else None
        if not found or ((number := int(found[1])) != SPELLED and number not in patterns):
            return None
        spelled = []
        while number == SPELLED and names and not names[0].startswith("#"):
            spelled.append(unescape(names.popleft()))
        contents = tuple(spelled) if number == SPELLED else patterns[number]
        steps.append(Member(unfilled.pop(), contents))
        unfilled += reversed(references(contents))
    return None if names else steps
