"""Of Random's methods only random() is promised to stay the same in every Python version, so the draw uses no other."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def pick(items: Sequence[T], chance: Random) -> T:
    return items[int(chance.random() * len(items))]


def shuffled(items: Iterable[T], chance: Random) -> list[T]:
    return sorted(items, key=lambda _: chance.random())
