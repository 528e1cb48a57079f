"""What the recording last said of each container, and the events that bring that up to date."""

from __future__ import annotations

import json
from array import array
from collections import defaultdict, deque
from enum import Enum
from itertools import compress, count, islice, repeat
from operator import is_, is_not
from queue import Queue
from typing import Any, Callable, Iterable, Iterator, Union

from recorder.events import Events

MAX_NESTING = 12
# When more items than this change at once, the whole list is noted.
MAX_SETS = 16

SEQUENCES = (list, tuple, deque, array, bytearray)
KEYED = (dict, set, frozenset)
# In place of the key at which an object changed.
ANYWHERE, APPENDED, POPPED_LEFT = object(), object(), object()


class Mirror:
    """What the recording last said of one container, or of one variable."""

    __slots__ = ("original", "items", "parts", "entries", "holders", "text", "variable")

    def __init__(self, original: Any, variable: str = "") -> None:
        self.original = original
        self.items: list[Any] = []
        # For each item, its mirror if it is a container, or else its JSON.
        self.parts: list[Part] = []
        # The items of a set or a dict, by key. A dict's are [key, value].
        self.entries: dict[Any, Any] = {}
        # The mirrors that have this one as a part, and how many times.
        self.holders: dict[Mirror, int] = {}
        self.text = ""
        self.variable = variable

    def __str__(self) -> str:
        if not self.text:
            texts = list(map(str, self.parts))
            if len(texts) > 8 and texts.count(texts[0]) == len(texts):
                self.text = f'{{"times":[{len(texts)},{texts[0]}]}}'
            else:
                self.text = f"[{','.join(texts)}]"
        return self.text

    def places(self, path: str = "") -> Iterator[str]:
        """Each variable and path that leads here. The texts on the way are out of date."""
        self.text = ""
        for holder, times in self.holders.items():
            index = -1
            for _ in range(times):
                if holder.variable:
                    yield f"{holder.variable},[{path[1:]}]"
                else:
                    index = holder.parts.index(self, index + 1)
                    yield from holder.places(f",{index}{path}")

    def is_within(self, other: Mirror) -> bool:
        return self is other or any(holder.is_within(other) for holder in self.holders)


Part = Union[Mirror, str]


def scalar_text(value: Any, quote: Callable[[str], str] = json.dumps) -> str | None:
    """None for a container."""
    if isinstance(value, Enum):
        value = value.value
    if isinstance(value, int) or isinstance(value, float) and value.is_integer():
        return str(int(value)) if -(2**63) <= value < 2**63 else "null"
    if isinstance(value, (str, bytes)):
        return quote(value if isinstance(value, str) else value.decode("latin-1"))
    is_container = isinstance(value, (SEQUENCES, KEYED, Queue))
    return None if is_container or type(value).__module__ == "__main__" else "null"


def items_of(container: Any) -> list[Any]:
    if isinstance(container, SEQUENCES):
        return list(container)
    if isinstance(container, Queue):
        return list(container.queue)
    slots = getattr(type(container), "__slots__", None)
    fields = (
        [getattr(container, slot, None) for slot in slots] if slots else vars(container).values()
    )
    # A link to the next node of a list would drag in all the others.
    return [None if type(field) is type(container) else field for field in fields]


def entry_of(container: Any, key: Any) -> Any:
    return [key, container[key]] if isinstance(container, dict) else key


def differences(old: Iterable[Any], new: Iterable[Any]) -> Iterator[int]:
    return compress(count(), map(is_not, old, new))


