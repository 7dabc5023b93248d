"""A small site under a sub-path, in real browsers. It fetches Pyodide, so it is run by name:

python -m pytest tests/site/in_browsers.py
"""

import os
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

import gamesheets
from gamesheets.games.registry import GAMES
from tests.helpers import page_texts
from tests.reading.test_exports import as_ods, as_strict_xlsx
from tests.site.browsers import BROWSERS, hosting, launched, printed, wait_for
from tests.site.scanning import links_on

PROGRAM = os.environ.get("GAMESHEETS_PROGRAM")
NAMES = [f"{first} Pupil{last}" for first in ("José", "Łucja", "<b>Al") for last in "abcdefghij"]
SETTLED = "!document.querySelector('[aria-busy=true]')"
KEPT_FOR_OFFLINE = "navigator.serviceWorker.controller"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    with hosting(folder) as host:
        url, root = f"{host.address}school/games/", folder / "school" / "games"
        program = [PROGRAM] if PROGRAM else [sys.executable, "-m", "gamesheets"]
        words = ["site", root, "--grade", "1,4", "--week", "5", "--url", url, "--paper", "letter"]
        done = subprocess.run([*program, *words], cwd=folder, capture_output=True, text=True)
        assert done.returncode == 0 and "Warning" not in done.stderr, done.stderr
        yield SimpleNamespace(url=url, root=root, folder=folder, asked=host.asked)


@pytest.fixture(scope="module", params=BROWSERS)
def browser(request, site):
    with launched(request.param) as driver:
        yield driver
    assert all(verb == "GET" and "Pupil" not in path for verb, path, _ in site.asked)
    assert all(status < 400 or "favicon" in path for _, path, status in site.asked)


def find(browser, selector):
    return browser.find_element(By.CSS_SELECTOR, selector)


def visit(browser, address):
    browser.get(address)
    wait_for(browser, SETTLED)


def printed_downloads(browser, button="#build"):
    """Opens each document as a teacher would, and gives the text of its printed pages."""
    find(browser, button).click()
    outcome = wait_for(browser, "document.querySelector('#download-files a, .problem p')")
    assert outcome.tag_name == "a", outcome.text
    maker, documents = browser.current_window_handle, []
    for link in browser.find_elements(By.LINK_TEXT, "Open to print"):
        link.click()
        WebDriverWait(browser, 30).until(lambda _: len(browser.window_handles) > 1)
        browser.switch_to.window(next(one for one in browser.window_handles if one != maker))
        documents.append(page_texts(printed(browser)))
        browser.close()
        browser.switch_to.window(maker)
    find(browser, "#download-close").click()
    return documents


def check_footers(pages, code):
    for number, page in enumerate(pages, 1):
        assert code in page and f"page {number} of {len(pages)}" in page


def has_name(browser, text, name):
    """Firefox does not say which characters a font's alternate shapes stand for."""
    unnamed = "ag<>" if browser.name == "firefox" else ""
    return re.search("".join("." if one in unnamed else re.escape(one) for one in name), text)


def found_again(browser, url, code):
    visit(browser, f"{url}find-a-key/?code={code}&paper=letter")
    return printed_downloads(browser, "button.primary")


def test_a_course_sheet_prints_and_is_found_again_by_its_code(browser, site):
    (sheet,) = gamesheets.build(grade=7, week=6, dry_run=True).sheets
    visit(browser, f"{site.url}make/?grade=7&week=6&paper=letter")
    assert find(browser, "#code").text == sheet.code
    worksheet, key = printed_downloads(browser)
    assert (
        len(worksheet) == 2 and "Euclid’s Game" in worksheet[0] and "play/?euclid" in worksheet[0]
    )
    check_footers(worksheet, sheet.code)
    check_footers(key, sheet.code)
    assert all("ANSWER KEY" in page for page in key)
    assert found_again(browser, site.url, sheet.code.lower()) == [worksheet, key]


