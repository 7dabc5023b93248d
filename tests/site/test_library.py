"""A site's library and its folder. Nothing is fetched here, so these sites have no maker."""

import json
import re
import shutil
import tomllib
from pathlib import Path
from urllib.parse import unquote

import pytest
from lxml import html
from packaging.requirements import Requirement
from typer.testing import CliRunner

import gamesheets
from gamesheets.cli import app
from gamesheets.games.coins import purse_of
from gamesheets.publishing import parts, site
from gamesheets.publishing.archives import unzipped
from gamesheets.publishing.folder import RECORD
from gamesheets.publishing.memory import forget_solved_games
from gamesheets.publishing.wanted import read_wanted
from tests.helpers import page_texts
from tests.site.scanning import links_on

URL = "https://school.example/games/"


@pytest.fixture(autouse=True)
def without_npm(monkeypatch):
    monkeypatch.setenv("PATH", "")


def write(root, week="5", grade="1", url=URL):
    return site.write_site(root, read_wanted(grade, week, "a4", "es", url), 1, lambda *_: None)


def times_in(root):
    return {path: path.stat().st_mtime_ns for path in root.rglob("[!.]*") if path.is_file()}


def check_links(root):
    """Gives the files that are one, two and three clicks from the front page."""
    seen, reached, clicks = set(), {root / "index.html"}, []
    for _ in range(3):
        pages = [path for path in reached - seen if "course-" not in path.name]
        seen, reached = seen | reached, set()
        for page in pages:
            tree = html.parse(page).getroot()
            assert not tree.xpath("//script")
            for address in tree.xpath("//@href | //@src"):
                target = (page.parent / unquote(address)).resolve()
                assert target.is_file() and not address.startswith("/"), address
                reached |= {target} if target.suffix in (".html", ".pdf") else set()
        clicks.append(reached)
    return clicks


def test_a_week_is_whole_and_a_second_run_makes_only_what_is_gone(tmp_path):
    outcome = write(tmp_path)
    (warning,) = outcome.warnings
    assert outcome.made == outcome.documents == 11 and "npm" in warning.cause
    pdfs, (_, second, third) = set(tmp_path.rglob("*.pdf")), check_links(tmp_path)
    assert len(pdfs) == 11 and pdfs <= third and pdfs & second
    for sheet in gamesheets.build(grade=1, week=5, levels=True, dry_run=True).sheets:
        worksheet = tmp_path / "grade-1" / sheet.worksheet.name
        (page,) = page_texts(worksheet)
        assert f"Hoja {sheet.code}" in page and links_on(worksheet) == [f"{URL}play/?race/10/1,2"]
        assert any(sheet.code in name for name in unzipped(tmp_path / "engine/saved-sheets.zip"))
    before = times_in(tmp_path)
    assert write(tmp_path).made == 0 and times_in(tmp_path) == before
    (key := next(tmp_path.rglob("*core-key.pdf"))).unlink()
    assert write(tmp_path).made == 1
    assert [path for path, time in times_in(tmp_path).items() if time != before[path]] == [key]
    # Only worksheets and marked copies bear the address.
    assert write(tmp_path, url=None).made == 6 and not links_on(worksheet)


def test_a_narrower_site_loses_only_its_own_files_and_keeps_their_codes(tmp_path, monkeypatch):
    monkeypatch.setattr(site, "can_make_pdfs", lambda: False)
    root, beside = tmp_path / "site", tmp_path / "mine.txt"
    assert "Pango" in write(root, week="12").warnings[1].cause
    check_links(root)
    for path in (beside, root / "CNAME", root / "grade-1" / "notes.txt"):
        path.write_text("mine")
    record = json.loads((root / RECORD).read_text())
    record["sections"]["grade-1"]["files"]["../mine.txt"] = ""
    (root / RECORD).write_text(json.dumps(record))
    write(root, week="1", grade="2")
    assert [path.name for path in (root / "grade-1").iterdir()] == ["notes.txt"]
    assert beside.is_file() and (root / "CNAME").is_file()
    assert len(unzipped(root / "engine/saved-sheets.zip")) == 6
    check_links(root)


@pytest.mark.parametrize("name", ["index.html", ".git", RECORD])
def test_a_folder_that_is_not_ours_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(gamesheets.InputError, match="other things"):
        write(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    "flag",
    ["--week=37", "--week=next", "--grade=13", "--url=school", "--language=fr", "--paper=a9"],
)
def test_a_wrong_flag_is_named_and_nothing_is_written(tmp_path, flag):
    result = CliRunner().invoke(app, ["site", str(tmp_path / "site"), flag])
    assert isinstance(result.exception, gamesheets.InputError)
    assert flag.partition("=")[0] in str(result.exception) and not any(tmp_path.iterdir())


def test_a_part_that_is_not_the_pinned_one_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(parts, "_run", lambda _, folder, *words: (folder / "a.tgz").touch())
    with pytest.raises(parts.Missing, match="not that release"):
        parts.add_parts(site.SiteFolder(tmp_path))


def test_the_browsers_libraries_are_versions_that_the_project_allows():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    pinned = dict(re.split("==", wheel) for wheels in parts.WHEELS.values() for wheel in wheels)
    shared = [one for one in map(Requirement, project["dependencies"]) if one.name in pinned]
    assert len(shared) > 10 and all(pinned[one.name] in one.specifier for one in shared)


def test_forgetting_solved_games_frees_them_and_changes_no_sheet():
    before = gamesheets.build("coins", dry_run=True).sheets[0].code
    assert purse_of.cache_info().currsize
    forget_solved_games()
    assert not purse_of.cache_info().currsize
    assert gamesheets.build("coins", dry_run=True).sheets[0].code == before
