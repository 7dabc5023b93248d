"""The readers as Pydantic field types."""

from collections.abc import Mapping
from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from gamesheets.problems import BadValue
from gamesheets.values.numbers import read_number, read_numbers
from gamesheets.values.words import Play, read_word


class Model(BaseModel):
    """Immutable, hashable, and spelt with hyphens in specs."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        populate_by_name=True,
        alias_generator=lambda name: name.replace("_", "-"),
        defer_build=True,
    )

    def as_spec(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True, exclude_none=True)


def one_of(words: Any, synonyms: Mapping[str, str] = {}) -> BeforeValidator:
    """Reads a word of the Literal type `words`."""
    return BeforeValidator(lambda typed: read_word(typed, get_args(words), synonyms))


def between(low: int, high: int) -> AfterValidator:
    """Bounds a number, or each number of a list."""

    def check(value: int | tuple[int, ...]) -> int | tuple[int, ...]:
        for number in value if isinstance(value, tuple) else (value,):
            if not low <= number <= high:
                size = "small" if number < low else "large"
                raise BadValue(f"{number} is too {size}.", f"Use a number from {low} to {high:,}.")
        return value

    return AfterValidator(check)


def how_many(low: int, high: int) -> AfterValidator:
    def check(numbers: tuple[int, ...]) -> tuple[int, ...]:
        if not low <= len(numbers) <= high:
            wanted = str(low) if low == high else f"from {low} to {high}"
            raise BadValue(f"The list has {len(numbers)} numbers.", f"Give {wanted}.")
        return numbers

    return AfterValidator(check)


Number = Annotated[int, BeforeValidator(read_number)]
NumberList = Annotated[tuple[int, ...], BeforeValidator(read_numbers)]
NumberSet = Annotated[NumberList, AfterValidator(lambda numbers: tuple(sorted(set(numbers))))]
PlayWord = Annotated[Play, one_of(Play, {"misere": "poison"})]
