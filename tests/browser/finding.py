"""A new reader finds their way in the rule book, in Chromium and in Firefox.

python tests/browser/finding.py PARLOUR
"""

import base64
import subprocess
import sys
import tempfile
from pathlib import Path

from chromium import chromium, console_errors, emulate, overflows
from firefox import firefox
from reader import find, report, run, texts, top, wait
from selenium.webdriver.chrome.webdriver import WebDriver as Chromium
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver

FAILING = """Feature: Faults
  Scenario: A letter
    When X plays 5
    Then the game should say "O to muve."
  Scenario: The room
    When I enter the games room
    Then the room should be closed
  @fine-print
  Scenario Outline: Row <n>
    When X plays <n>
    Then the move should be accepted
    @edge
    Examples:
      | n |
      | 1 |
      | 2 |
    Examples:
      | n |
""" + "".join(f"| {n} |\n" for n in range(10, 22))
COUNT_SCANS = """
window.scans = 0;
for (const owner of [Element.prototype, Document.prototype]) {
  const real = owner.querySelectorAll;
  owner.querySelectorAll = function (...given) { scans++; return real.apply(this, given); };
}"""
PRINTED = """
const style = getComputedStyle(document.querySelector(arguments[0]));
return [style.color, style.fontWeight];"""


def search(browser: WebDriver, page: str, words: str) -> None:
    browser.get(page)
    find(browser, "#search")[0].send_keys(words)


def check_ranking(browser: WebDriver, page: str) -> None:
    for words, rule in [
        ("double letter", "Greens are settled first"),
        ("diagonally", "diagonal"),
        ("full column", "A full column"),
    ]:
        search(browser, page, words)
        assert rule in texts(browser, "main h4")[0], (words, texts(browser, "main h4"))
    search(browser, page, "xylophone column")
    assert texts(browser, "#notice") == ["Nothing is found. Try one word: column"]
    for query in ["", "?status=failed", "?tag=@refusal"]:
        for words, step in [
            ("X wins", "Then {player} {should} have {result}"),
            ("Then the game is not over", "Then the game {should} be {state}"),
        ]:
            search(browser, page + query, words)
            assert texts(browser, "main :is(dt, h5)")[0] == step, (query, words)


def check_a_key_scans_little(browser: WebDriver, page: str) -> None:
    browser.get(page)
    run(browser, COUNT_SCANS)
    find(browser, "#search")[0].send_keys("the")
    assert run(browser, "return scans") < 20


def check_clearing(browser: WebDriver, page: str) -> None:
    browser.get(page)
    order = "return [...document.querySelectorAll('main [id]')].map((it) => it.id)"
    before = run(browser, order)
    search(browser, page, "42nd disc")
    (hit,) = find(browser, "article:not([hidden])")
    find(hit, "h5 a")[0].send_keys(Keys.ENTER)
    find(browser, "#search")[0].send_keys(Keys.BACKSPACE * len("42nd disc"))
    assert hit.is_displayed() and 0 < top(browser, hit) < 200
    assert run(browser, order) == before and not find(browser, "mark")


def check_counts(browser: WebDriver, page: str) -> None:
    for query, size, marks, listed in [
        ("", 14, ["✗ 14"], 14),
        ("?status=passed", 2, [""], 0),
        ("?tag=@fine-print&status=failed", 12, ["✗ 12"], 12),
    ]:
        browser.get(page + query)
        assert texts(browser, ".size") == [f"Fine print: {size} scenarios"], query
        assert texts(browser, "nav .count") == marks, query
        assert len(texts(browser, ".failures > li")) == listed, query
    browser.get(page + "?tag=@gone")
    assert "no tag “@gone”" in texts(browser, "#notice")[0]
    browser.get(page + "?tag=@edge")
    mark = find(browser, "article:not([hidden]) h5 .mark")[0]
    assert mark.get_attribute("aria-label") == "passed"


def check_links(browser: WebDriver, page: str) -> None:
    browser.get(page + "#/hangman/guessing/a-name-of-long-ago")
    assert "nothing named “a name of long ago”" in texts(browser, "#notice")[0]
    assert 0 < top(browser, find(browser, "[id='/hangman/guessing']")[0]) < 200
    link = find(browser, "[id^='/wordle/marking/'] .anchor")[1]
    link.send_keys(Keys.ENTER)
    wait(browser, lambda: not texts(browser, "#notice"))
    address = browser.current_url
    assert address.endswith("/row/erase-y-yy")
    browser.get("about:blank")
    browser.get(address)
    assert "erase" in texts(browser, ".example[open]:target .strip")[0]


def check_small_screen(browser: Chromium, book: str, failing: str) -> None:
    emulate(browser, (320, 568))
    for page in (book, failing):
        browser.get(page + "?unfold=on")
        assert not find(browser, "main details:not([open])")
        assert not overflows(browser)
    (failures,) = find(browser, ".failures")
    assert failures.get_property("scrollHeight") == failures.get_property(
        "clientHeight"
    )


def check_print(browser: Chromium, book: str, failing: str) -> None:
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
    browser.get(failing)
    assert run(browser, PRINTED, ".differs") == ["rgb(0, 0, 0)", "700"]
    assert run(browser, PRINTED, ".terminal")[0] == "rgb(0, 0, 0)"
    for page in (book, book + "?unfold=on", failing):
        browser.get(page)
        titles = texts(browser, "main :is(h2, header h3, header h4, [open] h4, h5) > a")
        titles += texts(browser, ".fine[open] > summary")
        pdf = base64.b64decode(browser.execute_cdp_cmd("Page.printToPDF", {})["data"])
        command = ["pdftotext", "-layout", "-", "-"]
        sheets = subprocess.check_output(command, input=pdf).decode().split("\f")[2:]
        ends = ["".join(sheet.split()).lower() for sheet in sheets]
        for title in ("".join(title.split()).lower() for title in titles):
            assert len(title) < 12 or not any(end.endswith(title) for end in ends), (
                title
            )


def main(parlour: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        book = report(parlour, Path(scratch, "book"), None)
        failing = report(parlour, Path(scratch, "failing"), FAILING)
        for start in (chromium, firefox):
            with start() as browser:
                check_ranking(browser, book)
                check_a_key_scans_little(browser, book)
                check_clearing(browser, book)
                check_counts(browser, failing)
                check_links(browser, book)
                if isinstance(browser, Chromium):
                    check_small_screen(browser, book, failing)
                    check_print(browser, book, failing)
                    assert console_errors(browser) == []
    print("A reader finds their way in the rule book, in Chromium and Firefox")


if __name__ == "__main__":
    main(str(Path(sys.argv[1]).resolve()))
