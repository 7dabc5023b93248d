import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from gamesheets.problems import BadValue
from gamesheets.values import fields
from gamesheets.values.numbers import read_numbers
from gamesheets.values.words import plain_key


class Sample(fields.Model):
    target: fields.Number = 21
    additions: fields.NumberSet = (1,)
    grade: fields.Grade = 5
    title: fields.TextLine = ""
    answers: fields.YesNo = False
    text_size: fields.TextSize = 12
    language: fields.Language = "en"
    play: fields.PlayWord = "normal"
    level: fields.LevelWord = "core"
    style: fields.StyleWord = "lesson"
    paper: fields.PaperWord = "a4"


@pytest.mark.parametrize(
    ("field", "forms", "value"),
    [
        ("additions", ["3, 1, 1, 2"], (1, 2, 3)),
        ("grade", ["Year 6"], 5),
        ("title", ["Jose\u0301’s\xa0race", " José’s\n\x00race\u200b"], "José’s race"),
        ("title", ["می\u200cخواهم"], "می\u200cخواهم"),
        ("title", [2024], "2024"),
        ("answers", [True, "Yes", "true", "sí", "on"], True),
        ("answers", [False, "NO", "off", 0], False),
        ("text_size", [18, "18", "18pt", "18 points", "Large", "large print"], 18),
        ("language", ["Spanish", "Español", "es-MX", "es_419", "ES", "Spanish (Mexico)"], "es"),
        ("language", ["English", "en-GB", "US English", "inglés"], "en"),
        ("language", ["fr", "French", "Français", "francés"], "fr"),
        ("play", ["Poison", "misère", "MISERE", "poison."], "poison"),
        ("level", ["Stretch", "challenge", "ampliación"], "stretch"),
        ("style", ["Practise"], "practice"),
        ("paper", ["US Letter", "us_letter", "Letter"], "letter"),
        ("paper", ["A4", "DIN A4"], "a4"),
    ],
)
def test_forms_of_each_field(field, forms, value):
    assert {getattr(Sample(**{field: form}), field) for form in forms} == {value}


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("title", "x" * 121, "Shorten it to 120"),
        ("title", ["a"], "double quotes"),
        ("answers", "maybe", "yes, no"),
        ("text_size", "9", "10 to 24"),
        ("text_size", "12.5", "10 to 24"),
        ("language", "Elvish", "not a language"),
        ("play", "poisson", 'Did you mean "poison"'),
        ("paper", ["a4"], "a list"),
    ],
)
def test_refusals_carry_a_cure(field, typed, message):
    with pytest.raises(ValidationError, match=message):
        Sample(**{field: typed})


@pytest.mark.parametrize("key", ["Text Size", "text_size", "TEXT–SIZE", "text\u200b size"])
def test_spellings_of_a_key(key):
    assert plain_key(key) == "text-size"


@pytest.mark.parametrize("key", ["1-3", "1–3", "1 – 3", "1 to 3", "3, 5", "3 5", "3 and 5", "-3"])
def test_a_key_of_numbers_keeps_its_meaning(key):
    assert read_numbers(plain_key(key)) == read_numbers(key)


def test_the_schema_accepts_what_teachers_type_and_offers_words():
    schema = Sample.model_json_schema()
    is_valid = jsonschema.Draft202012Validator(schema).is_valid
    assert is_valid({"additions": [1, 2, 3], "grade": "Year 6", "play": "Misère", "title": 5})
    assert is_valid({"additions": "1-3"})
    assert is_valid({"additions": {"5": None, "7": None}})
    assert not is_valid({"target": [1]})
    assert not is_valid({"additions": [[1]]})
    assert schema["properties"]["play"]["anyOf"][0]["enum"] == ["normal", "poison"]


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.text(max_size=20) | st.text("0123456789 ,.-–+toyearg[]{}", max_size=12))
def test_any_text_is_refused_or_gives_a_value_that_reads_back(typed):
    for field in Sample.model_fields:
        try:
            sample = Sample(**{field: typed})
        except ValidationError as error:
            assert isinstance(error.errors()[0]["ctx"]["error"], BadValue)
        else:
            assert Sample(**sample.as_spec()) == sample
