"""The answer to each HTTP request: one of our own files, the way from a code to its link, or a refusal."""

import re
from html import escape
from http import HTTPStatus
from pathlib import Path
from string import Template
from urllib.parse import parse_qs

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from game.library.paths import bundled
from game.web import limits
from game.web.addresses import Listen, is_loopback
from game.web.limits import Allowance
from game.web.links import CODE_LENGTH, Links
from game.web.protocol import UNKNOWN_LINK

STATIC = Path(__file__).with_name("static")
_ASSETS = ("fonts/Inter-Regular.otf", "fonts/Inter-Bold.otf", "icon.png")
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".otf": "font/otf",
    ".png": "image/png",
}
_HTML, _TEXT = "text/html; charset=utf-8", "text/plain; charset=utf-8"


class Site:
    def __init__(self, listen: Listen, name: str | None, links: Links) -> None:
        self._links = links
        names = [listen.address, *filter(None, [name]), *["localhost"] * is_loopback(listen.address)]
        self._hosts = {str(Listen(each, listen.port)).lower().removesuffix(":80") for each in names}
        # A request's path is only ever a key of this, and never reaches the file system.
        files = [*STATIC.iterdir(), *(bundled("assets") / asset for asset in _ASSETS)]
        self._files = {f"/static/{file.name}": file for file in files if file.suffix in _TYPES}
        self._guesses, self._all_guesses = Allowance(limits.GUESSES), Allowance(limits.ALL_GUESSES)
        self._requests = Allowance(limits.REQUESTS)
        self.reached = False

    def answer(self, request: Request, peer: str) -> Response | None:
        """None lets it become a WebSocket."""
        if not self._requests.spend(peer):
            return _response(HTTPStatus.TOO_MANY_REQUESTS, b"Too many requests. Wait a moment.\n")
        # Another site can point a name of its own at this address, or open a socket to it from its script.
        host, origins = ",".join(request.headers.get_all("Host")).lower(), request.headers.get_all("Origin")
        if host not in self._hosts:
            return _response(HTTPStatus.FORBIDDEN, b"Use the address that the host shows.\n")
        if any(origin != f"http://{host}" for origin in origins) or (
            request.path == "/socket" and not origins
        ):
            return _response(HTTPStatus.FORBIDDEN, b"Only the game's own page may ask for this.\n")
        self.reached = True
        if request.method != "GET":
            return _response(HTTPStatus.METHOD_NOT_ALLOWED, b"", Allow="GET")
        if request.path == "/socket":
            return None
        response = self._page(request.path, peer)
        # Older Safaris do not count a socket as 'self', and a policy cannot name an IPv6 address.
        socket = "'self'" if host.startswith("[") else f"ws://{host}"
        response.headers["Content-Security-Policy"] = (
            "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob:; "
            f"connect-src {socket}; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
        )
        return response

    def _page(self, target: str, peer: str) -> Response:
        path, _, query = target.partition("?")
        if file := self._files.get(path):
            return _response(HTTPStatus.OK, file.read_bytes(), _TYPES[file.suffix])
        if found := re.fullmatch(r"/(?:seat|watch)/(.*)", path):
            # This spends nothing, since a chat's preview asks for it too. The page's script claims the seat.
            if self._links.with_secret(found[1]):
                return _response(HTTPStatus.OK, (STATIC / "index.html").read_bytes(), _HTML)
            return _join_page(HTTPStatus.NOT_FOUND, UNKNOWN_LINK.words)
        if path == "/":
            typed = parse_qs(query).get("code")
            return self._guess("".join(typed[0].split()), peer) if typed else _join_page(HTTPStatus.OK, "")
        if re.fullmatch(r"/\w+/?", path):
            return self._guess(path.strip("/"), peer)
        return _response(HTTPStatus.NOT_FOUND, b"There is no such page.\n")

    def _guess(self, code: str, peer: str) -> Response:
        if len(code) != CODE_LENGTH:
            return _join_page(HTTPStatus.NOT_FOUND, f"A code has {CODE_LENGTH} letters.")
        if min(self._guesses.left(peer), self._all_guesses.left()) < 1:
            words = "Too many wrong codes. Wait half a minute, or scan the QR code."
            return _join_page(HTTPStatus.TOO_MANY_REQUESTS, words)
        if link := self._links.with_code(code):
            return _response(HTTPStatus.SEE_OTHER, b"", Location=link.path)
        self._guesses.spend(peer)
        self._all_guesses.spend()
        return _join_page(HTTPStatus.NOT_FOUND, "No seat has that code. Look at the host's screen again.")


def _join_page(status: HTTPStatus, words: str) -> Response:
    page = Template((STATIC / "join.html").read_text("utf-8")).substitute(words=escape(words))
    return _response(status, page.encode(), _HTML)


def _response(status: HTTPStatus, body: bytes, kind: str = _TEXT, **more: str) -> Response:
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Cache-Control": "max-age=86400" if kind == _TYPES[".otf"] else "no-store",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status, status.phrase, Headers(headers | more), body)
