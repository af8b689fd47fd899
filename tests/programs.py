"""Programs that tests run: the product itself, Chromium and poppler."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
FIXTURES = ROOT / "fixtures"


def need(*names):
    """The path of an outside program. Without it a test is skipped, but never in CI."""
    for name in names:
        if path := shutil.which(name):
            return path
    message = f"{names[0]} is not installed"
    return pytest.fail(message) if os.environ.get("CI") else pytest.skip(message)


def poppler(program, *arguments):
    return subprocess.run([need(program), *map(str, arguments)], capture_output=True, encoding="utf-8").stdout


def pdf_pages(pdf, folder):
    file = folder / "read.pdf"
    file.write_bytes(pdf)
    return poppler("pdftotext", "-layout", "-enc", "UTF-8", file, "-").split("\f")[:-1]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Product:
    def __init__(self, home):
        self.home, self.servers = home, []
        self.environment = {**os.environ, "SKATCLUB_HOME": str(home)}

    def run(self, *arguments, stdout=subprocess.PIPE, **environment):
        command = [sys.executable, ROOT / "manage.py", *map(str, arguments)]
        done = subprocess.run(
            command,
            env=self.environment | environment,
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            timeout=90,
        )
        assert "Traceback" not in done.stderr
        return done

    def start(self, *arguments, **environment):
        """Returns the address that the server prints."""
        command = [sys.executable, ROOT / "manage.py", "start", "--no-browser", *map(str, arguments)]
        server = subprocess.Popen(command, env=self.environment | environment, stdout=subprocess.PIPE, encoding="utf-8")
        self.servers.append(server)
        return server.stdout.readline().strip()

    def stop(self):
        while self.servers:
            server = self.servers.pop()
            server.kill()
            server.communicate()
