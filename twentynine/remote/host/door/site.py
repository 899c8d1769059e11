"""The page for phones, over HTTP. A path is only ever looked up in a table of the page's own files."""

import gzip
import hashlib
import html
import json
import re
from collections.abc import Sequence
from functools import cache
from http import HTTPStatus
from pathlib import PurePosixPath

from websockets import Headers, Request, Response

from twentynine import i18n
from twentynine.i18n import _
from twentynine.languages import LANGUAGES
from twentynine.presenter.words.page import page_words, without_scripts
from twentynine.resources import ASSETS, asset_bytes, every_asset

SERVED = (
    *("web/", "cards/large/", "cards/four_colour_large/", "cards/score/", "backs/", "suits/"),
    *("textures/", "places/", "characters/portraits/", "icons.json", "icon.svg", "icon.png"),
)
INDEX = "web/index.html"
# The system's own table of types is not used, since Windows' often calls scripts plain text.
TEXT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
TYPES = TEXT_TYPES | {
    ".png": "image/png",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".mp3": "audio/mpeg",
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
PICTURE_POLICY = "default-src 'none'"
FOR_EVER = "max-age=31536000, immutable"
_COMMENT = re.compile(rb"^ *(/\*\*.*?\*/|//[^\n]*)", re.MULTILINE | re.DOTALL)
_ASSET = re.compile(r"/assets(?:-(?P<version>\w+))?/(?P<name>.+)")


def is_index(request: Request) -> bool:
    return request.path.partition("?")[0] == "/"


def answer(request: Request, origins: Sequence[str], opens_tables: bool) -> Response:
    """`origins` are those at which the page may have been reached."""
    if request.method not in ("GET", "HEAD"):
        response = plain_text(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD are served here.")
        response.headers["Allow"] = "GET, HEAD"
        return response
    if is_index(request) and INDEX in _files():
        # Older Safari does not count a page's own socket as 'self'.
        sockets = "".join(f" ws{origin.removeprefix('http')}" for origin in origins if "[" not in origin)
        return _file(request, INDEX, _index(opens_tables, _language(request)), "no-cache", POLICY + sockets)
    asked = _ASSET.fullmatch(request.path.partition("?")[0])
    if asked is None or asked["name"] == INDEX or asked["name"] not in _files():
        return notice(HTTPStatus.NOT_FOUND, request)
    # A page that was open while the host was updated still gets its pictures, but must not keep them.
    caching = FOR_EVER if asked["version"] == _version() else "no-cache"
    return _file(request, asked["name"], _files()[asked["name"]], caching, PICTURE_POLICY)


def notice(status: HTTPStatus, request: Request) -> Response:
    """A page of one or two sentences, in the browser's language."""
    language = _language(request)
    with i18n.speaking(i18n.Locale.of(language)):
        if status is HTTPStatus.NOT_FOUND:
            text = _("There is nothing at this link. Scan the code again, or ask for a new link.")
        elif status is HTTPStatus.TOO_MANY_REQUESTS:
            text = _("Too many requests have come from your network. Wait a minute, and try again.")
        elif status is HTTPStatus.MISDIRECTED_REQUEST:
            text = _(
                "The host does not go by this name. Use the link that it shows. "
                "A server is told its name with {option}.",
                option="--public-url",
            )
        else:
            text = _(
                "This table is not open to phones. Join the host's Wi-Fi, ask the host to choose “Invite "
                "phones”, and try again. A server needs an https link, or {option}.",
                option="--allow-plain",
            )
    page = (
        f'<!doctype html><html lang="{language}"><meta name="viewport" content="width=device-width">'
        f"<title>Twenty-Nine</title><h1>Twenty-Nine</h1><p>{html.escape(text)}</p></html>"
    )
    return _response(status, page.encode(), TYPES[".html"])


def plain_text(status: HTTPStatus, text: str) -> Response:
    return _response(status, f"{text}\n".encode(), "text/plain; charset=utf-8")


def preload() -> None:
    """Spares the first visitor, and the tables in play, the wait for the disk."""
    _version()


def _language(request: Request) -> str:
    asked = re.findall(r"\b[a-z]{2}\b", ",".join(request.headers.get_all("Accept-Language")).lower())
    return next((code for code in asked if code in LANGUAGES), "en")


def _file(request: Request, name: str, content: bytes, caching: str, policy: str) -> Response:
    suffix = PurePosixPath(name).suffix
    encodings = ",".join(request.headers.get_all("Accept-Encoding"))
    is_packed = suffix in TEXT_TYPES and re.search(r"\bgzip\b(?!\s*;\s*q=0(?!\.0*[1-9]))", encodings)
    response = _response(
        HTTPStatus.OK, _packed(content) if is_packed else content, TYPES[suffix], caching, policy
    )
    response.headers["Vary"] = "Accept-Encoding"
    if is_packed:
        response.headers["Content-Encoding"] = "gzip"
    return response


def _response(
    status: HTTPStatus, body: bytes, kind: str, caching: str = "no-store", policy: str = POLICY
) -> Response:
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Cache-Control": caching,
        "X-Content-Type-Options": "nosniff",
    }
    if kind in (TYPES[".html"], TYPES[".svg"]):  # Only these can be opened as a page.
        headers["Content-Security-Policy"] = policy
    return Response(status.value, status.phrase, Headers(headers), body)


@cache
def _files() -> dict[str, bytes]:
    paths = {path.relative_to(ASSETS).as_posix(): path for path in every_asset()}
    found = {
        name: _without_comments(asset_bytes(path)) if path.suffix == ".js" else asset_bytes(path)
        for name, path in sorted(paths.items())
        if name.startswith(SERVED) and path.suffix in TYPES and "/." not in f"/{name}"
    }
    for code in LANGUAGES:
        found[f"words/{code}.json"] = json.dumps(page_words(code), ensure_ascii=False).encode()
    return found


def _without_comments(script: bytes) -> bytes:
    """The types and comments are a third of the scripts' weight. The lines keep their numbers."""
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), script)


@cache
def _version() -> str:
    """It is part of every path, so that a browser may keep each file for ever."""
    digest = hashlib.sha256()
    for name, content in _files().items():
        digest.update(name.encode() + content)
    return digest.hexdigest()[:10]


@cache
def _index(opens_tables: bool, language: str) -> bytes:
    page = _files()[INDEX].replace(b'"assets/', f'"assets-{_version()}/'.encode())
    page = page.replace(b"words/en.json", f"words/{language}.json".encode())
    advice = "".join(f"<p>{html.escape(sentence)}</p>" for sentence in without_scripts())
    page = page.replace(b"<noscript>", f"<noscript>{advice}".encode())
    return page.replace(b'data-opens="no"', b'data-opens="yes"') if opens_tables else page


@cache
def _packed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
