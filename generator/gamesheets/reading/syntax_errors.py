"""The YAML parser's complaints in plain words, at the line that needs mending."""

import re

import yaml

from gamesheets import limits
from gamesheets.problems import Place, Problem

# Past this many, the file is probably not a spec at all.
MOST_PROBLEMS = 20
NO_COLON = (
    "This line is not a setting.",
    'Write a name, a colon and a value, such as "target: 21", or start a note with #.',
)
TOO_DEEP = (
    f"Lists and settings are nested more than {limits.NESTING} deep.",
    "Check the brackets and indents.",
)
_BRACKET = ("A bracket is not closed, or a comma is missing.", "Write lists like [1, 2, 3].")
UNCLOSED_QUOTE = ("A quotation mark is not closed.", "Close it, or take it out.")
_BACKSLASH = ("A backslash in double quotes has a special meaning.", "Use single quotes.")
_SYMBOL = ("A value cannot start with this symbol.", "Take it out, or put the value in quotes.")
_TWO_COLONS = (
    "This line has more than one colon.",
    "Give each setting a line of its own, and put text that has a colon in double quotes.",
)
_DASH = ("A list cannot start in the middle of a line.", "Start each dash on a new line.")
_LEFT_OVER = (
    "Something is left over after the closing bracket or quotation mark.",
    "Take it out, or move it inside.",
)
_INDENT = (
    "This line does not line up with the lines above it.",
    "Start settings that belong together in the same column, and each list entry with a dash.",
)


def reworded(error: yaml.YAMLError, lines: list[str], source: str) -> Problem:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return Problem(Place(source), "The file cannot be read as a spec.", NO_COLON[1])
    complaint = f"{error.context} {error.problem}"
    found = min(error.problem_mark.line, len(lines) - 1)
    began = min(error.context_mark.line, found) if error.context_mark else found
    index, (cause, cure) = _diagnosis(complaint, lines, began, found, error.problem_mark.column)
    return Problem(Place(source, _filled_line(lines, index) + 1), cause, cure)


def _diagnosis(
    complaint: str, lines: list[str], began: int, found: int, column: int
) -> tuple[int, tuple[str, str]]:
    line = lines[found]
    if "depth" in complaint:
        return found, TOO_DEEP
    if "escape" in complaint or "hexdecimal" in complaint:
        return found, _BACKSLASH
    if "quoted scalar" in complaint:
        return began, UNCLOSED_QUOTE
    if "flow" in complaint:
        return began, _BRACKET
    if "simple key" in complaint:
        return began, NO_COLON
    if re.search("cannot start any token|alias|anchor|tag|directive|block scalar", complaint):
        return began, _SYMBOL
    if "sequence entries" in complaint:
        return found, _DASH
    if "mapping values" in complaint and ":" in line[:column]:
        return found, _TWO_COLONS
    if line[:column].rstrip().endswith(("]", "}", '"', "'")) or line[column:][:1] in ("]", "}"):
        return found, _LEFT_OVER
    above = _filled_line(lines, found - 1)
    if not re.search(r":|^\s*-", lines[above]) and lines[above].strip():
        return above, NO_COLON
    return found, _INDENT


def _filled_line(lines: list[str], index: int) -> int:
    """The nearest line at or above `index` that is not blank."""
    while index > 0 and not lines[index].strip():
        index -= 1
    return max(index, 0)
