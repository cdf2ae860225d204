"""The rule book in Chromium, and our Messages in Cucumber's own HTML formatter.

python tests/browser/report.py PARLOUR TOOLS, where TOOLS is the folder that .ci/run fills.
"""

import base64
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from chromium import DESKTOP, PHONE, chromium, console_errors, emulate, overflows
from reader import find
from selenium.webdriver.chrome.webdriver import WebDriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

LINK = "#/tic-tac-toe/players-take-turns/play-to-a-terminal-state"
BROKEN_LINKS = """
const targets = [...document.links].map((it) => decodeURIComponent(it.hash.slice(1)));
return targets.filter((id) => !document.getElementById(id));
"""
SHOWN_CASES = """
const cases = document.querySelectorAll(".example, article:not(:has(.example))");
return [...cases].filter((it) => it.checkVisibility()).length;
"""
OUTLINE = """Feature: Rows
  Scenario Outline: Playing <cell>
    When I play "<cell>"
    Then the move should be accepted

    @edge
    Examples:
      | cell |
      | 0    |
      | 1    |

    @fine-print
    Examples:
      | cell |
      | 5    |
      | 10   |
      | 11   |
"""
FORMATTER = """
import { CucumberHtmlStream } from "@cucumber/html-formatter";
import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
const messages = readFileSync(0, "utf8").trim().split("\\n").map((line) => JSON.parse(line));
Readable.from(messages).pipe(new CucumberHtmlStream()).pipe(process.stdout);
"""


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
    assert console_errors(browser) == []


def check_length(browser: WebDriver, page: Path) -> None:
    browser.get(page.as_uri())
    games = find(browser, ".chapter")[:4]
    screens = [round(it.rect["height"] / DESKTOP[1], 1) for it in games]
    assert max(screens) < 5.5, screens
    assert len(find(browser, ".chapter > header > figure")) == 4
    pdf = base64.b64decode(browser.execute_cdp_cmd("Page.printToPDF", {})["data"])
    printed = subprocess.check_output(["pdftotext", "-", "-"], input=pdf).decode()
    pages = ["".join(it.split()) for it in printed.split("\f")]
    starts = [number for number, it in enumerate(pages) if it.startswith("CHAPTER")]
    lengths = [starts[game + 1] - starts[game] for game in range(4)]
    assert max(lengths) <= 5, lengths
    assert "Glossaryofsteps" in pages[0] and "BACKGROUND" in pages[starts[0]]
    print(f"The games take {screens} screens and {lengths} printed pages")


def check_search(browser: WebDriver, page: Path) -> None:
    for words, place in [
        ("repeated letter", "article"),
        ("gomoku", ".chapter > header"),
        ("wordle green square", ".chapter > header"),
        ("o'clock", ".example"),
        ("the room should be closed", "#steps dt"),
    ]:
        browser.get(page.as_uri())
        find(browser, "#search")[0].send_keys(words)
        marked = {it.text.lower() for it in find(browser, f"{place} mark")}
        assert marked >= set(words.split()), (words, marked)
    browser.back()
    assert not find(browser, "mark") and not find(browser, ".fine[open]")
    browser.forward()
    address, found = browser.current_url, find(browser, "#found")[0].text
    browser.get("about:blank")
    browser.get(address)
    assert find(browser, "#found")[0].text == found != ""
    for words, wanted in [
        ("the top of column 4 should be Red", "glossary entr"),
        ("O\u2019clock?", "1 scenario"),
    ]:
        browser.get(f"{page.as_uri()}?q={words}")
        assert wanted in find(browser, "#found")[0].text, words


def check_keeping_the_place(browser: WebDriver, page: Path) -> None:
    browser.get(page.as_uri() + "#/hangman")
    (heading,) = find(browser, ":target h2")
    top = "return Math.round(arguments[0].getBoundingClientRect().top)"
    before = browser.execute_script(top, heading)
    find(browser, "#unfold")[0].click()
    assert abs(browser.execute_script(top, heading) - before) < 5
    find(browser, "[id='/hangman'] a")[0].send_keys("")
    for _ in range(30):
        browser.switch_to.active_element.send_keys(Keys.SHIFT, Keys.TAB)
        focus = browser.execute_script(top, browser.switch_to.active_element)
        assert focus >= find(browser, "#filters")[0].rect["height"] - 5, focus


def check_phone_and_keyboard(browser: WebDriver, page: Path) -> None:
    browser.get(page.as_uri())
    find(browser, "body")[0].send_keys(Keys.TAB)
    assert browser.switch_to.active_element.text == "Skip to the rules"
    browser.switch_to.active_element.send_keys(Keys.ENTER)
    assert browser.switch_to.active_element.tag_name == "main"
    emulate(browser, PHONE, dark=True)
    browser.get(page.as_uri() + "?unfold=on" + LINK)
    assert not overflows(browser)
    assert find(browser, "#search")[0].rect["width"] > 0.8 * PHONE[0]
    find(browser, ".back")[0].click()
    find(browser, "nav a[href$='/resigning']")[0].click()
    WebDriverWait(browser, 5).until(
        lambda _: find(browser, ":target article")[0].is_displayed()
    )
    emulate(browser, DESKTOP)


def check_counts(browser: WebDriver, folder: Path) -> None:
    cases = list(ElementTree.parse(folder / "junit.xml").iter("testcase"))
    failed = sum(it.find("failure") is not None for it in cases)
    for query, count in [
        ("status=failed", failed),
        ("status=passed", len(cases) - failed),
        ("tag=@edge", 2),
        ("tag=@fine-print&status=failed", 2),
    ]:
        browser.get(f"{(folder / 'index.html').as_uri()}?{query}")
        assert find(browser, "#found")[0].text == f"{count} scenarios", query
        assert browser.execute_script(SHOWN_CASES) == count, query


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
        check_length(browser, book / "index.html")
        check_search(browser, book / "index.html")
        check_keeping_the_place(browser, book / "index.html")
        check_phone_and_keyboard(browser, book / "index.html")
        rows = Path(scratch, "rows.feature")
        rows.write_text(OUTLINE)
        command = [parlour, "spec", str(rows), "--report", f"{scratch}/rows"]
        subprocess.run(command, capture_output=True, check=False)
        check_counts(browser, Path(scratch, "rows"))
        check_failures(browser, failing / "index.html")
        check_formatter(browser, failing, tools)
    print("The rule book works in Chromium, and Cucumber's formatter agrees with it")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
