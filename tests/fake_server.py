"""An OpenAI-compatible chat server on this computer that answers as a test tells it to."""

import json
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

Body = dict[str, Any]
PROMPT_TOKENS = 1200


class FakeServer:
    """Each request takes the next queued answer, and the last one repeats until another is queued."""

    def __init__(self) -> None:
        self.requests: list[Body] = []
        self.read_ahead: list[Body] = []  # The requests for one token, which take no queued answer.
        self.holds_read_ahead = False
        self.headers: list[dict[str, str]] = []
        self.models: list[str] | None = None  # With none, a request for them takes the queued answer.
        self.hung_up = threading.Event()  # A client left while its reply was held.
        self.is_holding = threading.Event()  # A reply has begun, and the rest of it waits.
        self._queue: list[Callable[[_Exchange], None]] = []
        self._current: Callable[[_Exchange], None] = lambda exchange: exchange.refuse(400, "Nothing queued.")
        self._rules: list[Callable[[Body], str | None]] = []
        self._gates: list[threading.Event] = []
        self._lock = threading.Lock()
        self._http = _Server(self._answer)
        self._thread = threading.Thread(target=self._http.serve_forever, args=(0.005,), daemon=True)
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for gate in self._gates:
            gate.set()
        if self._thread.is_alive():
            self._http.shutdown()
        self._http.server_close()

    def say(self, text: str, hold_after: int | None = None, finish: str | None = "stop") -> threading.Event:
        """Stream the text by words. With `hold_after`, the rest waits until the returned gate is set."""
        gate = threading.Event()
        self._gates.append(gate)
        words = [" " * bool(index) + word for index, word in enumerate(text.split(" "))]
        held = len(words) if hold_after is None else hold_after

        def answer(exchange: _Exchange) -> None:
            exchange.begin()
            exchange.stream(chunk(word) for word in words[:held])
            while hold_after is not None and not gate.wait(0.005):
                self.is_holding.set()
                if exchange.client_left():
                    self.hung_up.set()
                    return
            exchange.stream([*map(chunk, words[held:]), chunk(None, finish)])
            if exchange.body.get("stream_options", {}).get("include_usage"):
                exchange.stream([usage(PROMPT_TOKENS, len(words))])
            exchange.stream(["[DONE]"])
            exchange.end()

        self._queue.append(answer)
        return gate

    def improvise(self, rule: Callable[[Body], str | int]) -> None:
        """Say what the rule returns for each request, or refuse with the status that it returns."""

        def answer(exchange: _Exchange) -> None:
            if isinstance(said := rule(exchange.body), int):
                exchange.refuse(said, "It went wrong.")
                return
            exchange.begin()
            exchange.stream([chunk(said, "stop"), usage(PROMPT_TOKENS, len(said.split())), "[DONE]"])
            exchange.end()

        self._queue.append(answer)

    def answer(self, respond: Callable[["_Exchange"], None]) -> None:
        """Leave the whole exchange to a test's own function."""
        self._queue.append(respond)

    def stream(self, *events: Body | str, cut: bool = False) -> None:
        """Send exactly these events. With `cut`, the connection then drops."""

        def answer(exchange: _Exchange) -> None:
            exchange.begin()
            exchange.stream(events)
            if not cut:
                exchange.end()

        self._queue.append(answer)

    def fail(self, status: int, message: str = "It went wrong.", **headers: str) -> None:
        self.send(status, {"error": {"message": message}}, **headers)

    def send(self, status: int, body: object, **headers: str) -> None:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        text = json.dumps(body)
        self._queue.append(lambda exchange: exchange.whole(status, "application/json", text, named))

    def drop(self) -> None:
        """Close the connection without a word."""
        self._queue.append(lambda exchange: setattr(exchange, "close_connection", True))

    def page(self, text: str, status: int = 200, content_type: str = "text/html") -> None:
        self._queue.append(lambda exchange: exchange.whole(status, content_type, text))

    def reject(self, rule: Callable[[Body], str | None]) -> None:
        """Answer 400 to every request for which the rule returns a complaint."""
        self._rules.append(rule)

    def _answer(self, exchange: "_Exchange") -> None:
        sent = exchange.rfile.read(length := int(exchange.headers["Content-Length"] or 0))
        if len(sent) < length:
            return  # A read-ahead was cancelled while it was being sent.
        body = exchange.body = json.loads(sent or "{}")
        if body.get("max_tokens") == 1:
            self.read_ahead.append(body)
            exchange.begin()
            while self.holds_read_ahead and not self.hung_up.wait(0.005):
                self.is_holding.set()
                if exchange.client_left():
                    self.hung_up.set()
            exchange.stream([chunk("I", "length"), "[DONE]"])
            exchange.end()
            return
        with self._lock:
            self.requests.append(body)
            self.headers.append({name.lower(): value for name, value in exchange.headers.items()})
            if exchange.path == "/v1/models" and self.models is not None:
                listed = {"object": "list", "data": [{"id": name} for name in self.models]}
                exchange.whole(200, "application/json", json.dumps(listed))
                return
            complaint = next(filter(None, (rule(body) for rule in self._rules)), None)
            if self._queue and not complaint:
                self._current = self._queue.pop(0)
            answer = self._current
        if complaint:
            exchange.refuse(400, complaint)
        else:
            answer(exchange)


def chunk(content: str | None, finish: str | None = None) -> Body:
    choice = {"index": 0, "delta": {"content": content}, "finish_reason": finish}
    return {"id": "1", "object": "chat.completion.chunk", "created": 0, "model": "fake", "choices": [choice]}


def usage(prompt_tokens: int, reply_tokens: int) -> Body:
    return {"choices": [], "usage": {"prompt_tokens": prompt_tokens, "completion_tokens": reply_tokens}}


class _Server(ThreadingHTTPServer):
    def __init__(self, answer: Callable[["_Exchange"], None]) -> None:
        super().__init__(("127.0.0.1", 0), _Exchange)
        self.answer = answer


class _Exchange(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server
    body: Body

    def do_POST(self) -> None:
        with suppress(ConnectionError):  # Clients that stop early are part of the tests.
            self.server.answer(self)

    do_GET = do_POST

    def log_message(self, format: str, *args: object) -> None:
        pass

    def begin(self) -> None:
        self._head(200, {"Content-Type": "text/event-stream", "Transfer-Encoding": "chunked"})

    def stream(self, events: Iterable[Body | str]) -> None:
        for event in events:
            data = f"data: {event if isinstance(event, str) else json.dumps(event)}\n\n".encode()
            self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))

    def end(self) -> None:
        self.wfile.write(b"0\r\n\r\n")

    def refuse(self, status: int, message: str) -> None:
        self.whole(status, "application/json", json.dumps({"error": {"message": message}}))

    def whole(self, status: int, content_type: str, text: str, more: dict[str, str] | None = None) -> None:
        data = text.encode()
        self._head(status, {"Content-Type": content_type, "Content-Length": str(len(data)), **(more or {})})
        self.wfile.write(data)

    def client_left(self) -> bool:
        self.connection.setblocking(False)
        try:
            return not self.connection.recv(1)
        except BlockingIOError:
            return False
        except ConnectionError:
            return True
        finally:
            self.connection.setblocking(True)

    def _head(self, status: int, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in {**headers, "Connection": "close"}.items():
            self.send_header(name, value)
        self.end_headers()
