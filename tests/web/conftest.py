import os
import shutil

import pytest

from gamesheets.web.app import create_app
from gamesheets.web.workshop import Workshop
from tests.web.driving import PATIENCE_MILLISECONDS, serving

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    workshop = Workshop(tmp_path_factory.mktemp("shop") / "output", has_pango=True)
    yield workshop
    workshop.close()


@pytest.fixture
def client(shop):
    return create_app(shop).test_client()


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if path is None:
        reason = "The browser tests need Chromium on the PATH."
        if os.environ.get("GAMESHEETS_NEED_BROWSER"):
            pytest.fail(reason)
        pytest.skip(reason)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def site(browser, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site"), port=0) as (address, _):
        yield address


@pytest.fixture
def page(browser, site, request):
    """Fails its test on a script error, a broken policy or a request to any other site."""
    context = browser.new_context(base_url=site, **getattr(request, "param", {}))
    context.set_default_timeout(PATIENCE_MILLISECONDS)
    tab, faults = context.new_page(), []
    tab.on("pageerror", lambda error: faults.append(error))
    tab.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    tab.on("request", lambda sent: sent.url.startswith((site, "data:")) or faults.append(sent.url))
    yield tab
    context.close()
    assert faults == []
