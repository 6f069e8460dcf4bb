"""Makes the README's pictures from real output."""

import io
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

from tools.machine import chromium
from tools.timing import handouts

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
GAP, GROUND = 16, "#d9d3c7"


def pages(path: Path, numbers: list[int], scale: float) -> list[Image.Image]:
    document = pypdfium2.PdfDocument(path)
    return [document[number].render(scale=scale).to_pil() for number in numbers]


def save_side_by_side(name: str, images: list[Image.Image]) -> None:
    width = GAP + sum(image.width + GAP for image in images)
    board = Image.new("RGB", (width, max(image.height for image in images) + 2 * GAP), GROUND)
    left = GAP
    for image in images:
        board.paste(image, (left, GAP))
        left += image.width + GAP
    board.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
        PICTURES / f"{name}.png", optimize=True
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        project = Path(folder)
        handouts(project, "roll party --recipe clan-cousins --seed 12")
        packet = project / "output/print/party"
        save_side_by_side("sheet", pages(packet / "sheets.pdf", [0, 1], 1.35))
        table, gm = pages(packet / "table.pdf", [0, 1], 0.9), pages(packet / "gm.pdf", [0, 2], 0.9)
        save_side_by_side("packet", table + gm)

        handouts(project, "roll npcs -n 60 --seed 3 --no-pdf")
        shots = []
        for width, scheme in ((1100, "light"), (360, "dark")):
            tab = browser.new_page(viewport={"width": width, "height": 760}, color_scheme=scheme)
            tab.goto((project / "output/site/index.html").as_uri())
            tab.evaluate("document.fonts.ready")
            shots.append(Image.open(io.BytesIO(tab.screenshot())))
        save_side_by_side("gallery", shots)


if __name__ == "__main__":
    main()
