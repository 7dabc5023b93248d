"""Keys, and words from a fixed choice."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Literal, get_args

from gamesheets.problems import BadValue, did_you_mean

Level = Literal["support", "core", "stretch"]
Style = Literal["lesson", "investigate", "practice"]
Play = Literal["normal", "poison"]
Paper = Literal["a4", "letter"]

LEVELS: tuple[Level, ...] = get_args(Level)
STYLES: tuple[Style, ...] = get_args(Style)


def plain_word(typed: str) -> str:
    """Lower case, without accents, and with hyphens between the words."""
    letters = unicodedata.normalize("NFKD", typed).casefold()
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[\s_\-‐-―]+", "-", bare).strip("-")


def read_word(typed: object, known: Sequence[str], synonyms: Mapping[str, str] = {}) -> str:
    word = plain_word(str(typed))
    word = synonyms.get(word, word)
    if word not in known:
        raise BadValue(f'"{typed}" is not a choice here.', did_you_mean(word, known))
    return word
