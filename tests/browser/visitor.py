"""What a person does in the web app, in terms of one browser."""

import time
from collections.abc import Callable
from pathlib import Path

from chromium import DESKTOP, PHONE, console_errors, emulate, overflows
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver.chrome.webdriver import WebDriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

CSS = "css selector"
PATIENCE_SECONDS = 20
CONTROL_ROLES = {"button", "checkbox", "image", "link", "radio", "textbox"}


class Visitor:
    BACKSPACE, DOWN, RIGHT = Keys.BACKSPACE, Keys.DOWN, Keys.RIGHT

    def __init__(self, browser: WebDriver, url: str, shots: Path | None) -> None:
        """Arrives with no cookies, and with scripts on."""
        self.browser, self.url, self.shots = browser, url, shots
        browser.get("about:blank")
        self.command("Network.clearBrowserCookies")
        self.command("Emulation.setScriptExecutionDisabled", value=False)
        console_errors(browser)

    def command(self, name: str, **parameters: object) -> None:
        self.browser.execute_cdp_cmd(name, parameters)

    def evaluate(self, script: str) -> object:
        reply = self.browser.execute_cdp_cmd("Runtime.evaluate", {"expression": script})
        return reply["result"]["value"]

    def until(self, condition: Callable[[], object]) -> None:
        wait = WebDriverWait(self.browser, PATIENCE_SECONDS, 0.05, [WebDriverException])
        try:
            wait.until(lambda _: condition())
        except TimeoutException:
            page = self.browser.find_element(CSS, "body").text
            raise AssertionError(f"waited in vain on this page: {page!r}") from None

    def count(self, selector: str) -> int:
        return len(self.browser.find_elements(CSS, selector))

    def find(self, selector: str) -> WebElement:
        self.until(lambda: self.count(selector))
        return self.browser.find_element(CSS, selector)

    def has(self, selector: str, count: int) -> None:
        self.until(lambda: self.count(selector) == count)

    def sees(self, selector: str, text: str) -> None:
        self.until(lambda: text in self.browser.find_element(CSS, selector).text)

    def open(self, path: str) -> None:
        self.browser.get(self.url + path)

    def click(self, selector: str) -> None:
        self.find(selector).click()

    def mouse_click(self, selector: str, count: int) -> None:
        """A click that the system counts as the first or second of a double click."""
        box = self.find(selector).rect
        for half in ("mousePressed", "mouseReleased"):
            self.command(
                "Input.dispatchMouseEvent",
                type=half,
                x=box["x"] + box["width"] / 2,
                y=box["y"] + box["height"] / 2,
                button="left",
                clickCount=count,
            )

    def choose(self, move: str) -> None:
        self.click(f'#play [name="input"][value="{move}"]')

    def type(self, keys: str) -> None:
        ActionChains(self.browser).send_keys(keys.replace("\n", Keys.ENTER)).perform()

    def tab_to(self, selector: str) -> None:
        self.find(selector)
        for _ in range(40):
            if self.count(f"{selector}:focus"):
                return
            self.type(Keys.TAB)
        raise AssertionError(f"Tab never reaches {selector}")

    def fill(self, **fields: str) -> None:
        for name, text in fields.items():
            field = self.find(f'input[name="{name}"]')
            field.clear()
            field.send_keys(text)

    def start(self, game: str, mode: str, **fields: str) -> None:
        self.open(f"/play/{game}")
        self.click(f'[name="mode"][value="{mode}"]')
        self.fill(**fields)
        self.click(".primary")
        self.find("#table")
        self.until(lambda: self.evaluate("document.readyState") == "complete")

    def forgive(self, *expected: str) -> None:
        """Fails on any error in the console but the expected ones."""
        errors = console_errors(self.browser)
        others = [it for it in errors if not any(word in it for word in expected)]
        assert not others, others

    def inspect(self, name: str) -> None:
        """Checks that the page fits both sizes, and that every control has a name."""
        tree = self.browser.execute_cdp_cmd("Accessibility.getFullAXTree", {})
        for node in tree["nodes"]:
            if not node["ignored"] and node["role"]["value"] in CONTROL_ROLES:
                assert node["name"]["value"].strip(), f"{name}: unnamed {node['role']}"
        for label, size in [("phone", PHONE), ("desktop", DESKTOP)]:
            emulate(self.browser, size)
            assert not overflows(self.browser), f"{name} is too wide for a {label}"
            for scheme in ("dark", "light") if self.shots else ():
                emulate(self.browser, size, dark=scheme == "dark")
                time.sleep(0.4)  # Animations come to rest.
                path = f"{self.shots}/{name}-{label}-{scheme}.png"
                assert self.browser.save_screenshot(path), f"cannot write {path}"
