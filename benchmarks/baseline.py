"""The plain loop that builds are measured against: bare WeasyPrint on each HTML file in turn."""

import sys
from pathlib import Path

from weasyprint import HTML
from weasyprint.text.fonts import FontConfiguration

if __name__ == "__main__":
    fonts = FontConfiguration()
    for page in sorted(Path(sys.argv[1]).glob("*.html")):
        HTML(page).write_pdf(page.with_suffix(".pdf"), font_config=fonts)