@pytest.mark.parametrize("as_workbook", [as_strict_xlsx, as_ods])
def test_a_workbook_is_read(browser, site, tmp_path, as_workbook):
    (path := tmp_path / "class.xlsx").write_bytes(as_workbook())
    visit(browser, f"{site.url}make/")
    find(browser, "#class-file").send_keys(str(path))
    assert "Mia Roy" in wait_for(browser, "document.querySelector('#reading-names').textContent")


def test_a_sheet_of_the_library_is_found_in_any_browser(browser, site):
    code = gamesheets.build(grade=4, week=5, level="stretch", dry_run=True).sheets[0].code
    check_footers(found_again(browser, site.url, code)[1], code)


@pytest.mark.parametrize(("grade", "sides"), [(1, 1), (4, 2)])
def test_a_pack_for_thirty_gives_each_pupil_a_leaf(browser, site, tmp_path, grade, sides):
    levels = ["support", "core", "stretch"] * 10
    rows = map(",".join, [("Name", "Level"), *zip(NAMES, levels, strict=True)])
    (path := tmp_path / "class.csv").write_text("\n".join(rows), encoding="utf-8")
    sheets = gamesheets.build(grade=grade, week=6, class_list=path, dry_run=True).sheets
    codes = {name: sheet.code for sheet in sheets for name in sheet.pupils}
    visit(browser, f"{site.url}make/?grade={grade}&week=6&paper=letter")
    find(browser, "#class summary").click()
    find(browser, "#class input[type=file]").send_keys(str(path))
    wait_for(browser, "document.querySelector('#reading .primary:enabled')?.checkVisibility()")
    find(browser, "#reading .primary").click()
    wait_for(browser, "document.querySelector('#status').textContent.includes('30 pupils')")
    pack, key = printed_downloads(browser)
    browser.execute_script("localStorage.clear()")
    assert len(pack) == 60 and len(set(codes.values())) == 3
    for index, name in enumerate(NAMES):
        leaf = pack[2 * index : 2 * index + 2]
        assert has_name(browser, leaf[0], name) and not any(leaf[sides:])
        check_footers(leaf[:sides], codes[name])
    assert all(has_name(browser, " ".join(key), name) for name in NAMES)


def test_the_code_on_a_sheet_opens_its_game_which_plays_to_its_end(browser, site):
    (link,) = links_on(site.root / "grade-1" / "course-1-2-grade1-week05-core-worksheet.pdf")
    visit(browser, link)
    assert "Whoever says 10 wins" in find(browser, "#rules").text
    assert not browser.find_elements(By.CSS_SELECTOR, "a, #reveal, .safe")
    for number in (1, 4, 7, 10):
        browser.find_element(By.XPATH, f"//*[@id='board']//button[span='{number}']").click()
        wait_for(browser, SETTLED)
    assert find(browser, "#turn").text == "You win!"


def test_every_game_gives_the_codes_that_it_gives_here(browser, site):
    visit(browser, f"{site.url}make/")
    for game in GAMES:
        Select(find(browser, "#source")).select_by_value(f"game:{game}")
        wait_for(browser, SETTLED)
        fields = "return [...new FormData(document.forms.choices)].filter(([, value]) => value)"
        spec = dict(browser.execute_script(fields))
        (sheet,) = gamesheets.build({"game": game, **spec}, dry_run=True).sheets
        assert find(browser, "#code").text == sheet.code, game


def test_after_one_visit_it_works_offline(browser, site):
    with hosting(site.folder) as host:
        url = f"{host.address}school/games/"
        visit(browser, f"{url}make/")
        wait_for(browser, KEPT_FOR_OFFLINE)
    (sheet,) = gamesheets.build(grade=2, week=9, language="es", dry_run=True).sheets
    browser.get(url)
    assert find(browser, "#to-make").get_property("href") == f"{url}make/"
    visit(browser, f"{url}make/?grade=2&week=9&language=es")
    assert find(browser, "#code").text == sheet.code
    visit(browser, f"{url}play/?nim/3,5")
    assert find(browser, "#turn").text == "Your turn"
