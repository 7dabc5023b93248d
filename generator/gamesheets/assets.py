"""Where our templates, built-in specs and fonts are, in a checkout and in a wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent

TEMPLATES = _DATA / "templates"
STORIES = TEMPLATES / "stories"
WORKSHEETS = _DATA / "worksheets"
# On some drives macOS leaves a hidden "._name.yaml" beside each file.
VISIBLE_YAML = "[!.]*.yaml"
SCHEMA = WORKSHEETS / "spec.schema.json"


def built_in_specs() -> dict[str, Path]:
    return {path.stem: path for path in sorted(WORKSHEETS.glob(VISIBLE_YAML))}


def font_file(weight: str) -> Path:
    """`weight` is Regular or Bold."""
    import fontpkg_fira_sans

    return Path(fontpkg_fira_sans.ROOT) / "files" / f"FiraSans-{weight}.ttf"
