"""A model hub on this computer that serves the files of a folder."""

import hashlib
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class FakeHub(ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Exchange)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.asked: list[str] = []
        self.hold = ""  # The weights of the model with this title stop halfway, until `release` is set.
        self.holding = threading.Event()
        self.release = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def close(self) -> None:
        self.release.set()
        self.shutdown()
        self.server_close()


class _Exchange(BaseHTTPRequestHandler):
    server: FakeHub

    def do_HEAD(self) -> None:
        self._head()

    def do_GET(self) -> None:
        data, hub = self._head(), self.server
        with suppress(ConnectionError):  # Clients that stop early are part of the tests.
            self.wfile.write(data[: len(data) // 2])
            if f"/{hub.hold}/" in self.path and self.path.endswith((".safetensors", ".gguf")):
                hub.holding.set()
                hub.release.wait()
            self.wfile.write(data[len(data) // 2 :])

    def log_message(self, format: str, *args: object) -> None:
        pass

    def _head(self) -> bytes:
        self.server.asked.append(self.path)
        match self.path.split("/"):
            case ["", _, title, "resolve", revision, *path] if self.server.folder.joinpath(
                title, *path
            ).is_file():
                data = self.server.folder.joinpath(title, *path).read_bytes()
                self.send_response(200)
                self.send_header("X-Repo-Commit", "0" * 40 if revision == "main" else revision)
                self.send_header("ETag", f'"{hashlib.sha256(data).hexdigest()}"')
            case _:
                data = b""
                self.send_response(404)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        return data
