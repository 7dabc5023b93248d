"""The wording files, ours and a teacher's own, as flat maps from message id to template."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import yaml

from gamesheets.assets import TEMPLATES, VISIBLE_YAML
from gamesheets.problems import BadValue, Place, refusal

YOUNG = "@young"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def _folders(overrides: Path | None) -> list[Path]:
    return [root / "wording" for root in (TEMPLATES, overrides) if root is not None]


def _flatten(prefix: str, tree: object) -> Iterator[tuple[str, str]]:
    if isinstance(tree, dict):
        for key, branch in tree.items():
            yield from _flatten(f"{prefix}.{key}", branch)
    elif tree is not None:
        yield prefix, str(tree)


def _read(path: Path) -> dict[str, str]:
    try:
        return dict(_flatten(path.stem, yaml.load(path.read_bytes(), _LOADER)))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise refusal(
            Place(str(path), mark.line + 1 if mark else None),
            "This wording file is not valid YAML in UTF-8.",
            "Put quotes round a sentence that holds a colon or starts with a brace.",
        ) from None


@cache
def messages(language: str, topic: str, overrides: Path | None = None) -> dict[str, str]:
    """`topic` is a file's name: a game, or "common"."""
    merged: dict[str, str] = {}
    for folder in _folders(overrides):
        if (path := folder / language / f"{topic}.yaml").is_file():
            merged |= _read(path)
    return merged


def languages(overrides: Path | None = None) -> list[str]:
    found = (path for folder in _folders(overrides) for path in folder.glob("[!.]*/common.yaml"))
    return sorted({path.parent.name for path in found})


def require_language(language: str, overrides: Path | None = None) -> None:
    """Refuses a language that is missing or incomplete, rather than mix English into it."""
    if language == "en":
        return
    if language not in (known := languages(overrides)):
        raise BadValue(f'There is no wording in "{language}".', f"Use one of: {', '.join(known)}.")
    missing = [
        message
        for path in sorted((TEMPLATES / "wording" / "en").glob(VISIBLE_YAML))
        for message in messages("en", path.stem)
        if not message.endswith(YOUNG) and message not in messages(language, path.stem, overrides)
    ]
    if missing:
        raise BadValue(
            f'The wording in "{language}" lacks {len(missing)} of the sentences, '
            f"starting with {missing[0]}.",
            f"Add them to wording/{language}, or choose another language.",
        )
