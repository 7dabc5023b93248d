"""Writes a site, one grade at a time. What has not changed since the last time stays."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from zipfile import BadZipFile

from gamesheets.api.archive import copy_name
from gamesheets.api.batch import Batch
from gamesheets.api.building import Progress
from gamesheets.planning.saved import saved_text
from gamesheets.problems import Place, Problem
from gamesheets.publishing import library, parts
from gamesheets.publishing.archives import our_package, unzipped, zipped
from gamesheets.publishing.folder import SiteFolder, fingerprint
from gamesheets.publishing.memory import forget_solved_games
from gamesheets.publishing.pages import SAVED_SHEETS, Pages
from gamesheets.publishing.wanted import Wanted
from gamesheets.rendering.engine import can_make_pdfs
from gamesheets.system import pango_install_command


@dataclass
class Outcome:
    documents: int
    made: int = 0
    warnings: list[Problem] = field(default_factory=list)


def _parts_in(site: SiteFolder, warnings: list[Problem]) -> str | None:
    try:
        return parts.add_parts(site)
    except parts.Missing as missing:
        cause = f"The site has its library, but no maker and no games to play. {missing}"
        warnings.append(Problem(Place("site"), cause, "Mend that, and run this command again."))
        return None


def _add_saved_sheets(site: SiteFolder, batch: Batch) -> None:
    """None is ever taken out, because its code may be on paper somewhere."""
    saved = {}
    with suppress(FileNotFoundError, BadZipFile):
        saved = unzipped(site.root / SAVED_SHEETS)
    saved |= {copy_name(item): saved_text(item.plan).encode() for item in batch.singles}
    with site.writing(SAVED_SHEETS) as section:
        section.write(SAVED_SHEETS, zipped(saved))


def write_site(root: Path, wanted: Wanted, workers: int, progress: Progress) -> Outcome:
    site, has_pdfs = SiteFolder(root), can_make_pdfs()
    in_a_grade = len(wanted.weeks) * library.DOCUMENTS_IN_A_WEEK + (len(wanted.weeks) > 1)
    outcome = Outcome(in_a_grade * len(wanted.grades))
    engine = _parts_in(site, outcome.warnings)
    if not has_pdfs:
        cause = "Pango is missing, so the library has web pages in place of PDFs."
        cure = f"To get PDFs, run: {pango_install_command()}"
        outcome.warnings.append(Problem(Place("PDF"), cause, cure))
    pages, folders = Pages(wanted, engine, has_pdfs), [f"grade-{n}" for n in wanted.grades]
    choices = (wanted.grades, wanted.weeks, wanted.paper, wanted.language, wanted.url)
    stamp = fingerprint(*our_package().values(), choices, engine, has_pdfs)

    def add_grade(grade: int, folder: str, before: int) -> None:
        def report(done: int) -> None:
            progress(before + done, outcome.documents)

        batch, made = wanted.batch(grade), in_a_grade
        _add_saved_sheets(site, batch)
        with site.writing(folder, stamp) as section:
            if has_pdfs:
                made, warnings = library.write_pdfs(batch, folder, section, workers, report)
                batch.warnings += warnings
            else:
                library.write_web_pages(batch, folder, section)
            overview = next((one.name for one in batch.overviews), None)
            for name, page in pages.of_a_grade(grade, library.stretches_of(grade, batch), overview):
                section.write(name, page)
        outcome.made += made
        outcome.warnings += batch.warnings

    has_codes = (root / SAVED_SHEETS).is_file()
    for index, (grade, folder) in enumerate(zip(wanted.grades, folders, strict=True)):
        if not (has_codes and site.is_current(folder, stamp)):
            add_grade(grade, folder, index * in_a_grade)
            forget_solved_games()
        progress((index + 1) * in_a_grade, outcome.documents)
    with site.writing("front") as section:
        pages.write_the_rest(site, section)
    site.remove_sections(lambda name: name.startswith("grade-") and name not in folders)
    return outcome
