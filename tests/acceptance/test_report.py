"""The report, as a browser builds it."""

import os
import re
import shutil
import subprocess
from html.parser import HTMLParser

import pytest

MARKUP = "<img src=x onerror=alert(1)> </svg> <script>alert(2)</script> $x^$"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def report(cli, tmp_path):
    lines = [f"{who} {does}" for who in ("john", "mary", "susan") for does in ("runs", "walks", MARKUP)]
    cli("learn", stdin="\n".join(lines * 4))
    cli("learn", stdin="\n".join(lines))
    cli("report", "-o", tmp_path / "report.html")
    return tmp_path / "report.html"


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium on the PATH")
def test_in_a_browser_every_part_is_there_and_text_stays_text(report, tmp_path):
    quiet = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"
    flags = [*quiet.split(), "--disable-sync", *["--no-sandbox"] * (os.geteuid() == 0)]
    command = ["chromium", "--headless", *flags, f"--user-data-dir={tmp_path}/profile", "--dump-dom", report.as_uri()]
    page = Page(subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout)
    for part in ("The first 45 records", "sift by sift", "T = G + E", "%0 (root)", "A multiple alignment", MARKUP):
        assert part in page.text
    assert not {tag for tag, _ in page.tags} & {"script", "img", "link", "iframe"}
    places = {attrs.get("id") for _, attrs in page.tags}
    links = [value for _, attrs in page.tags for name, value in attrs.items() if name.endswith(("href", "src"))]
    assert links and all(link.startswith("#") and link[1:] in places for link in links)


def test_the_page_stays_small_with_ten_thousand_patterns(cli, tmp_path):
    slots = " ".join(f"< C{n} >" for n in range(100))
    words = [f"< !C{n % 100} !w{n} word{n} > *{n % 7 + 1}" for n in range(10_000)]
    (tmp_path / "big.sp").write_text("\n".join(["@root S", f"< !S !s {slots} >", *words]))
    cli("load", tmp_path / "big.sp")
    cli("report", "-o", tmp_path / "report.html")
    html = (tmp_path / "report.html").read_text()
    assert re.search(r"<b>10,001</b>patterns", html) and len(html) < 300_000
    assert len(cli("grammar").lines) < 500
