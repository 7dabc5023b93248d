"""Lists and plurals for the wording files."""

from collections.abc import Callable, Iterable
from functools import cache

from babel import Locale
from babel.lists import format_list
from markupsafe import Markup, escape

_LONGEST_IN_FULL = 16
_locale = cache(Locale.parse)


def show(value: object) -> Markup:
    """Escapes a value, and gives a negative number a real minus sign."""
    return escape(f"−{-value}" if isinstance(value, int) and value < 0 else value)


def _commas(items: Iterable[object]) -> Markup:
    return Markup(", ").join(map(show, items))


def _abridged(items: Iterable[object]) -> Markup:
    listed = list(items)
    return _commas(listed if len(listed) <= _LONGEST_IN_FULL else [*listed[:6], "…", *listed[-3:]])


def _spanish_conjunctions(text: str) -> str:
    """Spanish says "7 u 8" and "10 u 11", because ocho and once begin with the sound of o."""
    head, found, last = text.rpartition(" o ")
    number = last.split(" ")[0]
    sounds_of_o = number.isdigit() and (number.startswith("8") or number == "11")
    return f"{head} u {last}" if found and sounds_of_o else text


def filters_for(language: str) -> dict[str, Callable[..., object]]:
    def and_list(items: Iterable[object]) -> Markup:
        return Markup(format_list(list(map(show, items)), "standard", _locale(language)))

    def or_list(items: Iterable[object]) -> Markup:
        text = format_list(list(map(show, items)), "or", _locale(language))
        return Markup(_spanish_conjunctions(text) if language == "es" else text)

    def plural(count: int, one: str, other: str, **more_forms: str) -> str:
        return {"one": one, **more_forms}.get(_locale(language).plural_form(count), other)

    return {
        "and_list": and_list,
        "or_list": or_list,
        "plural": plural,
        "commas": _commas,
        "first_up": lambda words: words[:1].upper() + words[1:],
        "abridged": _abridged,
        "braces": lambda items: "{" + _commas(items) + "}",
    }
