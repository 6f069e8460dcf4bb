"""The dice of people who were written by hand for 0.1.0, which stored no numbers for them."""

from generator.base.errors import Collector
from generator.project.casts.folders import CastFolder, scan_casts
from generator.project.paths import Paths

_ROLLED = b"yaml-language-server"
_MARKED = b"\ndrawn:"


def _was_last_built_by_it(paths: Paths) -> bool:
    """Judged by the manifest, in which every later release has one of these keys."""
    manifest = paths.output / ".manifest.json"
    text = manifest.read_bytes() if manifest.is_file() else b""
    return b'"files"' in text and b'"secret_lines"' not in text and b'"version"' not in text


def _was_rolled_by_it(folder: CastFolder) -> bool:
    """Judged by the marks that later releases give every rolled person, though not a foe."""
    texts = (path.read_bytes() for path in folder.people.values() if path.is_file())
    rolled = next((text for text in texts if _ROLLED in text and b"-foe.json" not in text), None)
    return rolled is not None and _MARKED not in rolled


def first_release_dice(paths: Paths) -> dict[str, tuple[str, str]]:
    """Everyone's dice, which were their ids. Empty for a project from any later release."""
    folders = scan_casts(paths, Collector()).values()
    if not (_was_last_built_by_it(paths) or any(map(_was_rolled_by_it, folders))):
        return {}
    return {f"{folder.id}/{id_}": ("", id_) for folder in folders for id_ in folder.people}
