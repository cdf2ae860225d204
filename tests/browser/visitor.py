"""What a person does in the web app, in terms of one browser."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from chromium import DESKTOP, PHONE, Size, console_errors, emulate, overflows
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver.chrome.webdriver import WebDriver as Chromium
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

CSS = "css selector"
PATIENCE_SECONDS = 20
CONTROL_ROLES = {"button", "checkbox", "image", "link", "radio", "textbox"}
PASSWORD = "correct horse"
CHROMIUM_ONLY: list[object] = []
Test = TypeVar("Test")


def chromium_only(test: Test) -> Test:
    """For a test that needs the DevTools protocol."""
    CHROMIUM_ONLY.append(test)
    return test


class Visitor:
    BACKSPACE, DOWN, RIGHT, TAB = Keys.BACKSPACE, Keys.DOWN, Keys.RIGHT, Keys.TAB

    def __init__(self, browser: WebDriver, shots: Path | None) -> None:
        self.browser, self.shots = browser, shots
        self.script_errors: list[str] = []
        if not isinstance(browser, Chromium):
            browser.script.add_javascript_error_handler(
                lambda error: self.script_errors.append(str(error))
            )

    def arrive(self, url: str) -> None:
        """With no cookies, and with scripts on."""
        self.url = url
        if isinstance(self.browser, Chromium):
            self.command("Network.clearBrowserCookies")
            self.command("Emulation.setScriptExecutionDisabled", value=False)
        else:
            self.browser.storage.delete_cookies()  # type: ignore[no-untyped-call]
        self.resize(DESKTOP)
        self.errors()

    def resize(self, size: Size) -> None:
        if isinstance(self.browser, Chromium):
            emulate(self.browser, size)
        else:
            self.browser.browsing_context.set_viewport(
                context=self.browser.current_window_handle,
                viewport={"width": size[0], "height": size[1]},
            )

    def errors(self) -> list[str]:
        """Those since the last call. Firefox tells of the script's, and of every stream's end."""
        if isinstance(self.browser, Chromium):
            return console_errors(self.browser)
        errors, self.script_errors = self.script_errors, []
        return [error for error in errors if "/events" not in error]

    def command(self, name: str, **parameters: object) -> None:
        self.browser.execute_cdp_cmd(name, parameters)

    def evaluate(self, expression: str) -> object:
        return self.browser.execute_script(f"return {expression}")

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

    def tap(self, selector: str) -> None:
        """With a finger."""
        finger = ActionBuilder(self.browser, mouse=PointerInput("touch", "finger"))  # type: ignore[no-untyped-call]
        finger.pointer_action.move_to(self.find(selector)).pointer_down().pointer_up()  # type: ignore[no-untyped-call]
        finger.perform()

    def choose(self, move: str) -> None:
        self.click(f'#play [name="input"][value="{move}"]')

    def type(self, keys: str) -> None:
        # A driver can find a page's elements before its script has run and hears keys.
        self.loaded()
        ActionChains(self.browser).send_keys(keys.replace("\n", Keys.ENTER)).perform()

    def tab_to(self, selector: str) -> None:
        # Past its last control, Firefox leaves the page.
        is_behind = self.browser.execute_script(
            "return arguments[0].compareDocumentPosition(document.activeElement) & 4",
            self.find(selector),
        )
        for _ in range(40):
            if self.count(f"{selector}:focus"):
                return
            keys = ActionChains(self.browser)
            if is_behind:
                keys.key_down(Keys.SHIFT)
            keys.send_keys(Keys.TAB).key_up(Keys.SHIFT).perform()
        raise AssertionError(f"Tab never reaches {selector}")

    def fill(self, **fields: str) -> None:
        for name, text in fields.items():
            field = self.find(f'input[name="{name}"]')
            field.clear()
            field.send_keys(text.replace("\n", Keys.ENTER))

    def start(self, game: str, mode: str, **fields: str) -> None:
        self.open(f"/play/{game}")
        self.click(f'[name="mode"][value="{mode}"]')
        self.fill(**fields)
        self.click(".primary")
        self.find("#table")
        self.loaded()

    def join(self, host: "Visitor", name: str = "Bob") -> None:
        self.browser.get(str(host.find("#link").get_property("value")))
        self.fill(name=name)
        self.take_seat()

    def take_seat(self) -> None:
        """The stream can patch the old page first, and keys typed there leave with it."""
        is_replaced = staleness_of(self.find("html"))
        self.click("#join button")
        self.until(lambda: is_replaced(self.browser))
        self.has("#join", 0)
        self.loaded()

    def sign_up(self, name: str) -> None:
        self.open("/sign-up")
        self.fill(name=name, email=f"{name}@example.org", password=PASSWORD)
        self.click(".primary")
        self.sees("nav", name)

    def loaded(self) -> None:
        self.until(lambda: self.evaluate("document.readyState") == "complete")

    def forgive(self, *expected: str) -> None:
        """Fails on any error in the console but the expected ones."""
        errors = self.errors()
        others = [it for it in errors if not any(word in it for word in expected)]
        assert not others, others

    def photograph(self, name: str) -> None:
        if self.shots:
            time.sleep(0.4)  # Animations come to rest.
            path = f"{self.shots}/{name}-{self.browser.name}.png"
            assert self.browser.save_screenshot(path), f"cannot write {path}"

    def inspect(self, name: str) -> None:
        """Checks that the page fits every size, and that every control has a name."""
        for label, size in [
            ("narrow", (320, 568)),
            ("phone", PHONE),
            ("desktop", DESKTOP),
        ]:
            if isinstance(self.browser, Chromium) and self.shots:
                emulate(self.browser, size, dark=True)
                self.photograph(f"{name}-{label}-dark")
            self.resize(size)
            self.photograph(f"{name}-{label}")
            assert not overflows(self.browser), f"{name} is too wide at {size}"
        if isinstance(self.browser, Chromium):
            tree = self.browser.execute_cdp_cmd("Accessibility.getFullAXTree", {})
            for node in tree["nodes"]:
                if not node["ignored"] and node["role"]["value"] in CONTROL_ROLES:
                    assert node["name"]["value"].strip(), (
                        f"{name}: unnamed {node['role']}"
                    )
