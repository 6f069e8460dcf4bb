"""A server for this computer alone, whose pages reload when a build ends."""

import html
import sys
import threading
import time
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

# No cast's id can start with an underscore.
GM_PATH, _WAIT_PATH = "/_gm/", "/_wait/"
_LONGEST_WAIT = 20
_RELOADER = """<script>(async function wait() {{
  const build = await fetch("{path}{build}").then(r => r.text(), () => null);
  if (build && build !== "{build}") location.reload(); else setTimeout(wait, build ? 0 : 1000);
}})()</script>"""
_ERRORS = """<pre role="alert" style="position:fixed;inset:0 0 auto;z-index:9;max-height:60vh;
overflow:auto;margin:0;padding:1em;white-space:pre-wrap;background:#7a1414;color:#fff">{}</pre>"""


class Preview(ThreadingHTTPServer):
    def __init__(self, output: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.output, self.build, self.errors = output, "", ""
        self.built = threading.Condition()

    def announce(self, errors: str) -> None:
        with self.built:
            self.build, self.errors = str(time.time_ns()), errors
            self.built.notify_all()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(SimpleHTTPRequestHandler):
    server: Preview

    def translate_path(self, path: str) -> str:
        is_private = path.startswith(GM_PATH)
        self.directory = str(self.server.output / ("gm" if is_private else "site"))
        return super().translate_path(path[len(GM_PATH) - 1 :] if is_private else path)

    def parse_request(self) -> bool:
        if not super().parse_request():
            return False
        # Any other name means that a page elsewhere has pointed its own address at this computer.
        if self.headers.get("Host", "").rsplit(":", 1)[0] not in ("127.0.0.1", "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return False
        return True

    def do_GET(self) -> None:
        server, path = self.server, urlsplit(self.path).path
        if path.startswith(_WAIT_PATH):
            with server.built:
                server.built.wait_for(lambda: path != _WAIT_PATH + server.build, _LONGEST_WAIT)
            self._send(server.build, HTTPStatus.OK)
        elif path.endswith((".html", "/")):
            self._page(Path(self.translate_path(path + "index.html" * path.endswith("/"))))
        else:
            super().do_GET()

    def _page(self, file: Path) -> None:
        build, errors = self.server.build, self.server.errors
        try:
            page, status = file.read_text(encoding="utf-8"), HTTPStatus.OK
        except (OSError, ValueError):
            page, status = '<!doctype html><a href="/">No such page</a>', HTTPStatus.NOT_FOUND
        page += _ERRORS.format(html.escape(errors)) if errors else ""
        self._send(page + _RELOADER.format(path=_WAIT_PATH, build=build), status)

    def _send(self, text: str, status: HTTPStatus) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(text.encode(errors="replace"))

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are of no interest to a GM."""
