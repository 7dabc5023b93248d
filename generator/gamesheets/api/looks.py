"""How a plan should look on paper, for the class or for one pupil."""

import locale
import os
import re
from pathlib import Path

from gamesheets.planning.plan import Plan
from gamesheets.reading.pupil import Pupil
from gamesheets.rendering.look import Look
from gamesheets.values.words import Paper

# The territories that use US Letter, according to the Unicode CLDR.
_LETTER = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


def local_paper() -> Paper:
    """Letter when the locale names no territory, to go with US grade numbers."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None)
    if name is None and os.name == "nt":
        name = locale.getlocale()[0]
        return (
            "letter" if re.search("United States|Canada|Mexico|US$|CA$|MX$", name or "") else "a4"
        )
    territory = re.match(r"[a-z]+[_-]([A-Z]{2})\b", name or "")
    return "a4" if territory and territory[1] not in _LETTER else "letter"


def look_of(plan: Plan, templates: Path | None, pupil: Pupil | None = None) -> Look:
    settings, young = plan.settings, plan.setting.young
    return Look(
        paper=settings.paper or local_paper(),
        text_size=(pupil and pupil.text_size) or settings.text_size or (14 if young else 12),
        language=(pupil and pupil.language) or settings.language,
        young=young,
        school=settings.school,
        templates=templates,
    )


def teacher_look(plan: Plan, templates: Path | None, size: int = 11) -> Look:
    """Large print is for the pupil; keys and lists keep their own size."""
    look = look_of(plan, templates)
    return Look(look.paper, size, look.language, look.young, look.school, templates, "tight")
