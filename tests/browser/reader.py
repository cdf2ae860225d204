"""What the tests of the rule book share."""

import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

from selenium.common.exceptions import (
    JavascriptException,
    StaleElementReferenceException,
)
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait


def find(root: WebDriver | WebElement, selector: str) -> list[WebElement]:
    return root.find_elements("css selector", selector)


def run(browser: WebDriver, script: str, *arguments: object) -> Any:
    return browser.execute_script(script, *arguments)


def texts(browser: WebDriver, selector: str) -> list[str]:
    """Of those that are not hidden or folded, in the order of the page."""
    script = """return [...document.querySelectorAll(arguments[0])]
        .filter((it) => it.checkVisibility()).map((it) => it.textContent.trim())"""
    return list(run(browser, script, selector))


def top(browser: WebDriver, element: WebElement) -> float:
    return float(
        run(browser, "return arguments[0].getBoundingClientRect().top", element)
    )


def wait(browser: WebDriver, holds: Callable[[], object]) -> None:
    # A script gives None, and so a TypeError, if its page is replaced as it runs.
    passing = (
        StaleElementReferenceException,
        JavascriptException,
        IndexError,
        TypeError,
    )
    WebDriverWait(browser, 20, 0.05, passing).until(lambda _: holds())


def report(parlour: str, folder: Path, feature: str | None) -> str:
    """The address of the report on this feature, or on the built-in ones."""
    folder.mkdir()
    paths = []
    if feature:
        (folder / "a.feature").write_text(feature)
        paths.append("a.feature")
    command = [parlour, "spec", *paths, "--report", "out"]
    subprocess.run(command, cwd=folder, capture_output=True, check=False)
    return (folder / "out" / "index.html").as_uri()
