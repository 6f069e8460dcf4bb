"""Joining PDFs into one for the printer."""

import io
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import pikepdf


class Part(NamedTuple):
    path: Path
    bookmark: str = ""


def join(parts: Iterable[Part], title: str, *, duplex: bool) -> bytes:
    """With `duplex`, each part starts on a fresh leaf."""
    whole = pikepdf.new()
    fonts: dict[bytes, pikepdf.Object] = {}
    bookmarks, count = [], 0
    for part in parts:
        with pikepdf.open(io.BytesIO(part.path.read_bytes())) as source:
            pages = list(source.pages)
            # Every part embeds the same fonts; the whole needs them once.
            own_fonts = pages[0].Resources.Font
            identities = {name: _identity(font) for name, font in own_fonts.items()}
            for name, identity in identities.items():
                if identity in fonts:
                    del own_fonts[name]
            whole.pages.extend(pages)
        first = whole.pages[count]
        for name, identity in identities.items():
            shared = first.Resources.Font
            shared[name] = fonts[identity] if identity in fonts else shared[name]
            fonts[identity] = shared[name]
        count += len(pages)
        if part.bookmark:
            bookmarks.append(
                pikepdf.OutlineItem(part.bookmark, pikepdf.Array([first.obj, pikepdf.Name.Fit]))
            )
        if duplex and count % 2:
            width, height = (float(side) for side in list(first.MediaBox)[2:])
            whole.add_blank_page(page_size=(width, height))
            count += 1
    with whole.open_outline() as outline:
        outline.root.extend(bookmarks)
    whole.docinfo["/Title"] = title
    whole.Root.ViewerPreferences = pikepdf.Dictionary(
        PrintScaling=pikepdf.Name("/None"),
        Duplex=pikepdf.Name.DuplexFlipLongEdge if duplex else pikepdf.Name.Simplex,
    )
    whole.save(
        result := io.BytesIO(),
        deterministic_id=True,
        stream_decode_level=pikepdf.StreamDecodeLevel.none,
    )
    return result.getvalue()


def _identity(font: pikepdf.Object) -> bytes:
    descriptor = font.DescendantFonts[0].FontDescriptor
    program = descriptor.get("/FontFile2", descriptor.get("/FontFile3"))
    return font.ToUnicode.read_raw_bytes() + (
        program.read_raw_bytes() if program is not None else b""
    )
