"""Finding the slots of messages: the places where frames differ, when their other words are the same."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse, islice, pairwise

from spstore.learning.frames.evidence import FAMILIAR, Fillers, Signs, are_values
from spstore.learning.frames.forms import LONGEST, Form, Frame, Span, blank_for, united
from spstore.learning.frames.keys import Keys, is_key, wording
from spstore.learning.frames.sites import Place, Places, Site, phrases, single_items
from spstore.symbols.log_tokens import bare, is_value, is_word
from spstore.templates.conventions import LONGEST_VALUE, is_level

ROUNDS = 12  # each gives a frame one more slot: time against lines with many slots of few words
BRISK = 0.9  # while a step leaves less than this share of the frames, the less sure steps after it wait
MOST_LAYOUTS = 20  # sets of slots that a frame is tried against, among frames of its length
FIT = 2 / 3  # of the words that follow the same start, the share that must vary. Else messages start there

_NO_FILLERS = Fillers({})


def with_slots(frames: list[Frame], keys: Keys, least_gain: float) -> list[Frame]:
    """The frames with a blank for each slot. It stops when a round removes no more than that share of the frames."""
    too_long = [frame for frame in frames if len(frame.form) > LONGEST]
    frames = [frame for frame in frames if len(frame.form) <= LONGEST]
    survey = _Survey(frames, keys)
    for _ in range(ROUNDS):
        size = len(survey.frames)
        for step in (_Survey.by_one_word, _Survey.by_rare_words, _Survey.by_phrases, _Survey.by_layouts):
            if len(frames := step(survey)) < len(survey.frames):
                survey.look_at(frames)
            if len(frames) < BRISK * size:
                break
        if size - len(frames) <= least_gain * size:
            break
    return frames + too_long


class _Survey:
    """What some frames show of their words."""

    def __init__(self, frames: list[Frame], keys: Keys) -> None:
        self._keys = keys
        self._singles, self._phrases = Places(single_items), Places(phrases)
        self._slots: dict[Frame, dict[int, set[str]]] = {}
        self.look_at(frames)

    def look_at(self, frames: list[Frame]) -> None:
        """In place of the earlier ones, of which most are among them."""
        self.frames = frames
        self._places = self._singles.among(frames)
        self._slots = {frame: self._slots[frame] if frame in self._slots else _word_slots(frame) for frame in frames}
        self._values = {word for slots in self._slots.values() for words in slots.values() for word in words}
        fixed: defaultdict[str, int] = defaultdict(int)  # the places where a word has no alternative, less the others
        following: defaultdict[int, set[str]] = defaultdict(set)
        varying: defaultdict[int, set[str]] = defaultdict(set)
        for place, sites in self._places.items():
            item = bare(sites[0].frame.form[sites[0].start])
            if len(sites) > 1 and len(items := {bare(site.frame.form[site.start]) for site in sites}) > 1:
                varying[place.before] |= items
                for item in items:
                    fixed[item] -= 1
            else:
                following[place.before].add(item)
                fixed[item] += 1
        self._wording = {word for word, places in fixed.items() if places >= 0}
        self._branching = {at for at, items in varying.items() if len(items) < FIT * len(items | following[at])}

    def by_one_word(self) -> list[Frame]:
        """Where frames differ in one word."""
        found = []
        for place, sites in self._places.items():
            if len(sites) > 1 and not all(site.is_blank for site in sites):
                fillers = _fillers(sites)
                if fillers.size >= FAMILIAR and are_values(fillers, self._signs(sites[0], fillers, place)):
                    found.append(sites)
        return self._blanked(found)

    def by_rare_words(self) -> list[Frame]:
        """Where frames differ in several words at once, so that no two need differ in just one."""
        alike: defaultdict[tuple[Form, tuple[int, ...]], dict[Frame, None]] = defaultdict(dict)
        for group in _neighbourhoods(self.frames):
            having = Counter(chain.from_iterable(set(frame.form) for frame in group))
            for frame in group:
                for items in _rarest(frame.form, having):
                    alike[_without(frame.form, items), items][frame] = None
        changed: dict[Frame, Frame] = {}
        for (_, items), frames in alike.items():
            if len(frames) > 1 and all(self._is_column_of_values(list(frames), item) for item in items):
                for frame in frames:
                    changed.setdefault(frame, frame.blanked((item, item + 1) for item in items))
        return united(changed.get(frame, frame) for frame in self.frames)

    def by_phrases(self) -> list[Frame]:
        """Where frames differ in a few words in a row, or in a quotation."""
        found = []
        widespread = _widespread(self.frames)
        for sites in self._phrases.among(self.frames).values():
            if len(sites) < 2 or all(site.end == site.start + 1 for site in sites):
                continue
            blanks = [site for site in sites if site.is_blank]
            joining = self._joining(sites, blanks, widespread) if blanks else []
            if joining := joining or self._phrases_of_values(sites):
                found.append(joining)
        return self._blanked(found)

    def by_layouts(self) -> list[Frame]:
        """A frame joins one that has slots just where the two differ."""
        layouts: defaultdict[int, dict[tuple[int, ...], set[Form]]] = defaultdict(dict)
        for frame, slots in self._slots.items():
            if len(slots) > 1:
                layouts[len(frame.form)].setdefault(tuple(slots), set()).add(frame.form)
        return united(_laid_out(frame, layouts[len(frame.form)]) for frame in self.frames)

    def _is_column_of_values(self, frames: list[Frame], item: int) -> bool:
        fillers = _fillers(Site(frame, item, item + 1) for frame in frames)
        signs = self._signs(Site(frames[0], item, item + 1))
        return are_values(fillers, signs._replace(familiar=signs.familiar or fillers.are_mostly(self._values)))

    def _joining(self, sites: list[Site], blanks: list[Site], widespread: set[str]) -> list[Site]:
        """The phrases that stand where there is a slot already, and are values too."""
        fillers = _fillers(blanks)
        signs = self._signs(blanks[0], fillers)
        if signs.is_message:
            return []
        others = [site for site in sites if site.end > site.start + 1]
        if blanks[0].is_quoted:
            usual = sum(site.frame.records for site in blanks) if fillers.named else 0
            return [site for site in others if len(fillers.words) > 1 or usual >= 2 * site.frame.records]
        compounds = [site for site in others if _is_compound(site.items) and (signs.assigned or fillers.named)]
        if len(fillers.words) < FAMILIAR:
            return compounds
        runs = [site for site in others if not _is_compound(site.items)]
        if not (signs.bounded or signs.assigned):  # at the end of a line, only names with capitals, among such names
            are_titles = all(map(str.istitle, fillers.words))
            runs = [site for site in runs if are_titles and all(map(str.istitle, site.items))]
        runs = [site for site in runs if widespread.intersection(map(bare, site.items)) <= fillers.words.keys()]
        return compounds + _names(runs, fillers)

    def _phrases_of_values(self, sites: list[Site]) -> list[Site]:
        """All the phrases of a place, if their first words and their last words each vary as values do."""
        sites = [site for site in sites if site.end - site.start <= LONGEST_VALUE and all(map(is_word, site.items))]
        inner = Counter(word for site in sites for word in site.items[1:-1])
        has_wording = 4 * max(inner.values(), default=0) > max(len(sites), 4)  # as `by` is in `kim by bob`
        if has_wording or len({site.items[0] for site in sites}) < FAMILIAR:
            return []
        signs = self._signs(sites[0])._replace(assigned=False, familiar=False)
        if not signs.bounded or _wording(sites[0]) < 2:
            return []
        firsts = _fillers(site._replace(end=site.start + 1) for site in sites)
        lasts = _fillers(site._replace(start=site.end - 1) for site in sites)
        signs = signs._replace(doubts=signs.doubts + 1 if firsts.are_growing else signs.doubts)
        return sites if are_values(firsts, signs) and are_values(lasts, signs) else []

    def _signs(self, site: Site, fillers: Fillers = _NO_FILLERS, place: Place | None = None) -> Signs:
        form, start, end = site.frame.form, site.start, site.end
        before = [bare(item) for item in form[:start] if is_word(item) and not is_level(bare(item))]
        is_near = any(map(is_word, form[max(start - 4, 0) : start])) and not is_value(form[start - 1])
        key = before[-1] if before and is_near else ""
        assigned = site.is_quoted or (start > 0 and bare(form[start - 1]) == "=")
        is_known = fillers.are_mostly(self._values)
        around = _wording(site)
        is_elsewhere_wording = fillers.are_mostly(self._wording) and not is_known
        starts_messages = bool(before) and place is not None and place.before in self._branching
        is_alone = not (around or (assigned and key) or (is_known and sum(map(is_word, form)) > 1))
        return Signs(
            assigned=assigned,
            bounded=end < len(form),
            familiar=is_known or key in self._keys.of_values,
            doubts=sum([not before, around < 2 and not assigned, is_elsewhere_wording or starts_messages]),
            is_message=is_alone or self._keys.name_the_event(key),
        )

    def _blanked(self, places: list[list[Site]]) -> list[Frame]:
        """A frame gets one blank at a time, where the evidence is most: the rest was judged with its words in place."""
        spans: dict[Frame, Span] = {}
        for sites in sorted(places, key=len, reverse=True):
            for site in sites:
                if not site.is_blank:
                    spans.setdefault(site.frame, (site.start, site.end))
        return united(frame.blanked([spans[frame]]) if frame in spans else frame for frame in self.frames)


def _widespread(frames: list[Frame]) -> set[str]:
    """The words of frames that start in different ways."""
    starts: dict[str, Form] = {}
    widespread: set[str] = set()
    for frame in frames:
        words = tuple(map(bare, filter(is_word, frame.form)))
        start = tuple(islice(filterfalse(is_level, words), 1))
        widespread.update(word for word in words if starts.setdefault(word, start) != start)
    return widespread


def _names(sites: list[Site], fillers: Fillers) -> list[Site]:
    """Names of several words. If all start or end alike, that word is wording that comes with a value."""
    if len(sites) == 1:
        return [] if any(is_value(item) or bare(item) in fillers.words for item in sites[0].items) else sites
    firsts, lasts = ({site.items[end] for site in sites} for end in (0, -1))
    return sites if len(firsts) > 1 and len(lasts) > 1 else []


def _is_compound(items: Form) -> bool:
    """Whether these are joined by punctuation, and a value is among them."""
    is_joined = not (is_word(items[1]) or is_value(items[1]))
    return is_joined and any(is_value(item) or any(map(str.isdigit, item)) for item in items)


def _fillers(sites: Iterable[Site]) -> Fillers:
    return Fillers.counted(
        (line.symbols[line.bounds[start] : line.bounds[end]], line.records)
        for frame, start, end in sites
        for line in frame.lines
    )


def _wording(site: Site) -> int:
    """How many words around a site tell what happened."""
    return sum(not site.start <= at < site.end for at in wording(site.frame.form))


def _word_slots(frame: Frame) -> dict[int, set[str]]:
    """The blanks that words fill, with those words."""
    blanks = (at for at, item in enumerate(frame.form) if is_value(item))
    words = {at: {bare(each) for line in frame.lines for each in line.cell(at) if is_word(each)} for at in blanks}
    return {at: found for at, found in words.items() if found}


def _neighbourhoods(frames: list[Frame]) -> list[list[Frame]]:
    """All the frames; and those that start alike, since a word may be rare there though it is common in the log."""
    starting: defaultdict[Form, list[Frame]] = defaultdict(list)
    for frame in frames:
        starting[tuple(islice(filter(is_word, frame.form), 2))].append(frame)
    return [frames, *(group for group in starting.values() if len(group) > 2)]


def _rarest(form: Form, having: Counter[str]) -> Iterator[tuple[int, ...]]:
    """Each set of words, none beside another, that are far rarer than the rest and at most half as many."""
    words = sorted((having[item], at) for at, item in enumerate(form) if is_word(item))
    for size in range(2, len(words) // 3 + 1):
        if 2 * words[size - 1][0] <= words[size][0]:
            items = tuple(sorted(at for _, at in words[:size]))
            if all(other > one + 1 for one, other in pairwise(items)) and not any(is_key(form, at) for at in items):
                yield items


def _without(form: Form, items: Iterable[int]) -> Form:
    blanked = list(form)
    for item in items:
        blanked[item] = blank_for(form[item])
    return tuple(blanked)


def _laid_out(frame: Frame, layouts: dict[tuple[int, ...], set[Form]]) -> Frame:
    """`layouts` has forms as long as the frame's, by the items that are their slots."""
    for items, forms in islice(layouts.items(), MOST_LAYOUTS):
        fits = all(is_word(frame.form[item]) or is_value(frame.form[item]) for item in items)
        if fits and (form := _without(frame.form, items)) != frame.form and form in forms:
            return Frame(form, frame.lines)
    return frame
