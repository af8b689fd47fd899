"""One waitress server for each data folder."""

from typing import Any
from urllib.parse import urlsplit

import waitress
from filelock import Timeout

from scoresheets.rules import limits
from skatclub.data_folder import DataFolder
from skatclub.network import listen, listen_on_free_port


class PortTaken(Exception):
    pass


class Server:
    """Claims the folder and a port, unless the folder is being served already."""

    def __init__(self, folder: DataFolder, *, port: int | None, lan: bool) -> None:
        self._lock = folder.server_lock()
        with folder.setup_lock():
            try:
                self._lock.acquire()
            except Timeout:
                self.runs_elsewhere, self.port = True, folder.remembered_port()
                return
            try:
                self._socket = listen(port, lan=lan) if port else listen_on_free_port(folder.remembered_port(), lan=lan)
            except OSError as error:
                raise PortTaken from error
            self.runs_elsewhere, self.port = False, self._socket.getsockname()[1]
            folder.remember_port(self._socket.getsockname()[1])

    def serve(self, public_url: str) -> None:
        from skatclub.wsgi import application

        proxy: dict[str, Any] = {}
        if public_url:
            proxy = {
                "url_scheme": urlsplit(public_url).scheme,
                "trusted_proxy": "127.0.0.1",
                "trusted_proxy_headers": {"x-forwarded-for"},
            }
        waitress.serve(
            application,
            sockets=[self._socket],
            threads=4,
            connection_limit=450,  # select() on Windows takes 512
            channel_timeout=20,
            cleanup_interval=5,
            max_request_body_size=2 * limits.FILE_BYTES,  # a little over the limit still gets a friendly page
            **proxy,
        )
