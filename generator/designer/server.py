"""Run the designer on a loopback port, for its own page alone, until it is stopped."""

import asyncio
import errno
import multiprocessing
import os
import socket
from collections.abc import Callable
from contextlib import chdir, suppress
from pathlib import Path

import uvicorn
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from generator.designer.routes import designer_app
from generator.designer.state import Designer
from generator.problems import Place, input_error
from generator.project import FILE_NAME
from generator.sources.files import display_path, resolve_inside

HOST = "127.0.0.1"
USUAL_PORT = 8765
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _Server(uvicorn.Server):
    def __init__(self, designer: Designer, port: int, ready: Callable[[], None]) -> None:
        app = _guarded(designer_app(designer), port)
        super().__init__(
            uvicorn.Config(
                app, log_level="error", lifespan="off", ws="none", timeout_graceful_shutdown=2
            )
        )
        self.designer, self.ready = designer, ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self.work = asyncio.create_task(self.designer.run())
        self.ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Otherwise it would wait for open pages' requests, and for a render in progress.
        self.designer.close()
        self.work.cancel()
        for worker in multiprocessing.active_children():
            worker.kill()
        await super().shutdown(sockets)


def serve(project: Path, port: int | None, announce: Callable[[str], None]) -> list[str]:
    """`announce` is given the page's address. Returns the files whose edits were not saved."""
    if not project.exists():
        raise input_error("there is no such folder or project file", Place(display_path(project)))
    root, file = (project, FILE_NAME) if project.is_dir() else (project.parent, project.name)
    resolve_inside(file, root, root)
    # From inside the project, problems name its files as the project file does.
    with _listen(port) as listener, chdir(root), suppress(KeyboardInterrupt):
        designer, port = Designer(file), listener.getsockname()[1]
        _Server(designer, port, lambda: announce(f"http://{HOST}:{port}/")).run([listener])
    return sorted(designer.workspace.design.unsaved) if designer.workspace.is_edited else []


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        cause = os.strerror(error.errno or errno.EINVAL).lower()
        raise input_error(
            f"cannot listen on port {port}: {cause}; choose another --port"
        ) from error


def _guarded(app: ASGIApp, port: int) -> ASGIApp:
    """Any site that the user visits can call a local port."""
    endings = (f":{port}", "") if port == 80 else (f":{port}",)
    hosts = {name + ending for name in ("127.0.0.1", "localhost") for ending in endings}

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if host in hosts and headers.get("origin", f"http://{host}") == f"http://{host}":
            await app(scope, receive, send_with_headers)
        else:
            refusal = PlainTextResponse("The designer answers only its own page.", 403)
            await refusal(scope, receive, send_with_headers)

    return guard
