"""Serve a GGUF file on loopback with llama.cpp's own `llama-server`, which must be on the PATH."""

import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager, suppress

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@contextmanager
def serving(weights, context, *flags):
    """Yields the address and the process."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = ["llama-server", "-m", weights, "-c", context, "-np", 1, "--host", "127.0.0.1", "--port", port]
    with subprocess.Popen(
        map(str, [*command, *flags]), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as server:
        try:
            _wait_for(f"http://127.0.0.1:{port}/health", server)
            yield f"http://127.0.0.1:{port}/v1", server
        finally:
            server.kill()


def _wait_for(health, server):
    for _ in range(600):
        assert server.poll() is None, "llama-server ended."
        with suppress(OSError), _DIRECT.open(health, timeout=5):
            return
        time.sleep(0.2)
    raise AssertionError("llama-server did not start.")
