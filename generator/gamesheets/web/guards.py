"""Keeps other sites out. Any page in the teacher's browser can aim a request at the loopback."""

import re

from flask import Response, abort, request

from gamesheets import limits
from gamesheets.rendering.web_page import script_source

MOST_REQUEST_BYTES = limits.CLASS_LIST_BYTES
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?", re.IGNORECASE)
# No plain form can send these, and a script of another site would first have to ask.
_BODY_TYPES = ("application/json", "application/octet-stream")

PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; frame-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
SHEET_POLICY = (
    f"default-src 'none'; script-src {script_source()}; "
    "style-src 'unsafe-inline'; font-src data:; img-src data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)
# A browser's own PDF viewer counts as an embedded object.
PDF_POLICY = "script-src 'none'; frame-ancestors 'none'"


def check_request() -> None:
    host = request.headers.get("Host", "")
    if not _LOOPBACK.fullmatch(host):
        abort(403, "This page answers only at 127.0.0.1 and localhost.")
    own = f"http://{host}"
    if request.headers.get("Origin", own) != own:
        abort(403, "This request came from another site.")
    if request.method == "POST":
        if request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin":
            abort(403, "This request came from another site.")
        if request.mimetype not in _BODY_TYPES:
            abort(415, "This request did not come from the teacher's page.")


def add_headers(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", PAGE_POLICY)
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    return response
