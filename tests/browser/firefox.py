"""Headless Firefox, driven through geckodriver.

Both programs are found on PATH, or named by FIREFOX and GECKODRIVER.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from chromium import PLAIN_HOST, TLS_HOST, program
from selenium.webdriver.firefox.options import Options
from selenium.webdriver.firefox.service import Service
from selenium.webdriver.firefox.webdriver import WebDriver


@contextmanager
def firefox() -> Iterator[WebDriver]:
    """A browser with an empty profile, closed on leaving the block."""
    options = Options()
    options.binary_location = program("firefox")
    options.add_argument("--headless")
    options.accept_insecure_certs = options.enable_bidi = True
    options.set_preference("network.dns.localDomains", f"{PLAIN_HOST},{TLS_HOST}")
    # The tests reach nothing beyond this machine.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    browser = WebDriver(options=options, service=Service(program("geckodriver")))
    try:
        yield browser
    finally:
        browser.quit()