class Mirrors:
    """Mirrors every container that a variable leads to, and notes how they change."""

    def __init__(self, events: Events) -> None:
        self.note = events.add
        self.by_id: dict[int, Mirror] = {}
        # These grow when they are only read.
        self.defaultdicts: dict[int, Mirror] = {}

    def hold(self, holder: Mirror, value: Any, nesting: int = 0) -> Part:
        if type(value) is int and -(2**63) <= value < 2**63:
            return str(value)
        mirror = self.by_id.get(id(value))
        if mirror:
            if holder.is_within(mirror):
                return "null"
            mirror.holders[holder] = mirror.holders.get(holder, 0) + 1
            return mirror
        text = "null" if nesting > MAX_NESTING else scalar_text(value)
        if text:
            return text
        mirror = self.by_id[id(value)] = Mirror(value)
        mirror.holders[holder] = 1
        if isinstance(value, defaultdict):
            self.defaultdicts[id(value)] = mirror
        if isinstance(value, KEYED):
            mirror.entries = {key: entry_of(value, key) for key in value}
            items = mirror.items = list(mirror.entries.values())
        else:
            items = mirror.items = items_of(value)
        if items and all(map(is_, items, repeat(items[0]))) and (text := scalar_text(items[0])):
            mirror.parts = [text] * len(items)
        else:
            mirror.parts = [self.hold(mirror, item, nesting + 1) for item in items]
        return mirror

    def release(self, holder: Mirror, parts: list[Part]) -> None:
        for part in parts:
            if type(part) is Mirror:
                part.holders[holder] -= 1
                if not part.holders[holder]:
                    del part.holders[holder]
                if not part.holders:
                    del self.by_id[id(part.original)]
                    self.defaultdicts.pop(id(part.original), None)
                    self.release(part, part.parts)

    def replace(self, mirror: Mirror, start: int, end: int, items: list[Any]) -> list[Part]:
        old, new = mirror.parts[start:end], [self.hold(mirror, item) for item in items]
        mirror.items[start:end], mirror.parts[start:end] = items, new
        self.release(mirror, old)
        return new

    def set(self, mirror: Mirror, index: int, item: Any) -> None:
        if mirror.items[index] is item:
            return
        old, new = mirror.parts[index], self.hold(mirror, item)
        mirror.items[index], mirror.parts[index] = item, new
        if type(old) is Mirror:
            self.release(mirror, [old])
        text = str(new)
        if text == str(old):
            return
        for place in [f"{mirror.variable},[]"] if mirror.variable else mirror.places(f",{index}"):
            self.note(f'{{"set":[{place},{text}]}}')

    def splice(self, mirror: Mirror, start: int, end: int, items: list[Any]) -> None:
        texts = ",".join(map(str, self.replace(mirror, start, end, items)))
        for place in mirror.places():
            self.note(f'{{"splice":[{place},{start},{end - start},[{texts}]]}}')

    def update(self, mirror: Mirror, key: Any) -> None:
        original, size = mirror.original, len(mirror.items)
        if isinstance(original, KEYED):
            return self.update_keyed(mirror, key)
        if type(original) in (list, deque):
            growth = len(original) - size
            if type(key) is int and growth == 0 and -size <= key < size:
                return self.set(mirror, key % size, original[key])
            if key is APPENDED and growth == 1:
                return self.splice(mirror, size, size, [original[-1]])
            if key is POPPED_LEFT and growth == -1:
                return self.splice(mirror, 0, 1, [])
        self.update_all(mirror, items_of(original))

    def update_all(self, mirror: Mirror, new: list[Any]) -> None:
        old = mirror.items
        if len(old) != len(new):
            shorter = min(len(old), len(new))
            head = next(differences(old, new), shorter)
            tail = min(next(differences(reversed(old), reversed(new)), shorter), shorter - head)
            return self.splice(mirror, head, len(old) - tail, new[head : len(new) - tail])
        changed = list(differences(old, new))
        if len(changed) <= MAX_SETS:
            for index in changed:
                self.set(mirror, index, new[index])
            return
        self.replace(mirror, 0, len(old), new)
        for place in mirror.places():
            self.note(f'{{"set":[{place},{mirror}]}}')

    def update_keyed(self, mirror: Mirror, key: Any) -> None:
        original, entries = mirror.original, mirror.entries
        if entries and not original:
            entries.clear()
            return self.splice(mirror, 0, len(mirror.items), [])
        if not isinstance(original, dict):
            keys = original.symmetric_difference(entries)
        else:
            keys = [*entries, *original] if key is ANYWHERE else [key]
        for key in keys:
            if key not in entries:
                if key in original:
                    entries[key] = entry_of(original, key)
                    self.splice(mirror, len(mirror.items), len(mirror.items), [entries[key]])
            elif key not in original:
                index = next(compress(count(), map(is_, mirror.items, repeat(entries.pop(key)))))
                self.splice(mirror, index, index + 1, [])
            elif pair := self.by_id.get(id(entries[key])):
                pair.original[1] = original[key]
                self.set(pair, 1, original[key])

    def update_defaultdicts(self) -> None:
        for mirror in list(self.defaultdicts.values()):
            growth = len(mirror.original) - len(mirror.entries)
            for key in reversed(list(islice(reversed(mirror.original), max(growth, 0)))):
                self.update_keyed(mirror, key)
