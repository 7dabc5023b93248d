"""A site's folder. It remembers what was written there, and touches nothing else."""

import hashlib
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from gamesheets.api.staging import STAGE, Write, all_or_nothing
from gamesheets.problems import Place, refusal

RECORD = ".gamesheets-site.json"


def fingerprint(*things: object) -> str:
    parts = (one if isinstance(one, bytes) else repr(one).encode() for one in things)
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


class _Section(BaseModel):
    """A fingerprint of what it was made from, and one for each of its files."""

    stamp: str = ""
    files: dict[str, str] = {}


class _Record(BaseModel):
    sections: dict[str, _Section]


class Writer:
    """Takes the files of one section."""

    def __init__(self, root: Path, old: _Section, new: _Section, write: Write) -> None:
        self._root, self._old, self._new, self._write = root, old, new, write

    def keeps(self, name: str, made_from: str) -> bool:
        """Whether the file that is there was made from the same, and so stays."""
        if is_kept := self._old.files.get(name) == made_from and (self._root / name).is_file():
            self._new.files[name] = made_from
        return is_kept

    def write(self, name: str, content: bytes | str, made_from: str | None = None) -> None:
        content = content.encode() if isinstance(content, str) else content
        if not self.keeps(name, made_from := made_from or fingerprint(content)):
            self._write(self._root / name, content)
            self._new.files[name] = made_from


def _record_in(root: Path) -> _Record:
    place, cure = Place(str(root)), "Name a new or an empty folder."
    if root.is_file():
        raise refusal(place, "This is a file.", cure)
    with suppress(FileNotFoundError, ValidationError):
        return _Record.model_validate_json((root / RECORD).read_bytes())
    if root.is_dir() and any(not path.name.startswith(STAGE) for path in root.iterdir()):
        raise refusal(place, "This folder holds other things than a Gamesheets site.", cure)
    return _Record(sections={})


class SiteFolder:
    def __init__(self, root: Path) -> None:
        self.root, self._record = root, _record_in(root)

    def files_of(self, section: str) -> dict[str, str]:
        return self._record.sections.get(section, _Section()).files

    def is_current(self, section: str, stamp: str) -> bool:
        is_whole = all((self.root / name).is_file() for name in self.files_of(section))
        return is_whole and self._record.sections.get(section, _Section()).stamp == stamp

    @contextmanager
    def _changing(self) -> Iterator[tuple[dict[str, _Section], Write]]:
        before, record = self._record, self._record.model_copy(deep=True)
        with all_or_nothing(self.root) as write:
            yield record.sections, write
            write(self.root / RECORD, record.model_dump_json().encode())
        self._record = record
        old, new = ({n for s in one.sections.values() for n in s.files} for one in (before, record))
        self._remove(old - new)

    def _remove(self, names: Collection[str]) -> None:
        root = self.root.resolve()
        for path in ((root / name).resolve() for name in names):
            if path.is_relative_to(root):
                with suppress(OSError):
                    path.unlink()
                    path.parent.rmdir()

    @contextmanager
    def writing(self, section: str, stamp: str = "") -> Iterator[Writer]:
        """Its files take their places together, and those that it no longer has are removed."""
        with self._changing() as (sections, write):
            old, sections[section] = sections.get(section, _Section()), _Section(stamp=stamp)
            yield Writer(self.root, old, sections[section], write)

    def remove_sections(self, is_unwanted: Callable[[str], bool]) -> None:
        with self._changing() as (sections, _):
            for name in list(filter(is_unwanted, sections)):
                del sections[name]
