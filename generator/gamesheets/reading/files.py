"""The bytes of a teacher's file, within a limit on size."""

from pathlib import Path

from gamesheets.problems import Place, refusal


def read_bytes(path: Path, most: int) -> bytes:
    """Reads one byte past `most`, so that the caller can tell that the file is too large."""
    place = Place(str(path))
    try:
        if path.is_dir():
            raise refusal(place, "This is a folder.", "Give the name of a file in it.")
        with path.open("rb") as file:
            return file.read(most + 1)
    except (FileNotFoundError, NotADirectoryError):
        cure = "Check its name and folder, and put quotes round a path that has spaces."
        raise refusal(place, "There is no such file.", cure) from None
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or "its name has an odd character"
        cure = "Close it in other programs, and check that you are allowed to open it."
        raise refusal(place, f"The file cannot be read: {reason.lower()}.", cure) from None


def check_size(size: int, most: int, source: str, cure: str) -> None:
    if size > most:
        raise refusal(Place(source), f"The file is larger than {most // 1000:,} kB.", cure)
