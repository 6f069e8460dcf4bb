"""Keeping private files out of the folder that gets hosted, and builds out of the user's files."""

from pathlib import Path

from generator.base.errors import Problem, UsageError, UserError
from generator.project.paths import TEMPLATES, Paths

SITE_MARK = ".nojekyll"
"""It has GitHub Pages serve the files as they are, and tells us that a folder is hosted."""
SITE_MARK_TEXT = "Built by tekumel-handouts.\n"
_PRIVATE_FOLDERS = ("gm", "print", "schema", ".parts")


def _is_site(folder: Path) -> bool:
    if (folder.parent.name.lower(), folder.name.lower()) == ("output", "site"):
        return True
    mark = folder / SITE_MARK
    return mark.is_file() and mark.read_bytes() == SITE_MARK_TEXT.encode()


def refuse_if_hosted(target: Path, what: str, paths: Paths) -> None:
    """Refuses a target in any project's site, by whatever link or spelling it is reached."""
    places = {*target.absolute().parent.resolve().joinpath(target.name).parents}
    places |= {*target.resolve().parents}
    if (paths.output / "site").resolve() in places or any(map(_is_site, places)):
        raise UsageError(
            f"output/site is public, and {what} there would stay after someone is hidden; "
            "write it elsewhere"
        )


def open_project(folder: Path) -> Paths:
    """The paths of a project, whose folder must not be inside what a build wrote."""
    for above in (folder, *folder.parents):
        if above.name == "output" and (above / ".manifest.json").is_file():
            raise UsageError(
                f"this is inside a project's output; run it in the project's folder, {above.parent}"
            )
    for above in (folder, *folder.parents):
        if _is_site(above):
            project = f", {above.parent.parent}" if above.parent.name == "output" else ""
            raise UsageError(f"this folder gets hosted; run it in the project's folder{project}")
    return Paths(folder)


def check_output(paths: Paths) -> None:
    """Refuses links that mix what is built with what is written by hand, or private with public."""
    own = [(paths.root / name).resolve() for name in ("content", TEMPLATES)]
    site = (paths.output / "site").resolve()
    for name in ("", "site", *_PRIVATE_FOLDERS):
        folder = (paths.output / name).resolve()
        relpath = f"output/{name}".rstrip("/")
        if any(folder.is_relative_to(mine) or mine.is_relative_to(folder) for mine in own):
            message = "leads to your own files, which builds would write among; remove the link"
            raise UserError(Problem(message, relpath))
        if name != "site" and folder.is_relative_to(site):
            message = "is private, but leads into output/site, which is public; remove the link"
            raise UserError(Problem(message, relpath))
