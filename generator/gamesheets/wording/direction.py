"""Users' text keeps its own direction in a page that runs from left to right."""

from unicodedata import bidirectional

_RIGHT_TO_LEFT_MARK = "\u200f"


def in_own_direction(text: str) -> str:
    """Marks hold the punctuation at each end. WeasyPrint ignores `dir="auto"`."""
    first = next((kind for kind in map(bidirectional, text) if kind in ("L", "R", "AL")), "L")
    if first == "L" or (text[0].isalpha() and text[-1].isalpha()):
        return text
    return f"{_RIGHT_TO_LEFT_MARK}{text}{_RIGHT_TO_LEFT_MARK}"
