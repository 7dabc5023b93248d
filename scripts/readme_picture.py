"""Makes the README's picture: the first page of a real worksheet, beside that of its key.

python scripts/readme_picture.py
"""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import gamesheets

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "images" / "worksheet-and-key.png"
GAP = 24


def main() -> None:
    with tempfile.TemporaryDirectory() as out:
        documents = gamesheets.build("race-to-21", out=out, paper="letter").documents
        pages = [
            pypdfium2.PdfDocument(path.read_bytes())[0].render(scale=1.4) for path in documents
        ]
    framed = [ImageOps.expand(page.to_pil().convert("L"), 1, fill=150) for page in pages]
    width, height = framed[0].size
    picture = Image.new("L", (2 * width + 3 * GAP, height + 2 * GAP), 236)
    for index, page in enumerate(framed):
        picture.paste(page, (GAP + index * (width + GAP), GAP))
    picture.quantize(16).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
