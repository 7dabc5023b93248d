"""A site's web pages, and the scripts, styles and fonts that they load."""

import json
from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader

from gamesheets.api.covers import year_of
from gamesheets.api.page.fields import games, language_names
from gamesheets.publishing.archives import files_in, our_package, zipped
from gamesheets.publishing.folder import SiteFolder, Writer, fingerprint
from gamesheets.publishing.library import Stretch
from gamesheets.publishing.parts import SECTION as PARTS
from gamesheets.publishing.wanted import Wanted
from gamesheets.rendering.font import WEIGHTS, subset
from gamesheets.rendering.web_page import script_source
from gamesheets.web.pages import FOLDER, JINJA_OPTIONS, VIEWS, form_context

SAVED_SHEETS = "engine/saved-sheets.zip"
_MAKER = {"make": "make/", "reprint": "find-a-key/", "play": "games/"}
_LATIN = "".join(map(chr, range(0x100, 0x180)))
# A preview inherits this, so it allows what a sheet needs too.
_POLICY = (
    f"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {script_source()}; "
    "style-src 'self' 'unsafe-inline'; font-src 'self' data:; img-src 'self' data:; "
    "connect-src 'self'; worker-src 'self'; frame-src blob:; base-uri 'none'; form-action 'none'"
)

Files = Iterator[tuple[str, str | bytes]]


class Pages:
    def __init__(self, wanted: Wanted, parts: str | None, has_pdfs: bool) -> None:
        """Without the folder of its `parts`, a site has only the library."""
        self._wanted, self._parts = wanted, parts
        loader = FileSystemLoader([FOLDER / "pages", FOLDER / "site"])
        self._jinja = Environment(loader=loader, autoescape=True, **JINJA_OPTIONS)
        self._jinja.globals.update(
            is_site=True,
            policy=_POLICY,
            views={"units": "Library"} | {view: VIEWS[view] for view in _MAKER if parts},
            grades=wanted.grades,
            has_maker=bool(parts),
            has_pdfs=has_pdfs,
            ending="pdf" if has_pdfs else "html",
            look=urlencode({"paper": wanted.paper, "language": wanted.language}),
            paper=wanted.paper,
            language=language_names()[wanted.language],
        )

    def _page(self, name: str, template: str, view: str, **context: object) -> tuple[str, str]:
        root = "../" * name.count("/")
        homes = {view: root + home for view, home in {"units": "index.html", **_MAKER}.items()}
        page = self._jinja.get_template(f"{template}.html")
        return name, page.render(root=root, view=view, homes=homes, **context)

    def of_a_grade(self, grade: int, stretches: Sequence[Stretch], overview: str | None) -> Files:
        shared = {"grade": grade, "stretches": stretches}
        yield self._page(f"grade-{grade}/index.html", "grade", "units", overview=overview, **shared)
        for one in stretches:
            yield self._page(f"grade-{grade}/{one.name}.html", "unit", "units", one=one, **shared)

    def _front(self) -> Files:
        wanted = self._wanted
        covers = [cover for grade in wanted.grades for cover in year_of(grade).covers]
        covers = [cover for cover in covers if set(cover.unit.weeks) & set(wanted.weeks)]
        by_game = {game.name: [c for c in covers if c.unit.game == game.name] for game in games()}
        by_game = {name: its for name, its in by_game.items() if its}
        yield self._page("index.html", "front", "units", covers=covers, by_game=by_game)
        for name, its in by_game.items():
            yield self._page(f"by-game/{name}.html", "game", "units", covers=its)

    def _maker(self) -> Files:
        context = {**form_context(), "pango_command": None, "makes_pdfs": False, "starts": True}
        for view, home in _MAKER.items():
            yield self._page(f"{home}index.html", view, view, **context)
        yield self._page("play/index.html", "play", "play", at_home=True, **context)

    def _engine(self, site: SiteFolder) -> Files:
        package = zipped(our_package())
        yield (name := f"engine/gamesheets-{fingerprint(package)[:8]}.zip"), package
        counted = (one for one in site.files_of(PARTS) if not one.endswith(".js"))
        size = len(package) + sum((site.root / one).stat().st_size for one in counted)
        parts = {"pyodide": f"{self._parts}/", "archives": [f"{self._parts}/libraries.zip", name]}
        about = {"bytes": size, "savedSheets": SAVED_SHEETS, "url": self._wanted.url}
        yield "engine/parts.json", json.dumps(parts | about)

    def _offline(self, site: SiteFolder, files: Iterable[tuple[str, str | bytes]]) -> str:
        kept = {name: fingerprint(content) for name, content in files}
        kept |= site.files_of(PARTS) | site.files_of(SAVED_SHEETS)
        addresses = [name.removesuffix("index.html") for name in kept if "by-game/" not in name]
        script = self._jinja.get_template("offline.js")
        return script.render(addresses=addresses, version=fingerprint(kept))

    def write_the_rest(self, site: SiteFolder, section: Writer) -> None:
        files: dict[str, str | bytes] = {**files_in(FOLDER / "static", "static")}
        files |= {f"fonts/{weight}.ttf": subset(weight, _LATIN) for weight in WEIGHTS}
        files |= self._front()
        if self._parts:
            files |= [*self._maker(), *self._engine(site)]
            files["offline.js"] = self._offline(site, files.items())
        # Without this, one common host would take the folder for the source of a blog.
        for name, content in {**files, ".nojekyll": ""}.items():
            section.write(name, content)
