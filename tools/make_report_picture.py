"""Retake docs/reports.png from the demo: `python -m tools.make_report_picture`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

from eyevidence.cli import main

PICTURE = Path(__file__).parents[1] / "docs" / "reports.png"
PAGES = [*(("DEMO_physician.en.pdf", page) for page in range(3)), ("DEMO_patient.zh.pdf", 0)]
SCALE, GAP = 80 / 72, 6

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(["demo", "--out", folder])
        pages = [
            pypdfium2.PdfDocument(Path(folder, name).read_bytes())[number].render(SCALE).to_pil()
            for name, number in PAGES
        ]
    step = pages[0].width + GAP
    picture = Image.new("RGB", (step * len(pages) - GAP, pages[0].height), "grey")
    for place, page in enumerate(pages):
        picture.paste(page, (place * step, 0))
    picture.quantize(256).save(PICTURE, optimize=True)
