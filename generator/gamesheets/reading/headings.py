"""Which column of a class list holds what, in English or Spanish."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from gamesheets.problems import InputError, Problem
from gamesheets.reading.rows import Row
from gamesheets.values.typed import shown
from gamesheets.values.words import LEVELS, meanings, plain_letters

Columns = dict[str, int]

# Each heading is spelt without its spaces and fillers.
_ROLES = meanings(
    name="name names fullname completename displayname nombre nombres nombrecompleto "
    "lastfirst firstlast namelastfirst lastnamefirstname firstnamelastname surnameforename "
    "firstlastname lastfirstname surnamefirstname namesurname lastfirstmiddle "
    "nombreapellido nombreapellidos apellidonombre apellidosnombre apellidosnombres "
    "nombresapellidos nom",
    first="first firstname firstnames namefirst fname forename forenames given givenname "
    "givennames christianname primernombre nombrepila prenom vorname",
    last="last lastname lastnames namelast lname surname surnames family familyname "
    "apellido apellidos primerapellido apellido1 apellidopaterno nachname",
    second_last="segundoapellido apellido2 apellidomaterno",
    level="level levels lvl ability abilitygroup tier difficulty differentiation nivel dificultad",
    grade="grade grades gradelevel gr grado gradoescolar",
    text_size="textsize fontsize font printsize size pointsize largeprint tamano tamanoletra "
    "tamanotexto tamanofuente letragrande",
    language="language lang idioma lengua",
    version="version",
)
# Used only when the list has no better column for the purpose.
_STAND_INS = meanings(
    preferred="preferredname preferredfirstname preferredforename nickname knownas",
    year="year yeargroup yr ncyear",
    course="curso",
    group="group set grupo",
)
_PUPIL_WORD = re.compile(
    r"(?:student|pupil|learner|kid|alumn[oa]|estudiante)s?|child|children|alumnado"
)
_FILLER = re.compile(r"s|as?|os?|of|the|and|y|del?|la|legal|maths?|(?:work)?sheet|pts?|optional")
_WORD = re.compile(r"[^\W_]+")
_LONGEST_HEADING = 60
_PROPER_HEADINGS = {
    "level": "Level",
    "grade": "Grade",
    "textsize": "Text size",
    "language": "Language",
    "version": "Version",
    "firstname": "First name",
    "lastname": "Last name",
    "surname": "Surname",
}
ALSO_SURNAMES = frozenset({"child", "kid", "given", "first", "last", "family", "nom"})
_NAME_ROLES = frozenset({"name", "first", "last", "pupil", "preferred"})


def _words(heading: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:_LONGEST_HEADING])
    return _WORD.findall(plain_letters(spaced))


def _spelling(heading: str) -> str:
    words = _words(heading)
    kept = [word for word in words if not (_FILLER.fullmatch(word) or _PUPIL_WORD.fullmatch(word))]
    return re.sub(r"^(?:student|pupil)(?=.*name$)", "", "".join(kept))


def role_of(heading: str) -> str | None:
    spelling = _spelling(heading)
    if not spelling:
        # "Student" is a heading, but "Student A" and "Student #" are not headings of names.
        word = plain_letters(heading).rstrip(": ")
        return "pupil" if _PUPIL_WORD.fullmatch(re.sub(r"[/(][aos]{1,2}\)?$", "", word)) else None
    return _ROLES.get(spelling) or _STAND_INS.get(spelling)


def heading_score(row: Row) -> int:
    """How many columns the row names, or 0 if it names no column of names."""
    roles = {role_of(cell) for cell in row.filled} - {None}
    if len(roles) == 1 and any(cell.lower() in ALSO_SURNAMES for cell in row.cells):
        return 0
    return len(roles) if roles & _NAME_ROLES else 0


def is_all_headings(text: str) -> bool:
    """Whether the text is several headings run together, such as "Name Level"."""
    words = _words(text)
    return len(words) > 1 and all(word in _ROLES or word == "text" for word in words)


def columns_of(header: Row, body: Sequence[Row]) -> Columns:
    columns: Columns = {}
    problems: list[Problem] = []
    for column, heading in enumerate(header.cells):
        role = role_of(heading)
        if role in columns and role in _ROLES.values():
            cause = f"{shown(header.cells[columns[role]])} and {shown(heading)} mean the same."
            problems.append(Problem(header.place, cause, "Delete or rename one of the columns."))
        elif role:
            columns.setdefault(role, column)
    _use_stand_ins(columns, body)
    for column in range(max(len(row.cells) for row in [header, *body])):
        if column not in columns.values():
            problems += _doubts_about_extra(column, columns, header, body)
    if problems:
        raise InputError(problems)
    return columns


def _use_stand_ins(columns: Columns, body: Sequence[Row]) -> None:
    if "name" not in columns and "first" not in columns:
        if "pupil" in columns:
            columns["name"] = columns["pupil"]
        elif "preferred" in columns:
            columns["first"] = columns["preferred"]
    if "course" in columns and "year" not in columns:
        columns.setdefault("grade", columns["course"])
    if "group" in columns and _holds_levels(columns["group"], body):
        columns.setdefault("level", columns["group"])


def _holds_levels(column: int, body: Sequence[Row]) -> bool:
    cells = [row.cell(column).lower() for row in body if row.cell(column)]
    return 2 * sum(cell in LEVELS for cell in cells) > len(cells)


def _doubts_about_extra(
    column: int, columns: Columns, header: Row, body: Sequence[Row]
) -> list[Problem]:
    """An extra column is ignored, unless it looks like a misspelt one of ours."""
    heading = header.cell(column)
    missing = [word for word in _PROPER_HEADINGS if _ROLES[word] not in columns]
    if near := get_close_matches(_spelling(heading), missing, n=1, cutoff=0.8):
        proper = _PROPER_HEADINGS[near[0]]
        cause = f'The heading {shown(heading)} is nearly "{proper}".'
    elif "level" not in columns and _holds_levels(column, body):
        proper = "Level"
        cause = f'Column {column + 1} holds levels, but is not headed "Level".'
    else:
        return []
    return [Problem(header.place, cause, f'Head the column "{proper}" to use it, or delete it.')]
