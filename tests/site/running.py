"""Starts a `booty` command that serves something on loopback, and talks to it."""

import os
import re
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from threading import Timer
from urllib.parse import urlsplit


@contextmanager
def server(command, folder, **variables):
    """Gives the first URL that the command prints. Jupyter's settings are kept apart from the user's."""
    jupyter = {
        f"JUPYTER_{kind}_DIR": str(folder / ".jupyter" / kind) for kind in ("CONFIG", "DATA", "RUNTIME")
    }
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=folder, env=os.environ | jupyter | variables, **options) as process:
        watchdog = Timer(900, process.kill)
        watchdog.start()
        try:
            printed = ""
            while not (url := re.search(r"http://(127\.0\.0\.1|localhost):\d+/\S*", printed)):
                line = process.stdout.readline()
                assert line, printed
                printed += line
            # JupyterLab prints its address a moment before it listens.
            while process.poll() is None and not _listens(urlsplit(url[0]).port):
                time.sleep(0.1)
            yield url[0]
        finally:
            process.send_signal(signal.SIGTERM)
            process.communicate()
            watchdog.cancel()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def get(url, path):
    connection = HTTPConnection("127.0.0.1", urlsplit(url).port, timeout=60)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.read().decode()
