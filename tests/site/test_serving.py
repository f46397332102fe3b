import errno
import socket
from argparse import ArgumentParser
from http.client import HTTPConnection
from threading import Thread

import pytest

from booty import BadInput
from booty.cli import main
from booty.commands import serve
from booty.publish.build import server as serving
from booty.publish.build.server import addresses, listen


@pytest.fixture
def get(tmp_path):
    site = tmp_path / "site"
    (site / "docs").mkdir(parents=True)
    for name in ("index.html", "docs/page.html", "a.wasm", ".booty-files.json"):
        (site / name).write_text(name)
    (tmp_path / "diary.txt").write_text("private")
    (site / "link.txt").symlink_to(tmp_path / "diary.txt")
    (site / "up").symlink_to(tmp_path)

    def request(path):
        connection = HTTPConnection("127.0.0.1", server.port, timeout=10)
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.headers["Content-Type"], response.read().decode()

    with listen(site, "127.0.0.1", 0) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield request
        server.shutdown()


def test_the_site_is_served_with_its_types(get):
    assert get("/") == (200, "text/html", "index.html")
    assert get("/docs/page.html?q=tie") == (200, "text/html", "docs/page.html")
    assert get("/a.wasm") == (200, "application/wasm", "a.wasm")


@pytest.mark.parametrize(
    "path",
    [
        "/../diary.txt",
        "/%2e%2e/diary.txt",
        "/link.txt",
        "/up/diary.txt",
        "/docs/",
        "/.booty-files.json",
        "/%00",
    ],
)
def test_nothing_else_is_served(get, path):
    assert get(path)[0] == 404


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_when_the_usual_port_is_busy_another_is_taken(tmp_path, busy_port, monkeypatch):
    monkeypatch.setattr(serving, "USUAL_PORT", busy_port)
    with listen(tmp_path, "127.0.0.1", None) as server:
        assert server.port != busy_port


def test_a_busy_port_that_was_asked_for_is_refused_before_the_build(busy_port, capsys, monkeypatch):
    monkeypatch.setattr(serve, "build", lambda *_: pytest.fail("built first"))
    assert main(["serve", "--port", str(busy_port)]) == 2
    assert f"Port {busy_port} is in use" in capsys.readouterr().err


def test_an_address_that_cannot_be_is_refused(tmp_path):
    with pytest.raises(BadInput, match="Cannot listen on"):
        listen(tmp_path, "é" * 70, 0)


@pytest.mark.parametrize("port", ["-1", "65536", "http", "²"])
def test_a_port_that_cannot_be_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        main(["serve", f"--port={port}"])
    assert "is not a port" in capsys.readouterr().err


def test_other_devices_are_let_in_only_when_asked():
    parser = ArgumentParser()
    serve.configure(parser)
    assert parser.parse_args([]).host == "127.0.0.1"
    assert parser.parse_args(["--host"]).host == "0.0.0.0"


def test_the_addresses_shown_can_be_typed_into_a_browser(monkeypatch):
    monkeypatch.setattr(serving, "_network_names", lambda: ["192.168.1.20"])
    assert addresses("0.0.0.0", 8000) == ["http://localhost:8000/", "http://192.168.1.20:8000/"]
    assert addresses("::1", 8000) == ["http://[::1]:8000/"]


@pytest.mark.parametrize("code", [errno.EACCES, 10013])
def test_ports_that_windows_reserves_are_passed_over_unless_asked_for(tmp_path, monkeypatch, code):
    bind = serving.SiteServer.server_bind

    def reserved(server):
        if server.server_address[1]:
            raise OSError(code, "forbidden by its access permissions")
        bind(server)

    monkeypatch.setattr(serving.SiteServer, "server_bind", reserved)
    with listen(tmp_path, "127.0.0.1", None) as server:
        assert server.port
    with pytest.raises(BadInput, match=r"port 8000: .*forbidden"):
        listen(tmp_path, "127.0.0.1", 8000)
