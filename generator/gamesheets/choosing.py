"""Choices made from a stable hash, so that they are alike on every machine and in any order."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from hashlib import blake2b
from math import gcd
from typing import TypeVar

T = TypeVar("T")


def stable_hash(*parts: str | int | None) -> int:
    text = "\x1f".join(map(str, parts))
    return int.from_bytes(blake2b(text.encode(errors="replace"), digest_size=16).digest())


def pick(options: Sequence[T], *salt: str | int | None) -> T:
    return options[stable_hash(*salt) % len(options)]


def shuffled(options: Iterable[T], *salt: str | int | None) -> list[T]:
    ranked = sorted(enumerate(options), key=lambda entry: stable_hash(*salt, entry[0]))
    return [option for _, option in ranked]


def tour(options: Sequence[T], *salt: str | int | None) -> Iterator[T]:
    """Every option once, in a scattered order, at no cost for those never asked for."""
    count = len(options)
    if count == 0:
        return
    rest, first = divmod(stable_hash(*salt), count)
    stride = rest % count
    while gcd(stride, count) != 1:
        stride += 1
    for turn in range(count):
        yield options[(first + turn * stride) % count]


def balanced(options: Iterable[T], answer: Callable[[T], Hashable]) -> list[T]:
    """The options, with rare answers repeated until each answer is as likely as any other."""
    groups: dict[Hashable, list[T]] = {}
    for option in options:
        groups.setdefault(answer(option), []).append(option)
    longest = max(map(len, groups.values()), default=0)
    return [group[index % len(group)] for group in groups.values() for index in range(longest)]
