"""The workstation in a real browser, as someone at its screen would use it."""

import re
import shutil
from contextlib import contextmanager
from functools import cache

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium")
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_PATIENCE_MS = 120_000
expect.set_options(timeout=_PATIENCE_MS)


@contextmanager
def screen_of(station):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])
        yield Screen(browser.new_page(locale="en", reduced_motion="reduce"), station)


@cache
def _axe():
    return Axe().axe_script


class Screen:
    """One page serves every test, since each new one costs a second or two."""

    def __init__(self, page, station):
        self.page, self.station, self._logged, self.addresses = page, station, [], []
        page.set_default_timeout(_PATIENCE_MS)
        page.on("request", lambda request: self.addresses.append(request.url))
        page.on("console", lambda message: self._logged.append(message.text))
        page.on("pageerror", lambda error: self._logged.append(error.stack))
        page.on("dialog", lambda dialog: (self._logged.append(dialog.type), dialog.accept()))

    def start(self, role=None, language="en", width=1280):
        """At the login page, with the role's session if one is given."""
        page, url = self.page, self.station.url
        page.set_viewport_size({"width": width, "height": 800})
        page.context.clear_cookies()
        page.goto(f"{url}/login")
        page.locator("form").wait_for()
        if page.get_attribute("html", "lang") != language:
            page.click("#language")
        if role:
            cookies = self.station.client(role).cookies.items()
            page.context.add_cookies([{"name": n, "value": v, "url": url} for n, v in cookies])
        return self

    def take_faults(self):
        """Console messages, pop-ups and requests to anywhere but the server, since last asked."""
        own = (f"{self.station.url}/", f"blob:{self.station.url}/", "data:")
        faults = [*self._logged, *(each for each in self.addresses if not each.startswith(own))]
        self._logged.clear()
        self.addresses.clear()
        return faults

    def expect_refusal(self, status):
        """The browser logs each, though the page dealt with it."""
        self._logged.remove(next(each for each in self._logged if f"status of {status}" in each))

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
                    ({ nodes: [{ html, failureSummary }] }) => failureSummary + html),
                ...(document.documentElement.scrollWidth > innerWidth ? ["too wide"] : []),
            ]""",
            options,
        )
