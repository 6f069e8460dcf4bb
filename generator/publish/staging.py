"""Making what has changed, off to one side, so that a failed build leaves the last one whole."""

import errno
import shutil
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

from generator.base.errors import Collector, UserError
from generator.base.memo import digest
from generator.base.text import counted
from generator.pdf.job import Job, NoEngineError, Printed, content_hash
from generator.pdf.join import Part, join
from generator.pdf.printer import Printer
from generator.project.files import write_atomically
from generator.publish.fingerprints import Fingerprints
from generator.publish.manifest import Entry, Manifest
from generator.publish.outputs import File, Joined, Output, Pdf, Stitched

MOST_WAITING = 256
MOST_FAILURES = 100
Progress = Callable[[int, int], None]
"""Told how many PDFs are done, and of how many."""


def text_of(job: Job) -> bytes:
    return f"{job.title} {job.footer} {job.html}".encode()


def _complaints(job: Job, printed: Printed) -> tuple[str, ...]:
    if not printed.overran:
        return (*printed.complaints,)
    pages = counted(printed.pages, "page")
    overrun = (
        f"{job.title}: takes {pages}, not {job.pages}; nothing is lost, but less text would fit"
    )
    return (*printed.complaints, overrun)


class Staging:
    """Without a printer, PDFs that are still true are kept and the rest are dropped."""

    def __init__(
        self,
        folder: Path,
        old: Manifest,
        inputs: Fingerprints,
        ink: str,
        engine: str,
        printer: Printer | None,
        progress: Progress,
        inspect: Callable[[str, bytes], None] = lambda path, data: None,
    ) -> None:
        self._folder, self._old, self._printer = folder, old, printer
        self._progress, self._inspect = progress, inspect
        self._program, self._engine = inputs.program, engine
        self._look = digest(inputs.templates, ink)
        self.entries: dict[str, Entry] = {}
        self.staged: dict[str, Path] = {}
        self._waiting: dict[str, tuple[Job, Future[Printed]]] = {}
        self._originals: dict[str, str] = {}
        """The first path at which each PDF was planned, by its key."""
        self._copies: dict[str, list[str]] = {}
        self._done = 0
        self._errors = Collector()

    def make(self, outputs: Iterable[Output], *, joins: bool = True) -> None:
        """Without `joins`, joined PDFs stay as they were, to be brought up to date later."""
        joined = []
        for output in outputs:
            try:
                if isinstance(output, File):
                    self._file(output)
                elif isinstance(output, Pdf):
                    self._pdf(output)
                elif isinstance(output, Stitched):
                    self._stitch(output)
                else:
                    joined.append(output)
            except NoEngineError:
                raise
            except UserError as error:
                # Nothing more is printed, but other templates may have mistakes to name.
                self._errors.problems += error.problems
                self._printer, self._waiting = None, {}
                if len(self._errors.problems) > MOST_FAILURES:
                    break
        self._errors.raise_any()
        # Joins go last, and follow the workers through the sheets.
        for output in joined:
            if joins:
                self._join(output)
            else:
                self._keep(output.path)
        while self._waiting:
            self._collect(next(iter(self._waiting)))

    def place(self, path: str) -> Path:
        """Where an output's bytes are now."""
        return self.staged.get(path) or self._old.output / path

    def _keep(self, path: str, field: str = "", wanted: str = "") -> bool:
        entry = self._old.files.get(path)
        if entry and getattr(entry, field, "") == wanted and self._old.is_intact(path):
            self.entries[path] = entry
            return True
        return False

    def _new_file(self, path: str) -> Path:
        return self._folder / digest(path)

    def _record(self, path: str, entry: Entry) -> bool:
        """Whether the content is new. A file that would be the same is left alone."""
        is_new = not self._keep(path, "content", entry.content)
        if is_new:
            self.staged[path] = self._new_file(path)
        self.entries[path] = entry
        return is_new

    def _file(self, file: File) -> None:
        if file.without and file.without[0] not in self.entries:
            file = file.without[1]
        key = content_hash(f"{self._look} {file.key}".encode())
        if file.path not in self.entries and not self._keep(file.path, "key", key):
            made = file.make()
            data = made.encode() if isinstance(made, str) else made
            if self._record(file.path, Entry(content_hash(data), key)):
                self._inspect(file.path, data)
                self.staged[file.path].write_bytes(data)

    def _stitch(self, whole: Stitched) -> None:
        for piece in whole.pieces:
            self._file(piece)
        paths = [piece.path for piece in whole.pieces]

        def make() -> str:
            return whole.make({path: self.place(path).read_bytes().decode() for path in paths})

        key = digest(whole.key, [(piece.path, piece.key) for piece in whole.pieces])
        self._file(File(whole.path, key, make))

    def _pdf(self, pdf: Pdf) -> None:
        original = self._originals.setdefault(pdf.key, pdf.path)
        if original != pdf.path:
            self._copies.setdefault(original, []).append(pdf.path)
            if original in self._waiting:
                self._inspect(pdf.path, text_of(self._waiting[original][0]))
            elif original in self.entries and self._copy(original):
                self._inspect(pdf.path, text_of(pdf.job()))
            return
        key = content_hash(f"{self._look} {self._engine} {pdf.key}".encode())
        if (self._printer or pdf.path in self._old.files) and not self._keep(pdf.path, "key", key):
            self._print(pdf, key)
        while self._waiting:
            path, (_, oldest) = next(iter(self._waiting.items()))
            if len(self._waiting) <= MOST_WAITING and not oldest.done():
                break
            self._collect(path)

    def _print(self, pdf: Pdf, key: str) -> None:
        job = pdf.job()
        images = {name: content_hash(data) for name, data in job.images.items()}
        style = job.style._replace(fonts=(), assets=())  # Its version stands for those files.
        setting = job._replace(html=content_hash(job.html.encode()), images={}, style=style)
        source = digest(self._program, self._engine, images, setting)
        if self._keep(pdf.path, "source", source):
            self.entries[pdf.path] = self.entries[pdf.path]._replace(key=key)
        elif self._printer:
            self._inspect(pdf.path, text_of(job))
            self.entries[pdf.path] = Entry("", key, source)
            printed = self._printer.submit(job._replace(path=self._new_file(pdf.path)))
            self._waiting[pdf.path] = job, printed

    def _collect(self, path: str) -> None:
        job, future = self._waiting.pop(path)
        printed, entry = future.result(), self.entries[path]
        self._record(
            path, Entry(printed.digest, entry.key, entry.source, _complaints(job, printed))
        )
        self._copy(path)
        self._done += 1
        self._progress(self._done, self._done + len(self._waiting))

    def _copy(self, original: str) -> bool:
        """Whether any copy was new."""
        entry, any_new = Entry(self.entries[original].content), False
        for copy in self._copies.pop(original, ()):
            if self._record(copy, entry):
                shutil.copyfile(self.place(original), self.staged[copy])
                any_new = True
        return any_new

    def _join(self, joined: Joined) -> None:
        paths = [self._originals[part.key] for part in joined.parts]
        if any(path not in self.entries for path in paths):
            return
        sources = [self.entries[path].source for path in paths]
        marks = [(part.bookmark, part.places) for part in joined.parts]
        key = digest(self._program, joined.title, sources, marks)
        if self._keep(joined.path, "key", key) or not self._printer:
            return

        def ready() -> Iterator[Part]:
            for path, part in zip(paths, joined.parts, strict=True):
                if path in self._waiting:
                    self._collect(path)
                yield Part(self.place(path), part.bookmark, part.places)

        content = join(ready(), joined.title, self._new_file(joined.path), sides=joined.sides)
        self._record(joined.path, Entry(content, key))

    def complaints(self) -> list[str]:
        entries = (self.entries[path] for path in sorted(self.entries))
        return list(dict.fromkeys(complaint for e in entries for complaint in e.complaints))

    def commit(self) -> None:
        """Moves everything into place. However this is cut short, the manifest lists every file."""
        old = self._old
        if self.staged:
            kept = {path: self.entries.get(path, Entry()) for path in old.files}
            replace(old, files=kept | dict.fromkeys(self.staged, Entry()), inputs="").write()
        old.delete(old.files.keys() - self.entries.keys())
        for folder in {path.rpartition("/")[0] for path in self.staged}:
            (old.output / folder).mkdir(parents=True, exist_ok=True)
        for path, staged in self.staged.items():
            _move(staged, old.output / path)


def _move(staged: Path, target: Path) -> None:
    try:
        staged.replace(target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise OSError(error.errno, error.strerror, str(target)) from None
        write_atomically(target, staged.read_bytes())
