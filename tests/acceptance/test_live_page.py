"""The live page, in a browser."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from acceptance.serving import PATIENCE_S, READ_TOKEN
from acceptance.test_http import settled

MARKUP = "<img src=x onerror=alert()> <script>alert()"


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium on the PATH")
def test_it_asks_for_the_token_answers_as_you_type_and_text_stays_text(client, served):
    served.feed([*(f"job {number} done" for number in range(10, 40)), MARKUP], symbols="log")
    settled(served)
    expect.set_options(timeout=PATIENCE_S * 1000)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        asked, faults = [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog.message))
        page.goto(client.url)
        page.evaluate("name => sessionStorage.setItem('store', name)", served.name)
        for token, shown in [("wrong", "#problem"), (READ_TOKEN, "#query")]:
            page.fill("#token", token)
            page.press("#token", "Enter")
            expect(page.locator(shown)).to_be_visible()
        expect(page.locator("#status")).to_contain_text("31 records")
        expect(page.locator("#changes")).not_to_be_empty()
        expect(page.locator("#report").get_by_text(MARKUP).first).to_be_visible()

        page.locator("#query").press_sequentially("job 17 dnoe")
        expect(page.locator("#matches td").nth(2)).to_have_text("job 17 done")
        page.fill("#query", "job 99 done")
        expect(page.locator("#parse")).to_contain_text("job <*> done")
        page.fill("#query", MARKUP)
        expect(page.locator("#matches")).to_contain_text(MARKUP)
        assert page.locator("img").count() == 0 and faults == []
        assert all(url.startswith(f"{client.url}/") and READ_TOKEN not in url for url in asked)
