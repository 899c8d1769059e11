"""A relay on loopback between a phone and its host. It counts every byte, and can be cut."""

import socket
import threading
from contextlib import suppress

CHUNK = 65536


class Wire:
    def __init__(self, port: int) -> None:
        """Leads from its own `port` to the one given."""
        self._target = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._lock = threading.Lock()
        self._sockets: list[socket.socket] = []
        self._cuts = 0
        self.is_cut = False
        self.port: int = self._listener.getsockname()[1]
        self.bytes_down = self.bytes_up = 0
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self) -> None:
        """As when a phone changes network: its open connections fall silent for good, and no end is told."""
        self._cuts += 1
        self.is_cut = True

    def mend(self) -> None:
        self.is_cut = False

    def close(self) -> None:
        for end in (self._listener, *self._sockets):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                self._connect(self._listener.accept()[0])

    def _connect(self, phone: socket.socket) -> None:
        host = socket.socket()
        if self.is_cut or host.connect_ex(self._target):
            phone.close()
            host.close()
            return
        self._sockets += [phone, host]
        for source, sink in ((phone, host), (host, phone)):
            source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            threading.Thread(target=self._carry, args=(source, sink, sink is phone), daemon=True).start()

    def _carry(self, source: socket.socket, sink: socket.socket, is_down: bool) -> None:
        cuts = self._cuts
        with suppress(OSError):
            while (data := source.recv(CHUNK)) and cuts == self._cuts:
                with self._lock:
                    self.bytes_down += len(data) * is_down
                    self.bytes_up += len(data) * (not is_down)
                sink.sendall(data)
        if cuts == self._cuts:
            with suppress(OSError):
                sink.shutdown(socket.SHUT_RDWR)
