"""Headless Chromium, driven through ChromeDriver.

Both programs are found on PATH, or named by CHROMIUM and CHROMEDRIVER.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from selenium.webdriver.chrome.options import Options
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.chrome.webdriver import WebDriver
from selenium.webdriver.remote.webdriver import WebDriver as AnyBrowser

Size = tuple[int, int]
DESKTOP: Size = (1280, 800)
PHONE: Size = (375, 667)
# Names that lead to this machine, for an origin that is not secure and for one with TLS.
PLAIN_HOST, TLS_HOST = "den.test", "games.example.org"

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-sync",
    "--hide-scrollbars",
    # The tests reach nothing beyond this machine.
    (
        f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP {TLS_HOST} 127.0.0.1, "
        "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    ),
]


def program(name: str) -> str:
    path = os.environ.get(name.upper()) or shutil.which(name)
    if path is None:
        raise SystemExit(f"{name} is not on PATH. Install it, or set {name.upper()}.")
    return path


@contextmanager
def chromium(size: Size = DESKTOP) -> Iterator[WebDriver]:
    """A browser with an empty profile, closed on leaving the block."""
    options = Options()
    options.binary_location = program("chromium")
    options.accept_insecure_certs = True
    for flag in FLAGS:
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    browser = WebDriver(options=options, service=Service(program("chromedriver")))
    try:
        emulate(browser, size)
        yield browser
    finally:
        browser.quit()


def emulate(browser: WebDriver, size: Size, *, dark: bool = False) -> None:
    """Sets the viewport and the colour scheme."""
    width, height = size
    browser.execute_cdp_cmd(
        "Emulation.setDeviceMetricsOverride",
        {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False},
    )
    scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [scheme]})


def console_errors(browser: WebDriver) -> list[str]:
    """Script errors, policy violations and failed requests since the last call."""
    entries = browser.execute("getLog", {"type": "browser"})["value"]
    return [entry["message"] for entry in entries if entry["level"] == "SEVERE"]


def overflows(browser: AnyBrowser) -> bool:
    """Whether the page scrolls sideways."""
    root = browser.find_element("tag name", "html")
    return bool(root.get_property("scrollWidth") != root.get_property("clientWidth"))
