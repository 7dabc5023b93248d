"""How bad input is reported: where it is, what is wrong, and the cure."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Place:
    """A file and line, or the name of a flag or form field."""

    source: str
    line: int | None = None

    def __str__(self) -> str:
        return self.source if self.line is None else f"{self.source}, line {self.line}"


@dataclass(frozen=True)
class Problem:
    """One mistake or warning. `cause` and `cure` are whole sentences."""

    place: Place
    cause: str
    cure: str
    key: str | None = None

    def __str__(self) -> str:
        return f"{self.place}: {self.cause} {self.cure}".rstrip()


class InputError(Exception):
    """The input cannot be used. Holds every problem that was found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class OutputError(Exception):
    """The input was fine, but the sheets could not be made or written."""


class BadValue(ValueError):
    """Raised by code that can judge a value but does not know where it was typed."""

    def __init__(self, cause: str, cure: str, key: str | None = None) -> None:
        super().__init__(cause, cure, key)
        self.cause, self.cure, self.key = cause, cure, key

    def __str__(self) -> str:
        return f"{self.cause} {self.cure}"

    def at(self, place: Place, key: str | None = None) -> Problem:
        return Problem(place, self.cause, self.cure, key or self.key)


def refusal(place: Place, cause: str, cure: str, key: str | None = None) -> InputError:
    return InputError([Problem(place, cause, cure, key)])


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """The cure for an unknown word: the nearest known one, or else all of them."""
    words = list(dict.fromkeys(known))
    if near := get_close_matches(typed[:100], words, n=1, cutoff=0.65):
        return f'Did you mean "{near[0]}"?'
    return f"Use one of: {', '.join(words)}."
