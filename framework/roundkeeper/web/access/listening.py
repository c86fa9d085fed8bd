"""Finding a port that no other server has."""

from __future__ import annotations

import socket

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.web.access.invitations import LOOPBACK

_USUAL_PORTS = range(8420, 8520)


def listening(asked_for: int | None, last_time: int | None, lan: bool) -> socket.socket:
    problem = ""
    for port in [asked_for] if asked_for else filter(None, [last_time, *_USUAL_PORTS]):
        try:
            if lan:
                # Windows would let us have every address but the one that another server has, which the GM's link uses.
                _listener(LOOPBACK, port).close()
            return _listener("0.0.0.0" if lan else LOOPBACK, port)
        except OSError as error:
            problem = f"port {port} cannot be used ({error.strerror})"
    raise RoundkeeperError(f"{problem}; choose another with --port" + (", or leave that out" if asked_for else ""))


def _listener(address: str, port: int) -> socket.socket:
    listener = socket.socket()
    try:
        # On Windows the first keeps later servers off the port. Elsewhere the second lets a restart have it at once.
        listener.setsockopt(socket.SOL_SOCKET, getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR), 1)
        # A state and its answer are two small writes, and the second must not wait for the first's receipt.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        listener.bind((address, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener
