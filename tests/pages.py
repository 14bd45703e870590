"""The workstation in a real browser, as someone at its screen would use it."""

import re
import shutil
from contextlib import contextmanager
from functools import cache

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium")
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_PATIENCE_MS = 30_000
expect.set_options(timeout=_PATIENCE_MS)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])


@cache
def _axe():
    return Axe().axe_script


class Screen:
    """`faults` are console errors, pop-ups and requests to anywhere but the server."""

    def __init__(self, browser, station, role=None, locale="en"):
        self.station, self.faults, self.addresses = station, [], []
        context = browser.new_context(
            viewport={"width": 1280, "height": 800}, locale=locale, reduced_motion="reduce"
        )
        context.set_default_timeout(_PATIENCE_MS)
        self.page = page = context.new_page()
        page.on("request", lambda request: self.addresses.append(request.url))
        page.on("console", lambda message: self.faults.append(message.text))
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("dialog", lambda dialog: (self.faults.append(dialog.type), dialog.accept()))
        if role:
            login = {"name": role, "password": station.passwords[role]}
            assert context.request.post(f"{station.url}/api/login", data=login).ok

    def close(self):
        own = (f"{self.station.url}/", f"blob:{self.station.url}/", "data:")
        self.faults += [address for address in self.addresses if not address.startswith(own)]
        self.page.context.close()

    def expect_refusal(self, status):
        """The browser logs each, though the page dealt with it."""
        self.faults.remove(next(fault for fault in self.faults if f"status of {status}" in fault))

    def open(self, fragment):
        self.page.evaluate("document.querySelector('main')?.replaceChildren()")
        self.page.goto(f"{self.station.url}/#/{fragment}")
        self.page.locator("main h1").wait_for()

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name).first

    def tab(self, name):
        link = self.page.locator(".banner").get_by_role("link", name=name)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog").last

    @property
    def source(self):
        return self.page.locator(".source")

    @property
    def headlines(self):
        return self.page.locator(".box .lead")

    @property
    def case_id(self):
        return re.search(r"EV-\w+", self.page.url)[0]

    def submit(self, reason=None):
        if reason:
            self.dialog.locator("textarea").fill(reason)
        self.dialog.locator("form button").first.click()

    def downloaded(self, button):
        with self.page.expect_download() as download:
            button.click()
        return download.value.path()

    def type(self, text):
        """Playwright would insert a tab as a character."""
        for part in re.split("(\t)", text):
            self.page.keyboard.press("Tab") if part == "\t" else self.page.keyboard.type(part)

    def press_until(self, text, key="Tab"):
        """Moves the focus with one key until it is on something with this text or label."""
        named = """() => { const on = document.activeElement;
            return on.ariaLabel ?? on.labels?.[0]?.textContent ?? on.textContent }"""
        for _ in range(80):
            self.page.keyboard.press(key)
            if self.page.evaluate(named).startswith(text):
                return
        raise AssertionError(f"the keyboard does not reach {text}")

    def violations(self):
        """Of WCAG A and AA, and whatever is wider than the window."""
        expect(self.page.locator("[aria-busy]")).to_have_count(0)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_axe())
        options = {"runOnly": _WCAG, "resultTypes": ["violations"], "preload": False}
        return self.page.evaluate(
            """async (options) => [
                ...(await axe.run(options)).violations.map(
                    ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`),
                ...(document.documentElement.scrollWidth > innerWidth ? ["too wide"] : []),
            ]""",
            options,
        )
