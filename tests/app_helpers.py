"""A project in a temporary folder, driven through the command line."""

import contextlib
import html
import io
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pikepdf
import pypdfium2
from PIL import Image

from generator.cli import run

REPO = Path(__file__).resolve().parent.parent
KEY = "5eed" * 8


class Result(NamedTuple):
    code: int
    out: str
    err: str


class Folder:
    def __init__(self, root):
        self.root = Path(root)
        self.root.mkdir(parents=True, exist_ok=True)

    def __truediv__(self, name):
        return self.root / name

    def attempt(self, words):
        """In this process, which spares each test the imports."""
        out, err = io.TextIOWrapper(io.BytesIO(), "utf-8", newline=""), io.StringIO()
        with (
            contextlib.chdir(self.root),
            contextlib.redirect_stdout(out),
            contextlib.redirect_stderr(err),
        ):
            code = run(shlex.split(words) if isinstance(words, str) else list(words))
        out.flush()
        return Result(code, out.buffer.getvalue().decode(), err.getvalue())

    def run(self, words):
        result = self.attempt(words)
        assert result.code == 0, result.err
        return result

    def json(self, words):
        return json.loads(self.run(words).out)

    def people(self):
        """By id, as the GM's export gives them."""
        return {person["id"]: person for person in self.json("export --gm")}

    def spawn(self, words, **options):
        """As a process of its own."""
        command = [sys.executable, "-m", "generator", *shlex.split(words)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        return subprocess.Popen(command, cwd=self.root, **pipes | options)

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def give_key(self):
        """For commands in other processes, or ones that should find nothing to write."""
        self.write("content/privacy.json", json.dumps({"key": KEY}))

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def set(self, name, key, value):
        """Replaces a top-level key of a YAML file, with whatever is indented beneath it."""
        text = re.sub(rf"(?m)^{key}:.*\n(?: .*\n)*", "", self.read(name))
        self.write(name, f"{text}{key}: {value}\n")

    def characters(self, cast):
        paths = sorted((self.root / "content/casts" / cast).glob("*.yaml"))
        return [path.relative_to(self.root) for path in paths if path.stem != "cast"]

    def snapshot(self, folder="output"):
        paths = (path for path in (self.root / folder).rglob("*") if path.is_file())
        return {
            p.relative_to(self.root).as_posix(): p.read_bytes() for p in paths if p.name != ".lock"
        }


def pdf_pages(path):
    """Each page's text, with its spacing evened out."""
    document = pypdfium2.PdfDocument(Path(path).read_bytes())
    texts = (page.get_textpage().get_text_range() for page in document)
    return [" ".join(re.sub("[\x02\ufffe]", "-", text).split()) for text in texts]


def pdf_text(path):
    return " ".join(pdf_pages(path))


def everything_in(folder):
    """Names, text, and whatever PDFs hold once they are unpacked. Fonts and compressed data are
    left out, as any three letters turn up in those by chance."""
    for path in folder.rglob("*"):
        yield path.relative_to(folder).as_posix().encode()
        if path.suffix == ".pdf":
            yield pdf_text(path).encode()
            with pikepdf.open(path) as pdf:
                for part in pdf.objects:
                    is_stream = isinstance(part, pikepdf.Stream)
                    yield repr(part.stream_dict if is_stream else part).encode()
        elif path.suffix in (".png", ".jpg"):
            yield repr(Image.open(io.BytesIO(path.read_bytes())).info).encode()
        elif path.is_file() and path.suffix != ".ttf":
            yield re.sub(rb";base64,[\w+/=]*", b"", path.read_bytes())


def text_of(markup):
    """What a page says, with its spacing evened out."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def overprinted(path):
    """Letters that stand on top of other letters, which no test of the text alone would see."""
    found = []
    for page in pypdfium2.PdfDocument(Path(path).read_bytes()):
        text, spots = page.get_textpage(), {}
        for index, letter in enumerate(text.get_text_range()):
            if letter.isalnum():
                left, bottom, right, top = text.get_charbox(index)
                spot = round((left + right) / 3), round((bottom + top) / 6)
                if index - spots.setdefault(spot, index) > 3:
                    found.append(letter)
    return "".join(found)
