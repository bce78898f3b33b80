"""Only the page itself may use the server."""

from flask import Flask, Response, abort, request

from printkit.common import limits

LOOPBACK = "127.0.0.1"
_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def guard(app: Flask) -> None:
    app.config.update(TRUSTED_HOSTS=[LOOPBACK, "localhost"], MAX_CONTENT_LENGTH=limits.UPLOAD_BYTES)

    @app.before_request
    def refuse_other_sites() -> None:
        own = request.host_url.rstrip("/")
        if request.method not in ("GET", "HEAD") and request.origin != own:
            abort(403, "Changes are taken only from printkit's own page.")
        is_link = request.headers.get("Sec-Fetch-Dest", "document") == "document"
        if request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none") and not is_link:
            abort(403, "Only printkit's own page may ask for this.")

    @app.after_request
    def confine(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response
