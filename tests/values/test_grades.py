import pytest

from gamesheets.problems import BadValue
from gamesheets.values.grades import read_grade, read_grades


@pytest.mark.parametrize(
    "typed",
    [
        *(5, "05", "5.0", "5th", "Grade 5", "grade5", "5th grade", "Fifth Grade", "G5", "Gr. 5"),
        *("Year 6", "Y6", "yr 6", "Year six", "age 10", "Aged 10", "10 years old", "10 años"),
        *("5º", "5.º", "5°", "5to", "quinto grado", "Grado 5", "5º de primaria"),
    ],
)
def test_ways_to_write_grade_five(typed):
    assert read_grade(typed) == 5


@pytest.mark.parametrize(
    "typed",
    [0, 13, True, "", "K", "5.5", "5B", "Year 1", "age 5", "P5", "6th year", "3-5", [5], "1²"],
)
def test_refused_grades(typed):
    with pytest.raises(BadValue):
        read_grade(typed)


@pytest.mark.parametrize(
    ("typed", "grades"),
    [
        ("3,5,8", (3, 5, 8)),
        ("3-5", (3, 4, 5)),
        ("Grades 3–5", (3, 4, 5)),
        ("3rd, 5th and 8th grade", (3, 5, 8)),
        ("Year 4, Year 6", (3, 5)),
        ("Years 4, 6", (3, 5)),
        ("Year 4 to Year 6", (3, 4, 5)),
        ("ages 8-9", (3, 4)),
        ("3, Year 6, age 13", (3, 5, 8)),
        ("8, 3, 8", (8, 3)),
        (["Year 6", "Grade 3"], (5, 3)),
        (5, (5,)),
    ],
)
def test_several_grades(typed, grades):
    assert read_grades(typed) == grades


@pytest.mark.parametrize("typed", ["", [], "5-3", "3-13", "3, x"])
def test_refused_lists_of_grades(typed):
    with pytest.raises(BadValue):
        read_grades(typed)
