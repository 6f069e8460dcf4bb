"""Reading and writing the numbered objects of a PDF, without parsing them.

Workers leave every PDF in one normal form: a plain table of offsets at the end, and each object's
dictionary on its first line. Only a tagged PDF differs, as it is packed.
"""

import re
from hashlib import sha256
from itertools import pairwise
from typing import BinaryIO

from generator.pdf.job import HASH_LENGTH

_HEADER = b"%PDF-1.7\n%\xbf\xf7\xa2\xfe\n"
"""The version that both engines write."""
_UNUSED = b"0000000000 65535 f \n"


def _table_start(pdf: bytes) -> int:
    return int(pdf[-64:].rsplit(None, 2)[1])


def is_packed(pdf: bytes) -> bool:
    """Whether its table is compressed, so that `read_objects` cannot read it."""
    return not pdf.startswith(b"xref", _table_start(pdf))


def read_objects(pdf: bytes) -> tuple[dict[int, bytes], bytes]:
    """Each object's body by its number, and the trailer."""
    start = _table_start(pdf)
    table, _, trailer = pdf[start:].partition(b"trailer")
    rows = enumerate(table.splitlines()[2:])
    places = sorted((int(row[:10]), number) for number, row in rows if b"n" in row)
    objects = {
        number: pdf[pdf.index(b"\n", begin) + 1 : pdf.rindex(b"\nendobj", begin, end)]
        for (begin, number), (end, _) in pairwise([*places, (start, 0)])
    }
    return objects, trailer


def referred_to(dictionary: bytes, key: bytes) -> int:
    """The number of the object to which a key refers, or 0."""
    found = re.search(key + rb" (\d+) 0 R", dictionary)
    return int(found[1]) if found else 0


class PdfWriter:
    """Writes a PDF as it grows, and keeps only each object's offset."""

    def __init__(self, file: BinaryIO, reserved: int = 0) -> None:
        self._file = file
        self._length = 0
        self._hash = sha256()
        self._offsets = [0] * (reserved + 1)
        self._write(_HEADER)

    def reserve(self) -> int:
        """A number for an object that will be put later."""
        self._offsets.append(0)
        return len(self._offsets) - 1

    def put(self, body: bytes, number: int = 0) -> int:
        number = number or self.reserve()
        self._offsets[number] = self._length
        self._write(b"%d 0 obj\n%b\nendobj\n" % (number, body))
        return number

    def finish(self, root: int, info: int) -> str:
        """Writes the table and the trailer, and returns the file's content_hash."""
        start = self._length
        size = len(self._offsets)
        rows = (b"%010d 00000 n \n" % at if at else _UNUSED for at in self._offsets)
        self._write(b"xref\n0 %d\n%b" % (size, b"".join(rows)))
        self._write(b"trailer << /Size %d /Root %d 0 R /Info %d 0 R >>\n" % (size, root, info))
        self._write(b"startxref\n%d\n%%%%EOF\n" % start)
        return self._hash.hexdigest()[:HASH_LENGTH]

    def _write(self, data: bytes) -> None:
        self._file.write(data)
        self._hash.update(data)
        self._length += len(data)
