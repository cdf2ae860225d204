"""What can stand between a browser and the server: a bad line, or the manual's nginx."""

import re
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from chromium import TLS_HOST, program

LOOPBACK = "127.0.0.1"
MANUAL = Path(__file__).parents[2] / "docs" / "web.md"


class Line:
    """Passes bytes on to a port, unless it is told to lose them."""

    def __init__(self, port: str) -> None:
        self.target, self.listener = int(port), socket.create_server((LOOPBACK, 0))
        self.url = f"http://{LOOPBACK}:{self.listener.getsockname()[1]}"
        self.loses_replies = self.refuses_streams = False
        self.streams: list[socket.socket] = []
        threading.Thread(target=self._accept, daemon=True).start()

    def cut_streams(self) -> None:
        while self.streams:
            _hang_up(self.streams.pop())

    def _accept(self) -> None:
        while True:
            browser = self.listener.accept()[0]
            threading.Thread(target=self._forward, args=[browser], daemon=True).start()

    def _forward(self, browser: socket.socket) -> None:
        doomed = threading.Event()

        def answer(server: socket.socket) -> None:
            with suppress(OSError):
                while (reply := server.recv(65536)) and not doomed.is_set():
                    browser.sendall(reply)
            _hang_up(browser)

        with (
            suppress(OSError),
            socket.create_connection((LOOPBACK, self.target)) as server,
        ):
            threading.Thread(target=answer, args=[server], daemon=True).start()
            while request := browser.recv(65536):
                if request.startswith(b"POST") and self.loses_replies:
                    doomed.set()
                if b"/events HTTP" in request:
                    if self.refuses_streams:
                        break
                    self.streams.append(browser)
                server.sendall(request)
            _hang_up(server)
        _hang_up(browser)


def _hang_up(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def nginx(port: int, server_port: str) -> Iterator[Path]:
    """Runs the manual's configuration with other ports and files. Gives the certificate."""
    (site,) = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    with tempfile.TemporaryDirectory() as folder:
        for old, new in [
            ("listen 443", f"listen {LOOPBACK}:{port}"),
            ("/etc/ssl", folder),
            (":8080", f":{server_port}"),
        ]:
            assert old in site, old
            site = site.replace(old, new)
        request = (
            f"req -x509 -newkey rsa:2048 -nodes -subj /CN={TLS_HOST} "
            f"-addext subjectAltName=IP:{LOOPBACK} -keyout {TLS_HOST}.key -out {TLS_HOST}.pem"
        )
        subprocess.run(
            ["openssl", *request.split()], cwd=folder, check=True, capture_output=True
        )
        kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        Path(folder, "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}"
            f"http {{ access_log off; {scratch} {site} }}"
        )
        options = ["-p", folder, "-c", "nginx.conf", "-e", "error.log"]
        with subprocess.Popen([program("nginx"), *options]) as process:
            try:
                while not Path(folder, "nginx.pid").exists():
                    assert process.poll() is None, "nginx refuses the configuration"
                    time.sleep(0.05)
                yield Path(folder, f"{TLS_HOST}.pem")
            finally:
                process.kill()
