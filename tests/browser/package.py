"""Plays the JavaScript package's example from the disk, and loads the package as it is served.

python tests/browser/package.py PAGE FOLDER, where FOLDER is the installed package.
"""

import itertools
import re
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from chromium import PHONE, chromium
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait


def text(browser: WebDriver, part: str) -> str:
    return browser.find_element(By.ID, part).text


def choose(browser: WebDriver, **choices: str) -> None:
    for part, value in choices.items():
        Select(browser.find_element(By.ID, part)).select_by_value(value)


def press(browser: WebDriver, *cells: int) -> None:
    for cell in cells:
        browser.find_elements(By.CSS_SELECTOR, "#board button")[cell].click()


def guess(browser: WebDriver, word: str) -> None:
    """Types wherever the focus is. Only a word needs Enter."""
    keys = word + Keys.ENTER if len(word) > 1 else word
    ActionChains(browser).send_keys(keys).perform()


def follow_hints(browser: WebDriver) -> str:
    """Plays a word game to its end, and gives the answer."""
    while not (ending := re.search('The answer was "(.*)"', text(browser, "headline"))):
        browser.find_element(By.ID, "hint").click()
        guess(browser, re.findall(r"^Try \W?(\w+)", text(browser, "message"))[0])
    return ending[1]


def play(browser: WebDriver, page: str) -> None:
    answers = set()
    for _ in range(4):
        browser.get(page)
        WebDriverWait(browser, 30).until(lambda it: text(it, "headline"))
        choose(browser, game="wordle")
        guess(browser, "zzzzz")
        assert "not in the word list" in text(browser, "message")
        assert "".join(text(browser, "board").split()) == "ZZZZZ"
        for _ in range(5):
            browser.find_element(By.ID, "Backspace").click()
        answers.add(follow_hints(browser))
    assert len(answers) > 1

    choose(browser, game="hangman")
    browser.find_element(By.XPATH, "//*[@id='keys']/button[.='e']").click()
    guess(browser, "e")
    assert "already tried" in text(browser, "message")
    follow_hints(browser)

    choose(browser, game="tic-tac-toe", opponent="")
    press(browser, 0, 3, 1, 4, 4)
    assert "taken" in text(browser, "message")
    guess(browser, "3")
    assert text(browser, "headline") == "X won!"

    choose(browser, game="connect-four", opponent="perfect")
    columns = itertools.cycle("1726354")
    while text(browser, "headline") != "Computer won!":
        guess(browser, next(columns))
        WebDriverWait(browser, 60).until(
            lambda it: "Computer (Y)" not in text(it, "headline")
        )
    assert len(browser.find_elements(By.CSS_SELECTOR, "#board .w")) >= 4
    browser.find_element(By.ID, "undo").click()
    assert text(browser, "headline") == "You (R) to move."
    assert browser.execute_script(
        "return document.documentElement.scrollWidth <= innerWidth"
    )


def load_unbundled(browser: WebDriver, folder: str) -> None:
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser.get(f"http://127.0.0.1:{server.server_port}/")
        script = 'return import("/lib/browser.js").then(it => new it.Match("connect-four").moves())'
        assert browser.execute_script(script) == list("1234567")
        server.shutdown()


def main(page: str, folder: str) -> None:
    with chromium(PHONE) as browser:
        play(browser, Path(page).resolve().as_uri())
        load_unbundled(browser, folder)
    print("The example plays all four games.")


if __name__ == "__main__":
    main(*sys.argv[1:])
