"""Making what has changed, off to one side, so that a failed build leaves the last one whole."""

import errno
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from pathlib import Path, PurePosixPath

from generator.base.errors import Collector, Problem, UserError
from generator.base.interrupts import uninterrupted
from generator.pdf.job import NoEngineError, Printed
from generator.pdf.printer import Printer
from generator.project.files import write_atomically
from generator.publish.fingerprints import Fingerprints
from generator.publish.manifest import Entry, Manifest, content_hash
from generator.publish.outputs import File, Joined, Output, Pdf
from generator.render.views import digest

MOST_WAITING = 256
MOST_FAILURES = 100
Progress = Callable[[int, int], None]
"""Told how many PDFs are done, and of how many."""


class Staging:
    """Without a printer, PDFs that are still true are kept and the rest are dropped."""

    def __init__(
        self,
        folder: Path,
        old: Manifest,
        inputs: Fingerprints,
        look: str,
        printer: Printer | None,
        progress: Progress,
    ) -> None:
        self._folder, self._old, self._printer, self._progress = folder, old, printer, progress
        self._program, self._look = inputs.program, digest(inputs.templates, look)
        self.entries: dict[str, Entry] = {}
        self._staged: dict[str, Path] = {}
        self._waiting: dict[str, tuple[Pdf, Future[Printed]]] = {}
        self._done = self._total = 0
        self._errors = Collector()

    def make(self, outputs: Sequence[Output]) -> None:
        self._total = sum(isinstance(output, Pdf) for output in outputs)
        # Joins go last, and follow the workers through the sheets.
        for output in sorted(outputs, key=lambda output: isinstance(output, Joined)):
            try:
                if isinstance(output, File):
                    self._file(output)
                elif isinstance(output, Pdf):
                    self._pdf(output)
                elif not self._errors.problems:
                    self._join(output)
            except NoEngineError:
                raise
            except UserError as error:
                # Nothing more is printed, but other templates may have mistakes to name.
                self._errors.problems += error.problems
                self._printer, self._waiting = None, {}
                if len(self._errors.problems) > MOST_FAILURES:
                    break
        self._errors.raise_any()
        while self._waiting:
            self._collect(next(iter(self._waiting)))

    def place(self, path: str) -> Path:
        """Where an output's bytes are now."""
        return self._staged.get(path) or self._old.output / path

    def _keep(self, path: str, **wanted: str) -> bool:
        entry = self._old.files.get(path)
        if entry and entry._replace(**wanted) == entry and self._old.is_intact(path):  # type: ignore[arg-type]
            self.entries[path] = entry
        return path in self.entries

    def _put(self, path: str, data: bytes, entry: Entry) -> None:
        entry = entry._replace(content=content_hash(data))
        self.entries.pop(path, None)
        if not self._keep(path, content=entry.content):
            self._staged[path] = self._staged.get(path) or self._folder / str(len(self._staged))
            self._staged[path].write_bytes(data)
        self.entries[path] = entry

    def _file(self, file: File) -> None:
        key = digest(self._look, file.key)
        if file.path not in self.entries and not self._keep(file.path, key=key):
            data = file.make()
            self._put(file.path, data.encode() if isinstance(data, str) else data, Entry(key=key))

    def _pdf(self, pdf: Pdf) -> None:
        if not self._printer and pdf.path not in self._old.files:
            return
        key = digest(self._look, pdf.document.key)
        if not self._keep(pdf.path, key=key):
            job = pdf.document.job()
            images = [(name, content_hash(data)) for name, data in job.images.items()]
            style = job.style
            source = digest(
                self._program, job.html, images, style.paper, style.stylesheets, style.version
            )
            if self._keep(pdf.path, source=source):
                self.entries[pdf.path] = self.entries[pdf.path]._replace(key=key)
            elif self._printer:
                self.entries[pdf.path] = Entry("", key, source)
                self._waiting[pdf.path] = pdf, self._printer.submit(job)
        if pdf.path in self.entries and pdf.path not in self._waiting:
            self._total -= 1
            self._copy(pdf)
        while self._waiting:
            path, (_, oldest) = next(iter(self._waiting.items()))
            if len(self._waiting) <= MOST_WAITING and not oldest.done():
                break
            self._collect(path)

    def _collect(self, path: str) -> None:
        pdf, future = self._waiting.pop(path)
        printed = future.result()
        self._put(
            path, printed.pdf, self.entries[path]._replace(complaints=tuple(printed.complaints))
        )
        self._copy(pdf)
        self._done += 1
        self._progress(self._done, self._total)

    def _copy(self, pdf: Pdf) -> None:
        for copy in pdf.copies:
            if not self._keep(copy, content=self.entries[pdf.path].content):
                self._put(copy, self.place(pdf.path).read_bytes(), Entry())

    def _join(self, joined: Joined) -> None:
        if any(part.path not in self.entries for part in joined.parts):
            return
        parts = [(self.entries[part.path].source, part.document.bookmark) for part in joined.parts]
        key = digest(self._program, joined.title, parts)
        if self._keep(joined.path, key=key) or not self._printer:
            return
        # pikepdf aborts the process if it is interrupted as it loads.
        with uninterrupted():
            from generator.pdf.join import Part, join

        def ready() -> Iterator[Part]:
            for part in joined.parts:
                if part.path in self._waiting:
                    self._collect(part.path)
                yield Part(self.place(part.path), part.document.bookmark)

        join(ready(), joined.title, whole := self._folder / "joined", duplex=joined.duplex)
        self._put(joined.path, whole.read_bytes(), Entry(key=key))

    def complaints(self) -> list[str]:
        return list(dict.fromkeys(c for _, e in sorted(self.entries.items()) for c in e.complaints))

    def _in_the_way(self) -> Iterator[Problem]:
        output = self._old.output
        for path in self._staged:
            if (output / path).is_dir():
                yield Problem("is a folder, where a file must go; move it", f"output/{path}")
        folders = {PurePosixPath(path).parent for path in self._staged}
        for folder in sorted({above for one in folders for above in (one, *one.parents)}):
            if (output / folder).is_file():
                yield Problem("is a file, where a folder must go; move it", f"output/{folder}")

    def commit(self) -> None:
        """Moves everything into place. However this is cut short, the manifest lists every file."""
        old = self._old
        if problems := list(self._in_the_way()):
            raise UserError(*problems)
        Manifest(old.output, old.files | dict.fromkeys(self._staged, Entry())).write()
        old.delete(old.files.keys() - self.entries.keys())
        for folder in {(old.output / path).parent for path in self._staged}:
            folder.mkdir(parents=True, exist_ok=True)
        for path, staged in self._staged.items():
            try:
                staged.replace(old.output / path)
            except OSError as error:
                if error.errno != errno.EXDEV:
                    raise
                write_atomically(old.output / path, staged.read_bytes())
