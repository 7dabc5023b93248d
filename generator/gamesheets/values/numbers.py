"""Whole numbers and lists of them."""

from gamesheets.problems import BadValue


def read_number(typed: object) -> int:
    try:
        return int(str(typed))
    except ValueError:
        raise BadValue(f'"{typed}" is not a whole number.', "Write one, such as 21.") from None


def read_numbers(typed: object) -> tuple[int, ...]:
    """The numbers in the order typed, with ranges written out."""
    if isinstance(typed, list | tuple):
        return tuple(number for item in typed for number in read_numbers(item))
    numbers: list[int] = []
    for part in str(typed).replace(",", " ").split():
        low, _, high = part.partition("-")
        numbers += range(read_number(low), read_number(high or low) + 1)
    return tuple(numbers)
