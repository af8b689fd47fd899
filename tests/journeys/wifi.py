"""A phone's way to the server, which a test can cut.

Playwright's offline mode will not do for that: it ends with the page, whose last request then gets through.
"""

import select
import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from urllib.parse import urlsplit


class Relay(BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(self.server.target) as product:
            other_end = {self.request: product, product: self.request}
            while True:
                (sender, *_), _, _ = select.select(list(other_end), [], [])
                sent = sender.recv(65536)
                if not (sent and self.server.is_on):
                    return
                other_end[sender].sendall(sent)


class Wifi(ThreadingTCPServer):
    """While `is_on`, `address` leads to the page that it was made for."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, address):
        super().__init__(("127.0.0.1", 0), Relay)
        parts = urlsplit(address)
        self.target, self.is_on = (parts.hostname, parts.port), True
        self.address = parts._replace(netloc=f"127.0.0.1:{self.server_address[1]}").geturl()
        Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
