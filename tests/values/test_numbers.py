import pytest

from gamesheets import limits
from gamesheets.problems import BadValue
from gamesheets.values.numbers import read_number, read_numbers


@pytest.mark.parametrize(
    "typed",
    [21, 21.0, "21", '"21"', "“21”", "021", "21.0", "21,0", "21.", "+21", "\xa021 ", "２１"],
)
def test_ways_to_write_21(typed):
    assert read_number(typed) == 21


@pytest.mark.parametrize(
    ("typed", "number"),
    [("1,000", 1000), ("1,500", 1500), ("10 000", 10_000), ("010", 10), ("−3", -3)],
)
def test_thousands_zeros_and_signs(typed, number):
    assert read_number(typed) == number


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *[
            (typed, "not a whole number")
            for typed in ("21.5", 21.5, "21,5", True, "2 1", "2²", "1_0", "1:30", "0x15", "1-3")
        ],
        ("1.000", "thousands or decimals"),
        ("", "missing"),
        (None, "missing"),
        ([21], "a list"),
        ({"a": 1}, "group of settings"),
        (limits.NUMBER + 1, "too large"),
        pytest.param("9" * 100_000, "too large", id="many digits"),
        pytest.param(10**5000, "too large", id="huge int"),
    ],
)
def test_refused_numbers(typed, cause):
    with pytest.raises(BadValue, match=cause):
        read_number(typed)


@pytest.mark.parametrize(
    "typed",
    [
        *("1, 2, 3", "1,2,3", "1 2 3", "1; 2; 3", "+1, +2, +3", "1, 2, 3.", "1, 2, 3,"),
        *("1-3", "1–3", "1 - 3", "1 to 3", "From 1 to 3", "1..3", "1, 2-3"),
        *("1, 2 or 3", "1, 2, and 3", "1, 2 o 3", "{1, 2, 3}", "[1, 2, 3]", "(1 2 3)"),
        *([1, 2, 3], (1, 2, 3), range(1, 4), {3, 1, 2}, ["1-2", "3"], ["1", "2 or 3"]),
    ],
)
def test_ways_to_write_one_two_three(typed):
    assert read_numbers(typed) == (1, 2, 3)


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        ("3, 1, 1", (3, 1, 1)),
        (5, (5,)),
        *[(empty, ()) for empty in ("", "[]", [], {})],
        ("-3", (-3,)),
        ("1 -3", (1, -3)),
        ("1,-3", (1, -3)),
        ("5,10,100", (5, 10, 100)),
        ("10, 100", (10, 100)),
        ("500, 1,000", (500, 1000)),
        ("999-1,000", (999, 1000)),
    ],
)
def test_lists_keep_order_repeats_and_signs(typed, numbers):
    assert read_numbers(typed) == numbers


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3-1", "backwards"),
        ("1-999999999", "more than 1,000"),
        ("1-600, 1-600", "more than 1,000"),
        ("10,100", "one number or several"),
        (["1", "000"], "one number or two"),
        ("1, 2.5", "not a whole number"),
        ([[1, 2], [3]], "a list"),
        *[
            (typed, "not a list")
            for typed in ("1-2-3", "2, 4 ... 10", "1/2", "[[1], [2]]", ["[1, 2]"], [True], "a few")
        ],
    ],
)
def test_refused_lists(typed, cause):
    with pytest.raises(BadValue, match=cause):
        read_numbers(typed)


def test_the_bound_on_a_list_can_be_raised():
    assert len(read_numbers("1-1000")) == limits.LIST_LENGTH
    assert len(read_numbers("1-5000", most=5000)) == 5000
    with pytest.raises(BadValue):
        read_numbers("1-5001", most=5000)
