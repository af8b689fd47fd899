"""Opens a running waitress server to the local network, and closes it again."""

from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from skatclub.data_folder import DataFolder
from skatclub.network import LOOPBACK, listen


class SocketSwitch:
    """Exchanges the listening socket, so that a closed server offers the network nothing to connect to."""

    def __init__(self, server: Any, folder: DataFolder) -> None:
        self._server, self._folder = server, folder
        host, self._port = server.socket.getsockname()
        self.is_open: bool = host != LOOPBACK

    def turn(self, opened: bool) -> None:
        """Raises OSError, and stays as it was, if the system refuses."""
        done: Future[None] = Future()

        def in_the_loop() -> None:
            try:
                self._exchange(opened)
                self._folder.remember_opened(opened)
                done.set_result(None)
            except OSError as error:
                done.set_exception(error)

        # Only waitress' own loop may touch the sockets that it is waiting on.
        self._server.trigger.pull_trigger(in_the_loop)
        done.result(timeout=10)

    def _exchange(self, opened: bool) -> None:
        if opened == self.is_open:
            return
        # Two sockets cannot listen on one port, so the old one has to go first.
        self._server.del_channel()
        self._server.socket.close()
        try:
            self._listen(opened)
        except OSError:
            self._listen(self.is_open)
            raise
        self.is_open = opened
        if not opened:
            self._drop_visitors()

    def _listen(self, lan: bool) -> None:
        listener = listen(self._port, lan=lan)
        listener.setblocking(False)
        self._server.set_socket(listener)
        self._server.accept_connections()

    def _drop_visitors(self) -> None:
        """Browsers connect ahead of need, and could use such a connection after the network was closed."""
        for channel in list(self._server.active_channels.values()):
            with suppress(OSError):
                if channel.socket.getsockname()[0] != LOOPBACK:
                    channel.will_close = True
