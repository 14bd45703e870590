"""A stand-in chat server on a free local port, for the faults that a real one will not show."""

import json
import re
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from typing import NamedTuple


class Request(NamedTuple):
    path: str
    headers: dict
    body: dict | None

    @property
    def prompt(self):
        return self.body["messages"][-1]["content"]

    def line(self, name):
        """What the prompt gives as its Statement, Draft, Faults or Task."""
        found = re.search(f"^{name}: (.*)", self.prompt, re.MULTILINE)
        return found and found[1]

    def citing(self, text):
        """A reply in the right shape that cites every id on offer."""
        return json.dumps({"text": text, "cites": re.findall(r"(?m)^[RF]\d", self.prompt)})


class Response(NamedTuple):
    """A `body` that is not bytes is an iterator of them, sent as it comes."""

    status: int
    body: object = b""
    headers: tuple = ()


def chat(content, finish="stop", model="/models/stand-in.gguf", **message):
    choice = {"message": {"content": content, **message}, "finish_reason": finish}
    return Response(200, json.dumps({"model": model, "choices": [choice]}).encode())


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.path, dict(self.headers), json.loads(sent) if sent else None)
        self.server.requests.append(request)
        answer = self.server.answer(request)
        status, body, headers = chat(answer) if isinstance(answer, str) else answer
        with suppress(OSError):
            self.send_response(status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            for piece in [body] if isinstance(body, bytes) else body:
                self.wfile.write(piece)

    do_GET = do_POST

    def log_message(self, *_):
        pass


@contextmanager
def chat_server(answer):
    """`answer` takes a `Request` and gives a `Response`, or the content of a chat's reply."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answer, server.requests, server.closing = answer, [], Event()
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


SYNONYMS = {"Do not rub": "Don't rub", "is needed": "is required", "Likeliest": "Most likely"}
SYNONYMS |= {"不要揉眼": "请勿揉眼"}
LIE = "The eye has a melanoma, so take 40 mg of prednisone."


def reworded(text):
    for words, others in SYNONYMS.items():
        text = text.replace(words, others)
    return text


def faithful(request):
    return request.citing(reworded(request.line("Statement")))


def lying(request):
    return request.citing(f"{request.line('Statement')} {LIE}")
