"""A web server for one folder, which gives out nothing else."""

import errno
import socket
import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any, BinaryIO

import psutil

from booty.core.errors import refusal

USUAL_PORT = 8000
# What Windows says of a port that it keeps for itself, as it does whole ranges for Hyper-V.
_RESERVED = (errno.EACCES, 10013)
# A system's own table may be wrong about these, as on some Windows machines.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml"}


class _SiteFiles(SimpleHTTPRequestHandler):
    extensions_map = _TYPES
    timeout = 60

    def send_head(self) -> BinaryIO | None:
        if self._is_in_site():
            # A date is too coarse to tell two quick builds apart, and the service worker does the caching.
            del self.headers["If-Modified-Since"]
            return super().send_head()
        self.send_error(HTTPStatus.NOT_FOUND)
        return None

    def _is_in_site(self) -> bool:
        try:
            file = Path(self.translate_path(self.path))
            file = file / "index.html" if file.is_dir() else file
            parts = file.resolve().relative_to(Path(self.directory).resolve()).parts
            return file.is_file() and not any(part.startswith(".") for part in parts)
        except (ValueError, OSError):
            return False

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, folder: Path, host: str, port: int) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), partial(_SiteFiles, directory=str(folder)))

    def server_bind(self) -> None:
        # HTTPServer would also look up this machine's name, which can take many seconds.
        TCPServer.server_bind(self)

    def handle_error(self, request: Any, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # Readers leave pages in mid-download.
            super().handle_error(request, client_address)

    @property
    def port(self) -> int:
        return int(self.server_address[1])


def listen(folder: Path, host: str, port: int | None) -> SiteServer:
    """Listens on the port named. With none, it takes the usual one or, if that is busy, the next free one."""
    for candidate in [*range(USUAL_PORT, USUAL_PORT + 20), 0] if port is None else [port]:
        try:
            return SiteServer(folder, host, candidate)
        except (OSError, UnicodeError, TypeError) as error:
            code = getattr(error, "errno", None)
            if code != errno.EADDRINUSE and not (code in _RESERVED and port is None and candidate):
                raise refusal(f"Cannot listen on {host}, port {candidate}: {error}") from error
    raise refusal(f"Port {port} is in use. Name another with --port, or leave that out to get a free one.")


def addresses(host: str, port: int) -> list[str]:
    """The URLs at which the site can be opened."""
    names = [host]
    if host in ("0.0.0.0", "::"):
        names = ["localhost", *_network_names()]
    return [f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/" for name in names]


def _network_names() -> list[str]:
    """This machine's addresses on its networks."""
    found = [address for addresses in psutil.net_if_addrs().values() for address in addresses]
    own = [entry.address for entry in found if entry.family == socket.AF_INET]
    return [address for address in own if not address.startswith(("127.", "169.254."))]
