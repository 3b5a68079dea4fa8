"""The live page before its script has run. It holds nothing of any store."""

import base64
import hashlib
from collections.abc import Mapping
from importlib.resources import files

from fastapi.responses import HTMLResponse

_SCRIPT = (files("spstore.report") / "live.js").read_text(encoding="utf-8")
_PAGE = (files("spstore.report") / "live.html").read_text(encoding="utf-8").replace("{{ script }}", _SCRIPT)
_DIGEST = base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()

# Only our one script runs, it speaks only to this server, and no other site can frame the page.
_POLICY = (
    f"default-src 'none'; script-src 'sha256-{_DIGEST}'; style-src 'unsafe-inline'; connect-src 'self'; img-src data:; "
    "form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
)


def shell(status: int = 200, headers: Mapping[str, str] | None = None) -> HTMLResponse:
    return HTMLResponse(_PAGE, status, {"Content-Security-Policy": _POLICY, **(headers or {})})
