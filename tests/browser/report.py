"""The rule book in Chromium, and our Messages in Cucumber's own HTML formatter.

python tests/browser/report.py PARLOUR TOOLS, where TOOLS is the folder that .ci/run fills.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from chromium import DESKTOP, PHONE, chromium, console_errors, emulate, overflows
from selenium.webdriver.chrome.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

LINK = "#/tic-tac-toe/players-take-turns/play-to-a-terminal-state"
BROKEN_LINKS = """
const targets = [...document.links].map((it) => decodeURIComponent(it.hash.slice(1)));
return targets.filter((id) => !document.getElementById(id));
"""
FORMATTER = """
import { CucumberHtmlStream } from "@cucumber/html-formatter";
import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
const messages = readFileSync(0, "utf8").trim().split("\\n").map((line) => JSON.parse(line));
Readable.from(messages).pipe(new CucumberHtmlStream()).pipe(process.stdout);
"""


def find(browser: WebDriver, selector: str) -> list[WebElement]:
    return browser.find_elements("css selector", selector)


def titles(browser: WebDriver) -> list[str]:
    return [it.text for it in find(browser, "article:not([hidden]) h5 a")]


def check_book(browser: WebDriver, page: Path) -> None:
    browser.get(page.as_uri() + LINK)
    (scenario,) = find(browser, ":target")
    top = browser.execute_script(
        "return arguments[0].getBoundingClientRect().top", scenario
    )
    assert 0 <= top < 200, f"the link scrolled to {top}"
    captions = [it.text for it in find(browser, ":target .film figcaption")]
    assert captions == ["X plays 5.", "O plays 3.", "X plays 6. Computer won!"], (
        captions
    )
    assert len(find(browser, ":target .board .w")) == 3
    assert browser.execute_script(BROKEN_LINKS) == []
    assert (
        browser.execute_script("return performance.getEntriesByType('resource')") == []
    )

    find(browser, "#search")[0].send_keys("42nd DISC")
    assert titles(browser) == ["A win with the 42nd disc is not a draw"]
    emulate(browser, PHONE, dark=True)
    browser.get(page.as_uri())
    assert not overflows(browser)
    emulate(browser, DESKTOP)
    assert console_errors(browser) == []


def check_failures(browser: WebDriver, page: Path) -> None:
    browser.get(page.as_uri())
    assert find(browser, ".totals strong")[0].text == "6 failed, 3 passed, 1 skipped"
    assert len(find(browser, ".failures a")) == 6
    Select(find(browser, "#status")[0]).select_by_value("failed")
    assert find(browser, "#found")[0].text == "6 scenarios"
    Select(find(browser, "#tag")[0]).select_by_visible_text("@broken")
    assert titles(browser) == ["Expects the wrong corner"]
    expected, actual = find(browser, "article:not([hidden]) .sides .board")
    assert expected.rect["y"] == actual.rect["y"]
    assert expected.accessible_name.startswith("X _ _,")
    assert actual.accessible_name.startswith("_ _ X,")

    disable = "Emulation.setScriptExecutionDisabled"
    browser.execute_cdp_cmd(disable, {"value": True})
    browser.get(page.as_uri())
    assert len(titles(browser)) == 9
    assert not find(browser, "#filters")[0].is_displayed()
    browser.execute_cdp_cmd(disable, {"value": False})


def check_formatter(browser: WebDriver, folder: Path, tools: Path) -> None:
    page = folder / "formatter.html"
    command = ["node", "--input-type=module", "--eval", FORMATTER]
    messages = (folder / "messages.ndjson").read_bytes()
    page.write_bytes(subprocess.check_output(command, input=messages, cwd=tools))
    browser.get(page.as_uri())
    WebDriverWait(browser, 30).until(
        lambda _: "passed" in find(browser, "body")[0].text
    )
    text = " ".join(find(browser, "body")[0].text.split())
    assert "PASSED 3 SKIPPED 1 UNDEFINED 1 FAILED 5" in text.upper(), text


def main(parlour: str, tools: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        book, failing = Path(scratch, "book"), Path(scratch, "failing")
        subprocess.check_output([parlour, "spec", "--report", book])
        command = [parlour, "spec", "tests/interop/failing", "--report", str(failing)]
        assert subprocess.run(command, capture_output=True, check=False).returncode == 1
        check_book(browser, book / "index.html")
        check_failures(browser, failing / "index.html")
        check_formatter(browser, failing, tools)
    print("The rule book works in Chromium, and Cucumber's formatter agrees with it")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
